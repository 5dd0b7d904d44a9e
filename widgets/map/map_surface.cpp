#include "widgets/map/map_surface.h"

#include "core/base/tr.h"

#include <QGeoCoordinate>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWidget>
#include <QSGImageNode>
#include <QScopedValueRollback>
#include <QTemporaryDir>

namespace wayglass {

/// Shows an image, which is uploaded once and then only moved.
class PictureItem : public QQuickItem {
public:
    explicit PictureItem(QQuickItem* parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

    void show(const QImage& image, const QRectF& area) {
        m_isNew |= image.cacheKey() != m_image.cacheKey();
        m_image = image;
        m_area = area;
        update();
    }

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override {
        auto* node = static_cast<QSGImageNode*>(old);
        if (m_isNew || m_image.isNull()) {
            delete node;
            node = nullptr;
        }
        m_isNew = false;
        if (m_image.isNull())
            return nullptr;
        if (!node) {
            node = window()->createImageNode();
            node->setTexture(window()->createTextureFromImage(m_image));
            node->setOwnsTexture(true);
            node->setSourceRect(m_image.rect());
        }
        node->setRect(m_area);
        return node;
    }

private:
    QImage m_image;
    QRectF m_area;
    bool m_isNew = false;
};

namespace {

constexpr double tilePixels = 256;

/// Which tiles were looked at says where people go, so they are kept only until the program ends.
QString tileCacheFolder(const QString& address) {
    static const QTemporaryDir folder;
    return folder.filePath(QString::number(qHash(address)));
}

QUrl cameraSource() {
    return {"qrc:/map/MapCamera.qml"};
}

QQmlEngine* sharedEngine() {
    static auto* const engine = new QQmlEngine(QCoreApplication::instance());
    return engine;
}

QQuickWidget* makeQuickWidget(const OnlineMap& online, QWidget* parent) {
    // One image is all there is to draw, and this way it needs no graphics driver.
    if (QQuickWindow::sceneGraphBackend() != "software")
        QQuickWindow::setSceneGraphBackend("software");
    auto* quick = new QQuickWidget(sharedEngine(), parent);
    quick->setResizeMode(QQuickWidget::SizeRootObjectToView);
    quick->setFocusPolicy(Qt::NoFocus);
    quick->setAttribute(Qt::WA_NoMousePropagation);
    quick->setSource(cameraSource());
    if (!quick->rootObject())
        qFatal() << Tr::tr("The map cannot start. Qt Location's QML module and plugins must be installed.");
    const QString address = QString(online.tileAddress).replace("{z}", "%z").replace("{x}", "%x").replace("{y}", "%y");
    QMetaObject::invokeMethod(quick->rootObject(), "start", address, userAgent(),
                              address.isEmpty() ? address : tileCacheFolder(address));
    return quick;
}

} // namespace

/// Paints over the map, and takes the pointer from it while a lasso is drawn.
class MapSurface::Overlay : public QWidget {
public:
    explicit Overlay(MapSurface* surface) : QWidget(surface) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        static_cast<MapSurface*>(parentWidget())->paintOverlay(painter);
    }
};

MapSurface::MapSurface(const OnlineMap& online)
    : m_online(online), m_quick(makeQuickWidget(online, this)), m_picture(new PictureItem(m_quick->rootObject())),
      m_overlay(new Overlay(this)) {
    QObject* map = m_quick->rootObject();
    connect(map, SIGNAL(centerChanged(QGeoCoordinate)), this, SLOT(followCamera()));
    connect(map, SIGNAL(zoomLevelChanged(qreal)), this, SLOT(followCamera()));
    connect(map, SIGNAL(steered()), this, SLOT(steered()));
    connect(map, SIGNAL(picked(QPointF)), this, SLOT(picked(QPointF)));
}

void MapSurface::preload() {
    new QQmlComponent(sharedEngine(), cameraSource(), QQmlComponent::Asynchronous, sharedEngine());
}

MapSurface::~MapSurface() {
    m_quick->rootObject()->disconnect(this);
}

QPointF MapSurface::locate(LatLon position) const {
    QPointF point;
    QMetaObject::invokeMethod(m_quick->rootObject(), "fromCoordinate", qReturnArg(point),
                              QGeoCoordinate(position.lat, position.lon), false);
    return point;
}

QImage MapSurface::grabTiles() const {
    if (m_online.tileAddress.isEmpty())
        return {};
    m_picture->setVisible(false);
    QImage tiles = m_quick->grabFramebuffer();
    m_picture->setVisible(true);
    return tiles;
}

Canvas MapSurface::canvas() const {
    Canvas canvas = ViewSurface::canvas();
    if (!m_online.tileAddress.isEmpty())
        canvas.backdropCredit = m_online.credit;
    return canvas;
}

void MapSurface::setLassoing(bool isOn) {
    ViewSurface::setLassoing(isOn);
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents, !isOn);
}

void MapSurface::moveCamera(const QRectF& world) {
    {
        const QScopedValueRollback moving(m_isMovingCamera, true);
        const LatLon centre = fromMercator({world.center().x(), world.center().y()});
        m_quick->rootObject()->setProperty("zoomLevel", std::log2(width() / world.width() / tilePixels));
        m_quick->rootObject()->setProperty("center", QVariant::fromValue(QGeoCoordinate(centre.lat, centre.lon)));
    }
    followCamera();
}

void MapSurface::followCamera() {
    if (m_isMovingCamera)
        return;
    const auto coordinate = m_quick->rootObject()->property("center").value<QGeoCoordinate>();
    const Point centre = toMercator({coordinate.latitude(), coordinate.longitude()});
    QRectF world({}, QSizeF(size()) / tilePixels / std::exp2(m_quick->rootObject()->property("zoomLevel").toDouble()));
    world.moveCenter({centre.x, centre.y});
    cameraMoved(world);
}

void MapSurface::present() {
    m_quick->rootObject()->setProperty("color", currentTheme().window);
    m_picture->show(picture(), pictureArea());
    m_overlay->update();
}

void MapSurface::resizeEvent(QResizeEvent* event) {
    {
        const QScopedValueRollback moving(m_isMovingCamera, true);
        m_quick->setGeometry(rect());
        m_quick->rootObject()->setSize(size());
    }
    m_picture->setSize(size());
    m_overlay->setGeometry(rect());
    ViewSurface::resizeEvent(event);
}

} // namespace wayglass
