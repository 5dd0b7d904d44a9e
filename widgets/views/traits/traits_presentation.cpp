#include "widgets/views/traits/traits_presentation.h"

#include "core/analysis/confusion_table.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/common/controls.h"
#include "widgets/panels/duration_text.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/traits/chance_view.h"

namespace wayglass {

namespace {

std::shared_ptr<View> traitConfusion(const ViewContext& context) {
    const auto [confusion, classes] = confusionIn(context.disclosure.shown(context.entry.table("confusion")));
    auto matrix = makeConfusionView(confusion, classes, Tr::tr("People: %1"), true);
    matrix->title =
        Tr::tr("\"%1\", with each person left out in turn").arg(context.entry.info.facts["trait"].toString());
    matrix->subtitle = Tr::tr("People: %1").arg(countText(confusion.total()));
    return matrix;
}

std::shared_ptr<View> accuracyAgainstDays(const ViewContext& context) {
    const Table& days = context.entry.table("days");
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy against days of data");
    chart->x.title = Tr::tr("Recorded days of each person");
    chart->x.step = days["days"].integers.back() < 6 ? std::optional(1.0) : std::nullopt;
    chart->y = {Tr::tr("Accuracy (%)"), 100};
    const auto pointsOf = [&](const char* column) {
        QList<QPointF> points;
        for (Row row = 0; row < days.rowCount(); ++row)
            points << QPointF(days["days"].number(row), 100 * days[column].number(row));
        return points;
    };
    const double majority = 100 * context.entry.info.facts["majority"].toDouble();
    chart->add({Tr::tr("Accuracy"), Ink::Accent, pointsOf("accuracy")});
    chart->add({Tr::tr("95% interval"), Ink::Faint, pointsOf("low")});
    chart->add({{}, Ink::Faint, pointsOf("high")});
    chart->add({Tr::tr("Commonest value"),
                Ink::Alert,
                {{0, majority}, {double(days["days"].integers.back()), majority}},
                true});
    return chart;
}

bool spansDays(const EntryInfo& result) {
    return std::ranges::any_of(result.tables,
                               [](const TableSummary& table) { return table.name == "days" && table.rows > 1; });
}

Table differencesInWords(const Library& library, const EntryInfo& info, const Selection&, const Progress&) {
    const Table all = library.load(info)->table("differences");
    std::array<QStringList, 3> words;
    for (Row row = 0; row < all.rowCount(); ++row) {
        const QString kind = all["measure"].label(row);
        const QString activity = all["activity"].label(row);
        const QString detail = all["detail"].label(row);
        words[0] << (kind == "share"         ? Tr::tr("Share of %1").arg(activity)
                     : kind == "duration"    ? Tr::tr("Length of %1").arg(activity)
                     : kind == "time_of_day" ? Tr::tr("%1 at %2 h").arg(activity, detail)
                                             : activity + " → " + detail);
        for (int side = 1; const QString column : {"highest", "lowest"}) {
            const double mean = all[column + "_mean"].number(row);
            words[side++] << (kind == "duration" ? briefDurationText(mean) : percentText(mean));
        }
    }
    return {"differences",
            {textColumn("measure", words[0]), all["highest"], textColumn("highest_mean", words[1]), all["lowest"],
             textColumn("lowest_mean", words[2]), all["explained"]}};
}

class TraitsPane : public EntryPanel {
public:
    explicit TraitsPane(Workspace& workspace) : EntryPanel(workspace, {}) {
        const std::vector<ViewType> views = presentTraits().views;
        const TableSpec people = personTableSpec(
            "people", Tr::tr("People", "a list of them"),
            {{"person", Tr::tr("Person")}, {"actual", Tr::tr("Actual")}, {"predicted", Tr::tr("Predicted")}});
        const TableSpec differences{.table = "differences",
                                    .title = Tr::tr("Differences"),
                                    .columns = {{"measure", Tr::tr("Measure")},
                                                {"highest", Tr::tr("Highest")},
                                                {"highest_mean", Tr::tr("Mean")},
                                                {"lowest", Tr::tr("Lowest")},
                                                {"lowest_mean", Tr::tr("Mean")},
                                                {"explained", Tr::tr("Explained"), percentCell}},
                                    .compute = differencesInWords};
        m_days = new Deck({new ViewPanel(workspace, views[1])});
        QWidget* upper = makeSplit(Qt::Horizontal, new Deck({new ViewPanel(workspace, views[0])}), 7, m_days, 5);
        QWidget* lower = makeSplit(
            Qt::Horizontal, new Deck({new TablePanel(workspace, differences), new TablePanel(workspace, people)}), 7,
            new Deck({new ViewPanel(workspace, views[2])}), 5);
        makeStack({makeSplit(Qt::Vertical, upper, 5, lower, 4)}, 0, 0, this);
    }

protected:
    void refresh() override { m_days->setVisible(spansDays(entry())); }

private:
    Deck* m_days = nullptr;
};

} // namespace

Presentation presentTraits() {
    return {{{"chance", Tr::tr("Against chance"), chanceView},
             {"days", Tr::tr("Days of data"), accuracyAgainstDays, 0, spansDays},
             {"confusion", Tr::tr("Confusion"), traitConfusion}},
            [](Workspace& workspace) {
                return ResultPane{
                    new TraitsPane(workspace),
                    new SelectionSummary(workspace,
                                         Tr::tr("Pick a person here to see their profile on the Activity page."))};
            }};
}

} // namespace wayglass
