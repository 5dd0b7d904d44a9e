#include "widgets/views/link/link_presentation.h"

#include "core/base/tr.h"
#include "core/views/link/link_chart_numbers.h"
#include "core/views/link/link_map_numbers.h"
#include "core/views/link/link_threshold.h"
#include "core/views/link/link_timeline_numbers.h"
#include "core/views/stored_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/views/link/link_details.h"
#include "widgets/views/link/link_table_specs.h"
#include "widgets/views/link/link_views.h"

#include <QSlider>

namespace wayglass {

namespace {

bool isScored(const EntryInfo& result) {
    return linkSchema.scores.rowsIn(result) > 0;
}

/// One level alone is already in the summary.
bool hasRisk(const EntryInfo& result) {
    return linkSchema.recognisedWhenCoarsest.isIn(result);
}

/// The matches beside the map, and beneath them the tabs that fit the selection.
class LinkPane : public EntryPanel {
public:
    explicit LinkPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_matches(new TablePanel(workspace, matchesSpec())),
          m_details(new LinkDetails(workspace)) {
        for (const ViewType& type : presentLink().views)
            m_panels[type.id] = new ViewPanel(workspace, type);
        m_panels["evidence"] = new TablePanel(workspace, candidatesSpec());
        m_panels["score-table"] = new TablePanel(workspace, linkScoresSpec());
        m_panels["risk-table"] = new TablePanel(workspace, riskSpec());
        addSlider();
        m_lower = new Deck({m_panels["timeline"], m_panels["evidence"], m_panels["risk"], m_panels["risk-table"],
                            m_panels["confidence"], m_panels["methods"], m_panels["precision-recall"],
                            m_panels["score-table"]});
        QWidget* upper = makeSplit(Qt::Horizontal, new Deck({m_matches}), 16,
                                   new Deck({m_panels["map"], m_panels["embedding"]}), 11);
        makeStack({makeSplit(Qt::Vertical, upper, 13, m_lower, 7)}, 0, 0, this);
    }

    QWidget* details() const { return m_details; }

protected:
    void refresh() override {
        const bool hasSelection = !shownFocus().people.isEmpty();
        for (const char* id : {"timeline", "evidence"})
            m_lower->offerPanel(m_panels[id], hasSelection);
        for (const char* id : {"risk", "risk-table"})
            m_lower->offerPanel(m_panels[id], hasRisk(entry()));
        for (const char* id : {"methods", "precision-recall", "score-table"})
            m_lower->offerPanel(m_panels[id], isScored(entry()));
        if (const std::pair state{entry().id, hasSelection}; std::exchange(m_raisedFor, state) != state)
            m_lower->raisePanel(m_panels[hasSelection ? "timeline" : hasRisk(entry()) ? "risk" : "confidence"]);

        const double threshold = thresholdIn(shownFocus().page, entry());
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(qRound(100 * threshold));
        m_thresholdText->setText(percentText(threshold));
    }

private:
    void addSlider() {
        m_slider->setObjectName("thresholdSlider");
        m_slider->setAccessibleName(Tr::tr("Threshold"));
        m_slider->setToolTip(plainToolTip(Tr::tr("List pairs from this confidence up, in per cent.")));
        m_slider->setRange(0, 100);
        m_thresholdText->setMinimumWidth(fontMetrics().horizontalAdvance(percentText(1)) + gap);
        auto* row = new QWidget;
        QBoxLayout* layout = makeRow({makeLabel(Tr::tr("Threshold"), "muted"), m_slider, m_thresholdText}, gap, 0, row);
        layout->setContentsMargins(gap, smallGap, gap, smallGap);
        static_cast<QBoxLayout*>(m_matches->layout())->insertWidget(0, row);
        connect(m_slider, &QSlider::valueChanged, this, &LinkPane::moveThreshold);
    }

    void moveThreshold(int percent) const {
        // The run's own threshold need not be a whole percentage, and the slider must lead back to it.
        const bool isOfTheRun = percent == qRound(100 * entry()[linkSchema.threshold]);
        changeFocus(
            [&](Focus& focus) { focus.page.set(thresholdKey, isOfTheRun ? std::nullopt : std::optional(percent)); });
    }

    TablePanel* m_matches;
    LinkDetails* m_details;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_thresholdText = makeLabel();
    QMap<QString, EntryPanel*> m_panels;
    Deck* m_lower = nullptr;
    std::pair<qint64, bool> m_raisedFor;
};

ResultPane makeLinkPane(Workspace& workspace) {
    auto* pane = new LinkPane(workspace);
    return {pane, pane->details()};
}

} // namespace

Presentation presentLink() {
    const std::vector<ViewType> views{
        {.id = "map", .title = Tr::tr("Map"), .build = linkMap, .derive = linkMapNumbers, .follows = followsAll},
        {.id = "embedding",
         .title = Tr::tr("Embedding"),
         .build = linkEmbedding,
         .derive = linkEmbeddingNumbers,
         .follows = followsPeople},
        {.id = "timeline",
         .title = Tr::tr("Timeline"),
         .build = linkTimeline,
         .people = 1,
         .derive = linkTimelineNumbers,
         .follows = followsAll},
        {.id = "risk",
         .title = Tr::tr("Risk"),
         .build = riskChart,
         .isOffered = hasRisk,
         .needsTables = false,
         .derive = riskNumbers},
        {.id = "confidence",
         .title = Tr::tr("Confidence"),
         .build = confidenceChart,
         .derive = confidenceNumbers,
         .follows = followsPeople},
        {.id = "methods",
         .title = Tr::tr("Methods"),
         .build = linkScoresChart,
         .isOffered = isScored,
         .needsTables = false,
         .derive = linkScoreNumbers},
        {.id = "precision-recall",
         .title = Tr::tr("Accuracy"),
         .build = linkCurvesChart,
         .isOffered = isScored,
         .derive = storedNumbers<linkSchema, &LinkSchema::curves>}};
    return {views, makeLinkPane, linkTableTypes(), factsAtThreshold};
}

} // namespace wayglass
