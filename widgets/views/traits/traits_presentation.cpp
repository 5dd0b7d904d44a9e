#include "widgets/views/traits/traits_presentation.h"

#include "core/base/tr.h"
#include "core/views/stored_numbers.h"
#include "core/views/traits/trait_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/common/controls.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/traits/chance_view.h"
#include "widgets/views/traits/worded_differences.h"

namespace wayglass {

namespace {

std::shared_ptr<View> traitConfusion(const ViewContext& context) {
    const auto& schema = traitsSchema.confusion;
    const Table& table = context.numbers()[schema];
    const QStringList classes = traitClassesOf(context.entry);
    QStringList titles;
    for (const QString& label : classes)
        titles << context.disclosure.label(table[schema.actual], table[schema.actual].codeOf(label));
    const ConfusionCells cells = schema.cellsIn(table, classes);
    auto matrix = makeConfusionView(cells, titles, Tr::tr("People: %1"), true);
    matrix->title = Tr::tr("\"%1\", with each person left out in turn").arg(context.entry[traitsSchema.trait]);
    if (cells.hasAll())
        matrix->subtitle = Tr::tr("People: %1").arg(countText(cells.confusion.total()));
    makeCellsSelectable(*matrix, context.focus);
    return matrix;
}

std::shared_ptr<View> accuracyAgainstDays(const ViewContext& context) {
    const auto& schema = traitsSchema.days;
    const std::vector<std::int64_t>& days = context.numbers()[schema.days];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy against days of data");
    chart->x.title = Tr::tr("Recorded days of each person");
    chart->x.step = days.back() < 6 ? std::optional(1.0) : std::nullopt;
    chart->y = {Tr::tr("Accuracy (%)"), 100};
    const auto pointsOf = [&](const RealField& shares) {
        QList<QPointF> points;
        for (Row row = 0; row < days.size(); ++row)
            points << QPointF(double(days[row]), 100 * context.numbers()[shares][row]);
        return points;
    };
    const double majority = 100 * context.entry[traitsSchema.majority];
    chart->add({Tr::tr("Accuracy"), Ink::Accent, pointsOf(schema.accuracy)});
    chart->add({Tr::tr("95% interval"), Ink::Faint, pointsOf(schema.low)});
    chart->add({{}, Ink::Faint, pointsOf(schema.high)});
    chart->add({Tr::tr("Commonest value"), Ink::Alert, {{0, majority}, {double(days.back()), majority}}, true});
    return chart;
}

bool spansDays(const EntryInfo& result) {
    return traitsSchema.days.rowsIn(result) > 1;
}

constexpr TableType predictedPeopleType{
    .schema = &traitsSchema.people, .derive = predictedPeople, .follows = followsPeople, .readsPageState = true};
constexpr TableType traitConfusionType{
    .schema = &traitsSchema.confusion, .derive = traitConfusionTable, .follows = followsPeople};
constexpr TableType differencesType{.schema = &wordedDifferences, .derive = differencesInWords};

TableSpec predictedPeopleSpec() {
    const auto& people = traitsSchema.people;
    TableSpec spec = personTableSpec(predictedPeopleType, Tr::tr("People", "a list of them"),
                                     {{people.person, Tr::tr("Person")},
                                      {people.actual, Tr::tr("Actual")},
                                      {people.predicted, Tr::tr("Predicted")}});
    // The chosen cell stays, so that its people can be gone through.
    spec.select = [](const Table& table, Row row, Focus& focus) {
        focus.people = {table[traitsSchema.people.person].label(row)};
    };
    return spec;
}

TableSpec differencesSpec() {
    const auto& words = wordedDifferences;
    return {.type = differencesType,
            .title = Tr::tr("Differences"),
            .columns = {{words.measure, Tr::tr("Measure")},
                        {words.highest, Tr::tr("Highest")},
                        {words.highestMean, Tr::tr("Mean")},
                        {words.lowest, Tr::tr("Lowest")},
                        {words.lowestMean, Tr::tr("Mean")},
                        {words.explained, Tr::tr("Explained"), percentCell}}};
}

class TraitsPane : public EntryPanel {
public:
    explicit TraitsPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_people(new TablePanel(workspace, predictedPeopleSpec())),
          m_tables(new Deck({new TablePanel(workspace, differencesSpec()), m_people})) {
        const std::vector<ViewType> views = presentTraits().views;
        m_days = new Deck({new ViewPanel(workspace, views[1])});
        QWidget* upper = makeSplit(Qt::Horizontal, new Deck({new ViewPanel(workspace, views[0])}), 7, m_days, 5);
        QWidget* lower = makeSplit(Qt::Horizontal, m_tables, 7, new Deck({new ViewPanel(workspace, views[2])}), 5);
        makeStack({makeSplit(Qt::Vertical, upper, 5, lower, 4)}, 0, 0, this);
    }

protected:
    void refresh() override {
        m_days->setVisible(spansDays(entry()));
        const auto cell = shownFocus().page[chosenCellKey];
        if (cell && cell != m_cell)
            m_tables->raisePanel(m_people);
        m_cell = cell;
    }

private:
    TablePanel* m_people;
    Deck* m_tables;
    Deck* m_days = nullptr;
    std::optional<std::pair<int, int>> m_cell;
};

ResultPane makeTraitsPane(Workspace& workspace) {
    return {new TraitsPane(workspace),
            new SelectionSummary(workspace, Tr::tr("Pick a person here to see their profile on the Activity page."))};
}

} // namespace

Presentation presentTraits() {
    const std::vector<ViewType> views{{.id = "chance",
                                       .title = Tr::tr("Against chance"),
                                       .build = chanceView,
                                       .derive = storedNumbers<traitsSchema, &TraitsSchema::permutations>},
                                      {.id = "days",
                                       .title = Tr::tr("Days of data"),
                                       .build = accuracyAgainstDays,
                                       .isOffered = spansDays,
                                       .derive = storedNumbers<traitsSchema, &TraitsSchema::days>},
                                      {.id = "confusion",
                                       .title = Tr::tr("Confusion"),
                                       .build = traitConfusion,
                                       .derive = traitConfusionNumbers,
                                       .follows = followsPeople}};
    return {views, makeTraitsPane, {predictedPeopleType, traitConfusionType, differencesType}};
}

} // namespace wayglass
