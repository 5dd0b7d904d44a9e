#include "widgets/views/travel_mode/travel_mode_presentation.h"

#include "core/base/tr.h"
#include "core/views/stored_numbers.h"
#include "core/views/travel_mode/leg_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/travel_mode/mode_views.h"

namespace wayglass {

namespace {

const TableType legsType{
    .schema = &travelModeSchema.legs, .derive = chosenLegs, .follows = followsAll, .readsPageState = true};
const TableType pathsType{
    .schema = &travelModeSchema.paths, .derive = pathsOfChosenLegs, .follows = followsAll, .readsPageState = true};

bool hasLegs(const EntryInfo& result) {
    return travelModeSchema.legs.rowsIn(result) > 0;
}

bool wasTestedOnItsLegs(const EntryInfo& result) {
    return travelModeSchema.accuracy.isIn(result) && !isAppliedToOtherTracks(result);
}

bool wasTestedOnOtherLegs(const EntryInfo& result) {
    return travelModeSchema.accuracy.isIn(result) && isAppliedToOtherTracks(result);
}

ViewType selectedConfusionType() {
    return {.id = "confusion",
            .title = Tr::tr("Confusion"),
            .build = modeConfusion,
            .isOffered = wasTestedOnItsLegs,
            .derive = selectedConfusionNumbers,
            .follows = followsAll};
}

/// The same view where the result does not hold the legs that were tested, so that no selection can reach them.
ViewType storedConfusionType() {
    ViewType type = selectedConfusionType();
    type.isOffered = wasTestedOnOtherLegs;
    type.derive = storedNumbers<travelModeSchema, &TravelModeSchema::confusion>;
    type.follows = {};
    return type;
}

ViewType modeMapType() {
    return {.id = "map",
            .title = Tr::tr("Map"),
            .build = modeMap,
            .isOffered = hasLegs,
            .derive = modeMapNumbers,
            .follows = followsAll};
}

QString modeCell(const Column& modes, Row row) {
    return travelModeTitle(travelModeSchema.legs.mode.at(modes, row).value_or(TravelMode::Unknown));
}

TableSpec legsSpec() {
    const auto& schema = travelModeSchema.legs;
    return {.type = legsType,
            .title = Tr::tr("Legs"),
            .columns = {{schema.person, Tr::tr("Person")},
                        {schema.start, Tr::tr("Start")},
                        {schema.mode, Tr::tr("Predicted"), modeCell},
                        {schema.actual, Tr::tr("Actual"), modeCell},
                        {schema.metres, Tr::tr("m"), countCell}}};
}

/// The one of the two matrices that fits the result.
class ModeConfusionPane : public EntryPanel {
public:
    explicit ModeConfusionPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_selected(new Deck({new ViewPanel(workspace, selectedConfusionType())})),
          m_stored(new Deck({new ViewPanel(workspace, storedConfusionType())})) {
        makeStack({m_selected, m_stored}, 0, 0, this);
        m_selected->hide();
        m_stored->hide();
    }

protected:
    void refresh() override {
        m_selected->setVisible(!isAppliedToOtherTracks(entry()));
        m_stored->setVisible(isAppliedToOtherTracks(entry()));
    }

private:
    Deck* m_selected;
    Deck* m_stored;
};

ResultPane makeTravelModePane(Workspace& workspace) {
    QWidget* below = makeSplit(Qt::Horizontal, new Deck({new TablePanel(workspace, legsSpec())}), 7,
                               new ModeConfusionPane(workspace), 5);
    return {makeSplit(Qt::Vertical, new Deck({new ViewPanel(workspace, modeMapType())}), 3, below, 2),
            new SelectionSummary(workspace, Tr::tr("Click a cell of the matrix to see its legs on the map."))};
}

} // namespace

Presentation presentTravelMode() {
    return {{selectedConfusionType(), storedConfusionType(), modeMapType()}, makeTravelModePane, {legsType, pathsType}};
}

} // namespace wayglass
