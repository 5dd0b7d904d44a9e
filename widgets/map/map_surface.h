#pragma once

#include "widgets/common/view_surface.h"
#include "widgets/map/online_map.h"

class QQuickWidget;

namespace wayglass {

class PictureItem;

/// A surface whose camera and gestures are Qt Location's. The view's picture is one item on the map.
class MapSurface : public ViewSurface {
    Q_OBJECT

public:
    explicit MapSurface(const OnlineMap& online);
    ~MapSurface() override;
    Q_DISABLE_COPY_MOVE(MapSurface)

    /// Loads Qt Location in the background, so that the first map holds nothing up.
    static void preload();

    /// Where Qt Location itself puts a position.
    QPointF locate(LatLon position) const;

    const OnlineMap& online() const { return m_online; }

    /// The online tiles as they are on the screen; null without any.
    QImage grabTiles() const;

    Canvas canvas() const override;
    void setLassoing(bool isOn) override;

protected:
    void moveCamera(const QRectF& world) override;
    void present() override;

    void paintEvent(QPaintEvent*) override {}

    void resizeEvent(QResizeEvent* event) override;

private Q_SLOTS:
    void followCamera();

    void steered() { markCameraChosen(); }

    void picked(QPointF position) { selectAt(position); }

private:
    class Overlay;

    OnlineMap m_online;
    QQuickWidget* m_quick;
    PictureItem* m_picture = nullptr;
    QWidget* m_overlay;
    bool m_isMovingCamera = false;
};

} // namespace wayglass
