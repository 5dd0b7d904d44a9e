#include "widgets/views/activity/activity_presentation.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/duration_text.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/activity/activity_charts.h"
#include "widgets/views/activity/importance_view.h"
#include "widgets/views/activity/label_editor.h"
#include "widgets/views/activity/profile_card.h"
#include "widgets/views/signal/activity_names.h"
#include "widgets/views/signal/shown_recording.h"
#include "widgets/views/signal/signal_view.h"

namespace wayglass {

namespace {

/// A cell of the matrix, for a worker to read; negative for none.
using SharedCell = std::shared_ptr<std::atomic<QPoint>>;

bool wasTested(const EntryInfo& result) {
    return result.facts.contains("accuracy");
}

/// Those who were tested, and then those whom the model was applied to.
Table everybodyIn(const Library& library, const EntryInfo& info, const Selection&, const Progress&) {
    const EntryPtr result = library.load(info);
    const Table& tested = result->table("people");
    const Table& profiles = result->table("profiles");
    const Ragged<Row> rows = rowsByCode(profiles["person"]);
    const std::vector<Code> known = profiles["person"].codesAmong(tested["person"].labels);
    std::vector<Code> others = indicesBelow(rows.size());
    std::erase_if(others, [&](Code person) { return known[person] != noCode; });
    Table applied;
    applied.add(makeColumn<ColumnType::Person>("person", others, {}, profiles["person"].labels),
                makeColumn<ColumnType::Real>("seconds", others, [&](Code person) {
                    double sum = 0;
                    for (const Row row : rows[person])
                        sum += profiles["seconds"].number(row);
                    return sum;
                }));
    // The order of ids would tell who is who.
    const Table all = concatenate({tested, applied});
    std::vector<Row> order = indicesBelow(all.rowCount());
    std::vector<QString> names;
    for (const Row row : order)
        names.push_back(Disclosure(library.project()).person(all["person"].label(row)));
    std::ranges::sort(order, {}, [&](Row row) { return std::pair(row >= tested.rowCount(), names[row]); });
    return takeRows(all, order);
}

TableSpec recordedPeopleSpec() {
    return {.table = "people",
            .title = Tr::tr("People", "a list of them"),
            .columns = {{"person", Tr::tr("Person")},
                        {"seconds", Tr::tr("Recorded"),
                         [](const Column& seconds, Row row) { return briefDurationText(seconds.number(row)); }},
                        {"accuracy", Tr::tr("Accuracy"), percentCell}},
            .select =
                [](const Table& table, Row row, Focus& focus) {
                    focus.people = {table["person"].label(row)};
                    focus.stretch = focus.frame = std::nullopt;
                    focus.cell.reset();
                },
            .isSelected = [](const Table& table, Row row,
                             const Focus& focus) { return focus.people.contains(table["person"].label(row)); },
            .compute = everybodyIn};
}

/// A click on a row shows its time in the signal.
TableSpec timesSpec(const QString& name, const QString& title, const std::vector<ShownColumn>& further) {
    TableSpec spec{
        .table = name,
        .title = title,
        .columns = further,
        .select =
            [](const Table& table, Row row, Focus& focus) {
                jumpTo(focus, table["person"].label(row), table["start"].integers[row], table["end"].integers[row]);
                focus.cell = table.find("actual") ? focus.cell : std::nullopt;
            },
        .isSelected =
            [](const Table& table, Row row, const Focus& focus) {
                return focus.stretch == std::pair(table["start"].integers[row], table["end"].integers[row]) &&
                       focus.people.contains(table["person"].label(row));
            }};
    spec.columns.insert(spec.columns.end(),
                        {{"person", Tr::tr("Person")}, {"start", Tr::tr("Start")}, {"end", Tr::tr("End")}});
    return spec;
}

/// The stretches of the chosen cell, or else all errors, from the longest down.
TableSpec testedStretchesSpec(const SharedCell& chosen) {
    TableSpec spec = timesSpec(
        "stretches", Tr::tr("Review"),
        {{"actual", Tr::tr("Actual")}, {"activity", Tr::tr("Predicted")}, {"windows", Tr::tr("Windows"), countCell}});
    spec.compute = [chosen](const Library& library, const EntryInfo& info, const Selection&, const Progress&) {
        const EntryPtr result = library.load(info);
        const Table& all = result->table("stretches");
        const std::vector<Code>& actual = all["actual"].codes;
        const std::vector<Code>& predicted = all["activity"].codes;
        const QPoint cell = *chosen;
        std::vector<Row> rows = rowsWhere(all, [&](Row row) {
            return cell.x() < 0 ? actual[row] != noCode && actual[row] != predicted[row]
                                : cell == QPoint(int(predicted[row]), int(actual[row]));
        });
        std::ranges::stable_sort(rows, std::greater(),
                                 [&windows = all["windows"]](Row row) { return windows.integers[row]; });
        return takeRows(all, rows);
    };
    return spec;
}

class ActivityPane : public EntryPanel {
public:
    explicit ActivityPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_review(new TablePanel(workspace, testedStretchesSpec(m_cell))),
          m_editor(new LabelEditor(workspace)) {
        for (const ViewType& type : presentActivity().views)
            m_panels[type.id] = new ViewPanel(workspace, type);
        TableSpec episodes =
            timesSpec("episodes", Tr::tr("Episodes"),
                      {{"activity", Tr::tr("Activity")}, {"confidence", Tr::tr("Confidence"), percentCell}});
        episodes.focusedPeople = 1;
        m_upper = new Deck(
            {m_panels["signal"], m_panels["profile"], m_panels["accuracy"], m_panels["features"], m_panels["methods"]});
        m_tables =
            new Deck({new TablePanel(workspace, recordedPeopleSpec()), m_review, new TablePanel(workspace, episodes)});
        m_lower = new Deck({m_panels["confusion"], m_panels["counts"], m_panels["spectrum"]});
        makeStack({makeSplit(Qt::Vertical, m_upper, 11, makeSplit(Qt::Horizontal, m_tables, 1, m_lower, 1), 8)}, 0, 0,
                  this);
    }

    QWidget* details() const { return m_editor; }

protected:
    void refresh() override {
        const Focus focus = shownFocus();
        for (const ViewType& type : presentActivity().views)
            if (type.isOffered)
                (type.id == "confusion" || type.id == "counts" ? m_lower : m_upper)
                    ->offerPanel(m_panels[type.id], type.isOffered(entry()));
        m_tables->offerPanel(m_review, wasTested(entry()));
        if (const QPoint cell = focus.cell ? QPoint(focus.cell->second, focus.cell->first) : QPoint(-1, -1);
            m_cell->exchange(cell) != cell) {
            m_review->relist();
            if (focus.cell)
                m_tables->raisePanel(m_review);
        }
        if (std::exchange(m_stretch, focus.stretch) == focus.stretch || !m_stretch)
            return;
        m_upper->raisePanel(m_panels["signal"]);
        if (m_stretch->first == m_stretch->second)
            m_lower->raisePanel(m_panels["spectrum"]);
    }

private:
    SharedCell m_cell = std::make_shared<std::atomic<QPoint>>(QPoint(-1, -1));
    TablePanel* m_review;
    LabelEditor* m_editor;
    QMap<QString, EntryPanel*> m_panels;
    Deck* m_upper = nullptr;
    Deck* m_tables = nullptr;
    Deck* m_lower = nullptr;
    std::optional<std::pair<Instant, Instant>> m_stretch;
};

} // namespace

Presentation presentActivity() {
    return {{{"signal", Tr::tr("Signal"), signalView, ViewType::anyOnePerson},
             {"spectrum", Tr::tr("Spectrum"), windowSpectrum, ViewType::anyOnePerson},
             {"confusion", Tr::tr("Confusion"),
              [](const ViewContext& context) { return activityConfusion(context, false); }, 0, wasTested},
             {"counts", Tr::tr("Counts"), [](const ViewContext& context) { return activityConfusion(context, true); },
              0, wasTested},
             {"profile", Tr::tr("Profile"), profileCard, 0,
              [](const EntryInfo& result) { return hasRows(result, "episodes"); }},
             {"accuracy", Tr::tr("Accuracy"), accuracyByPerson, 0, wasTested},
             {"features", Tr::tr("Features"), featureImportance, 0,
              [](const EntryInfo& result) { return hasRows(result, "features"); }},
             {"methods", Tr::tr("Methods"), activityMethods, 0,
              [](const EntryInfo& result) { return result.facts.contains("paper_accuracy"); }}},
            [](Workspace& workspace) {
                auto* pane = new ActivityPane(workspace);
                return ResultPane{pane, pane->details()};
            }};
}

} // namespace wayglass
