#pragma once

#include "core/base/query.h"
#include "widgets/common/deck.h"
#include "widgets/panels/view_type.h"

#include <QElapsedTimer>

class QLabel;
class QToolButton;

namespace wayglass {

class ViewSurface;

/// One view of the page's entry, with its legend, and buttons to fit, pin and export it.
class ViewPanel : public EntryPanel {
public:
    /// `footer` goes beneath the legend.
    ViewPanel(Workspace& workspace, const ViewType& type, QWidget* footer = nullptr);

    void exportFigure();

    /// Null while there is none.
    ViewPtr view() const;
    /// Whether a newer picture is on its way.
    bool isBusy() const;

    std::optional<QRectF> chosenWorld() const;
    /// If there is no view yet, for the first that comes.
    void chooseWorld(const std::optional<QRectF>& world);

    std::function<void()> onCameraMoved;

protected:
    void refresh() override;

private:
    class Legend;

    ViewRequest request(bool isExport) const;
    void show(const ViewPtr& view, const QString& message);

    void pin();
    void makeSurface(const View& view);

    ViewType m_view;
    /// Made for the first view that is shown.
    ViewSurface* m_surface = nullptr;
    Legend* m_legend;
    QLabel* m_caption;
    QLabel* m_remark;
    QLabel* m_message;
    QToolButton* m_lasso;
    QWidget* m_fit;
    QWidget* m_pin;
    QWidget* m_export;
    qint64 m_shownEntry = 0;
    std::optional<QRectF> m_firstWorld;
    Query m_building;
    QElapsedTimer m_sinceBuilding;
    bool m_isStale = false;
    Query m_exporting{failureInBanner()};
};

} // namespace wayglass
