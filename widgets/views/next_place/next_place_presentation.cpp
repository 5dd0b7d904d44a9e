#include "widgets/views/next_place/next_place_presentation.h"

#include "core/base/tr.h"
#include "core/views/next_place/accuracy_by_person.h"
#include "core/views/next_place/pattern_numbers.h"
#include "core/views/next_place/prediction_map_numbers.h"
#include "core/views/stored_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/next_place/accuracy_charts.h"
#include "widgets/views/next_place/moment_panel.h"
#include "widgets/views/next_place/pattern_views.h"
#include "widgets/views/next_place/prediction_map.h"

namespace wayglass {

namespace {

TableSpec foreseenPeopleSpec() {
    const auto& schema = nextPlaceSchema.people;
    std::vector<ShownColumn> columns{{schema.person, Tr::tr("Person")}, {schema.visits, Tr::tr("Visits"), countCell}};
    const std::vector<Choice> methods = nextPlaceMethods();
    for (std::size_t method = 0; method < methods.size(); ++method)
        columns.emplace_back(schema.top1[method], methods[method].title, percentCell);
    return personTableSpec(TableType{&schema}, Tr::tr("People", "a list of them"), columns);
}

void selectVisit(const Table& predictions, Row row, Focus& focus) {
    focus.people = {predictions[nextPlaceSchema.predictions.person].label(row)};
    focus.page.set(visitKey, int(predictions[nextPlaceSchema.predictions.visit][row]));
    focus.page.set(whatIfKey, {});
}

TableSpec predictionsSpec() {
    const auto& schema = nextPlaceSchema.predictions;
    return {.type = {&schema},
            .title = Tr::tr("Predictions"),
            .columns = {{schema.person, Tr::tr("Person")},
                        {schema.time, Tr::tr("Time")},
                        {schema.predicted, Tr::tr("Predicted")},
                        {schema.probability, Tr::tr("Chance"), percentCell},
                        {schema.actual, Tr::tr("Actual")}},
            .select = selectVisit};
}

ResultPane makeNextPlacePane(Workspace& workspace) {
    std::vector<EntryPanel*> views;
    for (const ViewType& type : presentNextPlace().views)
        views.push_back(new ViewPanel(workspace, type));
    auto* tables =
        new Deck({new TablePanel(workspace, foreseenPeopleSpec()), new TablePanel(workspace, predictionsSpec())});
    QWidget* below = makeSplit(Qt::Horizontal, tables, 6, new Deck({views[3], views[4], views[5]}), 5);
    return {makeSplit(Qt::Vertical, new Deck({views[0], views[1], views[2]}), 2, below, 1), new MomentPanel(workspace)};
}

bool hasPlacedVisits(const EntryInfo& result) {
    return result[nextPlaceSchema.hasPositions];
}

} // namespace

Presentation presentNextPlace() {
    const std::vector<ViewType> views{{.id = "map",
                                       .title = Tr::tr("Map"),
                                       .build = predictionMap,
                                       .isOffered = hasPlacedVisits,
                                       .derive = predictionMapNumbers,
                                       .follows = followsAll},
                                      {.id = "patterns",
                                       .title = Tr::tr("Pattern trees"),
                                       .build = patternTrees,
                                       .people = 1,
                                       .derive = patternNumbers,
                                       .follows = followsAll},
                                      {.id = "similar",
                                       .title = Tr::tr("Similar people"),
                                       .build = similarPeople,
                                       .derive = similarPeopleNumbers,
                                       .follows = followsPeople},
                                      {.id = "accuracy",
                                       .title = Tr::tr("Methods"),
                                       .build = foreseenByMethodChart,
                                       .derive = storedNumbers<nextPlaceSchema, &NextPlaceSchema::comparison>},
                                      {.id = "by-person",
                                       .title = Tr::tr("By person"),
                                       .build = foreseenByPersonChart,
                                       .derive = foreseenByPersonNumbers,
                                       .follows = followsPeople},
                                      {.id = "settings",
                                       .title = Tr::tr("Settings"),
                                       .build = sensitivityChart,
                                       .derive = storedNumbers<nextPlaceSchema, &NextPlaceSchema::sensitivity>}};
    return {views, makeNextPlacePane};
}

} // namespace wayglass
