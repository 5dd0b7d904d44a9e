#include "widgets/panels/view_panel.h"

#include "core/base/tr.h"
#include "core/tasks/report_plan.h"
#include "core/views/saved_focus.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/figure/export_dialog.h"
#include "widgets/map/map_surface.h"

#include <QPainter>

namespace wayglass {

class ViewPanel::Legend : public QWidget {
public:
    void setEntries(std::vector<LegendEntry> entries) {
        m_entries = std::move(entries);
        resizeEvent(nullptr);
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        setFixedHeight(int(paintLegend(nullptr, m_entries, box(), currentTheme())));
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLegend(&painter, m_entries, box(), currentTheme());
    }

private:
    QRectF box() const { return QRect(wideGap, 0, width() - 2 * wideGap, 50); }

    std::vector<LegendEntry> m_entries;
};

ViewPanel::ViewPanel(Workspace& workspace, const ViewType& type, QWidget* footer)
    : EntryPanel(workspace, type.title), m_view(type), m_legend(new Legend), m_caption(makeLabel({}, "caption")),
      m_remark(makeRemarkLabel()), m_message(makeLabel(Tr::tr("Loading…"), "muted")),
      m_lasso(
          makeIconButton("lasso", Tr::tr("Select an area"), [this] { m_surface->setLassoing(m_lasso->isChecked()); })),
      m_fit(makeIconButton("fit", Tr::tr("Fit to view"), [this] { m_surface->fit(); })),
      m_pin(makeIconButton("pin", Tr::tr("Pin to the report"), [this] { pin(); })),
      m_export(makeIconButton("export", Tr::tr("Export figure"), [this] { exportFigure(); })),
      m_building([this](const QString& message) { show(nullptr, withoutOptionHints(message)); }) {
    setObjectName(type.id);
    m_lasso->setCheckable(true);
    m_lasso->setProperty("role", "chip");
    m_lasso->hide();
    tools()->layout()->addWidget(m_lasso);
    tools()->layout()->addWidget(m_fit);
    tools()->layout()->addWidget(m_pin);
    tools()->layout()->addWidget(m_export);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(wideGap);
    m_message->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QBoxLayout* layout = makeStack({m_message, m_caption, m_legend, m_remark}, smallGap, 0, this);
    if (footer)
        layout->addWidget(footer);
    m_fit->hide();
    m_pin->setEnabled(false);
    m_export->setEnabled(false);
}

ViewRequest ViewPanel::request(bool isExport) const {
    return {workspace().library(), entry(), m_view, workspace().disclosure(), shownFocus(), isExport};
}

ViewPtr ViewPanel::view() const {
    return m_surface ? m_surface->view() : nullptr;
}

bool ViewPanel::isBusy() const {
    return m_building.isRunning() || (m_surface && m_surface->isPainting());
}

std::optional<QRectF> ViewPanel::chosenWorld() const {
    return view() && m_shownEntry == entry().id ? m_surface->chosenWorld() : m_firstWorld;
}

void ViewPanel::chooseWorld(const std::optional<QRectF>& world) {
    if (view() && world)
        m_surface->chooseWorld(*world);
    else
        m_firstWorld = world;
}

void ViewPanel::refresh() {
    // Restarting on every step of a brush would show nothing until it ends.
    m_isStale = m_building.isRunning() && m_shownEntry == entry().id && m_sinceBuilding.elapsed() < 250;
    if (m_isStale)
        return;
    m_sinceBuilding.start();
    m_building.start([request = request(false)](const Progress& progress) { return buildView(request, progress); },
                     [this](const ViewPtr& view) { show(view, {}); });
}

void ViewPanel::makeSurface(const View& view) {
    const auto* map = dynamic_cast<MapSurface*>(m_surface);
    if (map && map->online() != OnlineMap::load()) {
        m_firstWorld = m_surface->chosenWorld();
        delete std::exchange(m_surface, nullptr);
    }
    if (m_surface)
        return;
    m_surface = dynamic_cast<const MapView*>(&view) ? new MapSurface(OnlineMap::load()) : new ViewSurface;
    m_surface->onSelect = [this](const Selector& select) { changeFocus(select); };
    m_surface->onLassoEnded = [this] { m_lasso->setChecked(false); };
    m_surface->onCameraMoved = [this] {
        if (onCameraMoved)
            onCameraMoved();
    };
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_surface);
}

void ViewPanel::show(const ViewPtr& view, const QString& message) {
    if (m_isStale)
        refresh();
    if (view)
        makeSurface(*view);
    m_lasso->setVisible(view && view->gesture == View::Gesture::PanOrLasso);
    m_caption->setText(view && view->needsSubtitle ? view->subtitle : QString());
    m_caption->setVisible(!m_caption->text().isEmpty());
    m_remark->setText(view ? view->remark : QString());
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_message->setText(message);
    m_message->setVisible(!view);
    m_pin->setEnabled(view != nullptr);
    m_export->setEnabled(view != nullptr);
    m_fit->setVisible(view && view->zoom != View::Zoom::None);
    m_legend->setEntries(view ? view->legend : std::vector<LegendEntry>());
    if (!m_surface)
        return;
    m_surface->setVisible(view != nullptr);
    layout()->activate();
    const bool isSameEntry = std::exchange(m_shownEntry, entry().id) == entry().id;
    m_surface->setView(view, isSameEntry && dynamic_cast<MapSurface*>(m_surface));
    if (view && m_firstWorld)
        m_surface->chooseWorld(*std::exchange(m_firstWorld, std::nullopt));
}

void ViewPanel::pin() {
    const auto run = [info = entry(), view = m_view.id,
                      shown = SavedFocus{shownFocus(), chosenWorld()}](Project& project, const Progress&) {
        const Pin pin = pinOf(project, info, view, shown);
        changeReportPlan(project, [&](ReportPlan& plan) { plan.pins.push_back(pin); });
        return Tr::tr("Pinned. Order it and write its caption on the Report page.");
    };
    workspace().perform({Tr::tr("Pin to the report"), run, true});
}

void ViewPanel::exportFigure() {
    if (!m_export->isEnabled())
        return;
    m_exporting.start([request = request(true)](const Progress& progress) { return buildView(request, progress); },
                      [this](const ViewPtr& view) {
                          Figure figure{
                              .view = view, .world = m_surface->chosenWorld(), .description = describeMethod(entry())};
                          if (const auto* map = dynamic_cast<MapSurface*>(m_surface))
                              figure.backdrop = {map->grabTiles(), map->canvas().world, map->online().credit};
                          (new ExportDialog(workspace(), figure, entry().name + '/' + m_view.id, this))->open();
                      });
}

} // namespace wayglass
