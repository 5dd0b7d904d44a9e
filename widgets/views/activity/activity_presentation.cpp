#include "widgets/views/activity/activity_presentation.h"

#include "core/base/tr.h"
#include "core/views/activity/episode_numbers.h"
#include "core/views/activity/people_numbers.h"
#include "core/views/activity/review_numbers.h"
#include "core/views/signal/recording_owner.h"
#include "core/views/signal/signal_numbers.h"
#include "core/views/stored_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/duration_text.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/activity/activity_charts.h"
#include "widgets/views/activity/importance_view.h"
#include "widgets/views/activity/label_editor.h"
#include "widgets/views/activity/profile_card.h"
#include "widgets/views/signal/signal_view.h"

namespace wayglass {

namespace {

constexpr TableType recordedPeopleType{
    .schema = &recordedPeople, .derive = recordedPeopleTable, .follows = followsPeopleAndTimes, .readsPageState = true};
constexpr TableType reviewType{
    .schema = &reviewedStretches, .derive = reviewTable, .follows = followsPeopleAndTimes, .readsPageState = true};
constexpr TableType episodesType{.schema = &activitySchema.episodes,
                                 .derive = selectedEpisodes,
                                 .follows = followsPeopleAndTimes,
                                 .readsPageState = true};
constexpr TableType activityConfusionType{
    .schema = &activitySchema.confusion, .derive = activityConfusionTable, .follows = followsPeopleAndTimes};

TableSpec recordedPeopleSpec() {
    const auto& people = recordedPeople;
    const auto duration = [](const Column& seconds, Row row) { return briefDurationText(seconds.number(row)); };
    TableSpec spec = personTableSpec(recordedPeopleType, Tr::tr("People", "a list of them"),
                                     {{people.person, Tr::tr("Person")},
                                      {people.seconds, Tr::tr("Recorded"), duration},
                                      {people.accuracy, Tr::tr("Accuracy"), percentCell}});
    spec.select = [](const Table& table, Row row, Focus& focus) {
        showRecordingOf(focus, table[recordedPeople.person].label(row));
    };
    return spec;
}

std::vector<ShownColumn> withPersonAndTimes(std::vector<ShownColumn> columns) {
    columns.insert(columns.end(), {{anyEpisodes.person, Tr::tr("Person")},
                                   {anyEpisodes.start, Tr::tr("Start")},
                                   {anyEpisodes.end, Tr::tr("End")}});
    return columns;
}

TableSpec reviewSpec() {
    const auto& review = reviewedStretches;
    return {
        .type = reviewType,
        .title = Tr::tr("Review"),
        .columns = withPersonAndTimes({{review.actual, Tr::tr("Actual")},
                                       {review.activity, Tr::tr("Predicted")},
                                       {review.windows, Tr::tr("Windows"), countCell}}),
        .select = [](const Table& table, Row row, Focus& focus) { reviewStretch(focus, table, row); },
        .isSelected = [](const Table& table, Row row, const Focus& focus) { return isUnderReview(focus, table, row); }};
}

class ActivityPane : public EntryPanel {
public:
    explicit ActivityPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_review(new TablePanel(workspace, reviewSpec())),
          m_editor(new LabelEditor(workspace)) {
        for (const ViewType& type : presentActivity().views)
            m_panels[type.id] = new ViewPanel(workspace, type);
        m_upper = new Deck(
            {m_panels["signal"], m_panels["profile"], m_panels["accuracy"], m_panels["features"], m_panels["methods"]});
        m_tables = new Deck(
            {new TablePanel(workspace, recordedPeopleSpec()), m_review, new TablePanel(workspace, episodesSpec())});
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
        m_tables->offerPanel(m_review, wasModelTested(entry()));
        const auto cell = focus.page[chosenCellKey];
        if (cell && cell != m_cell)
            m_tables->raisePanel(m_review);
        m_cell = cell;
        const std::optional<TimeSpan> stretch = focus.page[stretchKey];
        if (stretch && stretch != m_stretch) {
            m_upper->raisePanel(m_panels["signal"]);
            if (stretch->first == stretch->second)
                m_lower->raisePanel(m_panels["spectrum"]);
        }
        m_stretch = stretch;
    }

private:
    /// A click on a row shows its time in the signal.
    TableSpec episodesSpec() const {
        const auto& episodes = activitySchema.episodes;
        const auto select = [this](const Table& table, Row row, Focus& focus) {
            showRecordingOf(focus, table[anyEpisodes.person].label(row));
            jumpTo(focus, timeOfEpisode(table, row));
            // A chosen cell would keep the signal on the tested recordings.
            if (entry().inputs.contains("apply"))
                focus.page.set(chosenCellKey, std::nullopt);
        };
        const auto isSelected = [](const Table& table, Row row, const Focus& focus) {
            return focus.page[stretchKey] == timeOfEpisode(table, row) &&
                   focus.people.contains(table[anyEpisodes.person].label(row));
        };
        return {.type = episodesType,
                .title = Tr::tr("Episodes"),
                .columns = withPersonAndTimes({{episodes.activity, Tr::tr("Activity")},
                                               {episodes.confidence, Tr::tr("Confidence"), percentCell}}),
                .select = select,
                .isSelected = isSelected};
    }

    TablePanel* m_review;
    LabelEditor* m_editor;
    QMap<QString, EntryPanel*> m_panels;
    Deck* m_upper = nullptr;
    Deck* m_tables = nullptr;
    Deck* m_lower = nullptr;
    std::optional<std::pair<int, int>> m_cell;
    std::optional<TimeSpan> m_stretch;
};

ResultPane makeActivityPane(Workspace& workspace) {
    auto* pane = new ActivityPane(workspace);
    return {pane, pane->details()};
}

} // namespace

Presentation presentActivity() {
    const std::vector<ViewType> views{
        {.id = "signal",
         .title = Tr::tr("Signal"),
         .build = signalView,
         .people = ViewType::anyOnePerson,
         .derive = signalNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "spectrum",
         .title = Tr::tr("Spectrum"),
         .build = windowSpectrum,
         .people = ViewType::anyOnePerson,
         .derive = spectrumNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "confusion",
         .title = Tr::tr("Confusion"),
         .build = [](const ViewContext& context) { return activityConfusion(context, false); },
         .isOffered = wasModelTested,
         .derive = activityConfusionNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "counts",
         .title = Tr::tr("Counts"),
         .build = [](const ViewContext& context) { return activityConfusion(context, true); },
         .isOffered = wasModelTested,
         .derive = activityConfusionNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "profile",
         .title = Tr::tr("Profile"),
         .build = profileCard,
         .isOffered = [](const EntryInfo& result) { return activitySchema.episodes.rowsIn(result) > 0; },
         .derive = activityProfileNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "accuracy",
         .title = Tr::tr("Accuracy"),
         .build = accuracyByPerson,
         .isOffered = wasModelTested,
         .derive = accuracyNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "features",
         .title = Tr::tr("Features"),
         .build = featureImportance,
         .isOffered = [](const EntryInfo& result) { return activitySchema.features.rowsIn(result) > 0; },
         .derive = storedNumbers<activitySchema, &ActivitySchema::features>},
        {.id = "methods",
         .title = Tr::tr("Methods"),
         .build = activityMethodsChart,
         .isOffered = [](const EntryInfo& result) { return activitySchema.paperAccuracy.isIn(result); },
         .derive = storedNumbers<activitySchema, &ActivitySchema::scores>}};
    return {views, makeActivityPane, {recordedPeopleType, reviewType, episodesType, activityConfusionType}};
}

} // namespace wayglass
