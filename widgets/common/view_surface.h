#pragma once

#include "core/base/query.h"
#include "widgets/common/view.h"

#include <QWidget>

namespace wayglass {

/// Shows a view: paints it off the window's thread, moves the last picture with the camera until the next is ready,
/// and turns the pointer into tooltips and selections.
class ViewSurface : public QWidget {
public:
    explicit ViewSurface(QWidget* parent = nullptr);

    /// A camera that the user has moved stays where it is if the view's extent is the same or `keepsCamera` is set.
    void setView(ViewPtr view, bool keepsCamera = false);

    const ViewPtr& view() const { return m_view; }

    virtual Canvas canvas() const;
    /// The part of the world that is shown, if the user has chosen it.
    std::optional<QRectF> chosenWorld() const;
    /// Does nothing while there is no view.
    void chooseWorld(const QRectF& world);
    void fit();
    /// While it is on, dragging draws a lasso. It goes off when one is drawn.
    virtual void setLassoing(bool isOn);

    /// Whether a newer picture is on its way.
    bool isPainting() const { return m_painting.isRunning() || m_isRenderQueued; }

    std::function<void(const Selector&)> onSelect;
    std::function<void()> onCameraMoved;
    std::function<void()> onLassoEnded;

protected:
    /// Asks for another part of the world; it is shown once `cameraMoved` is called.
    virtual void moveCamera(const QRectF& world) { cameraMoved(world); }

    void cameraMoved(const QRectF& world);

    /// Called when the picture, or where it belongs, has changed.
    virtual void present() { update(); }

    const QImage& picture() const { return m_picture; }

    QRectF pictureArea() const;

    void markCameraChosen() { m_isCameraChosen = true; }

    void selectAt(QPointF position);
    /// What stays put over the picture.
    void paintOverlay(QPainter& painter) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void render();
    void showFailure(const QString& message);
    void select(const Selector& selector) const;
    bool hasLeftPress() const;
    void shift(QPointF pixels, double factor, QPointF around);

    ViewPtr m_view;
    QRectF m_world{0, 0, 1, 1};
    bool m_isCameraChosen = false;
    QImage m_picture;
    QRectF m_pictureWorld;
    Query m_painting;
    bool m_isPictureStale = false;
    bool m_isRenderQueued = false;
    /// The path of the drag under way, and the view as it was when that began.
    QPolygonF m_dragged;
    ViewPtr m_draggedView;
    bool m_isLassoing = false;
};

} // namespace wayglass
