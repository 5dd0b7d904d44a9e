#include "widgets/common/view_surface.h"

#include "widgets/common/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace wayglass {

ViewSurface::ViewSurface(QWidget* parent)
    : QWidget(parent), m_painting([this](const QString& message) { showFailure(message); }) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ViewSurface::setView(ViewPtr view, bool keepsCamera) {
    m_isCameraChosen &= m_view && view && (keepsCamera || m_view->extent == view->extent);
    // While a brush is dragged, each picture is finished and shown.
    if (!view || !m_view || m_view->extent != view->extent)
        m_painting.abandon();
    m_view = std::move(view);
    if (!m_view) {
        m_picture = {};
        return present();
    }
    setAccessibleName(m_view->title);
    setAccessibleDescription(m_view->subtitle);
    if (m_view->gesture == View::Gesture::Brush)
        setCursor(Qt::CrossCursor);
    if (m_isCameraChosen)
        render();
    else
        fit();
}

Canvas ViewSurface::canvas() const {
    return {rect(), m_world, &currentTheme(), devicePixelRatioF()};
}

std::optional<QRectF> ViewSurface::chosenWorld() const {
    return m_isCameraChosen ? std::optional(m_world) : std::nullopt;
}

void ViewSurface::chooseWorld(const QRectF& world) {
    if (!m_view)
        return;
    m_isCameraChosen = true;
    moveCamera(m_view->fitted(world, size()));
}

void ViewSurface::setLassoing(bool isOn) {
    m_isLassoing = isOn;
    m_dragged.clear();
    isOn ? setCursor(Qt::CrossCursor) : unsetCursor();
}

void ViewSurface::fit() {
    m_isCameraChosen = false;
    if (m_view)
        moveCamera(m_view->fitted(m_view->extent, size()));
}

void ViewSurface::cameraMoved(const QRectF& world) {
    m_world = world;
    present();
    // One turn of the wheel moves the camera twice.
    if (!std::exchange(m_isRenderQueued, true))
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_isRenderQueued = false;
                render();
            },
            Qt::QueuedConnection);
    if (onCameraMoved)
        onCameraMoved();
}

QRectF ViewSurface::pictureArea() const {
    return m_view && m_view->gesture == View::Gesture::Turn ? QRectF(rect()) : canvas().boxOnScreen(m_pictureWorld);
}

void ViewSurface::render() {
    // Restarting on every step of a drag would show nothing until it ends.
    m_isPictureStale = m_painting.isRunning();
    if (!m_view || m_isPictureStale || rect().isEmpty())
        return;
    const auto show = [this, world = m_world](QImage picture) {
        m_picture = std::move(picture);
        m_pictureWorld = world;
        present();
        if (m_isPictureStale)
            render();
    };
    if (m_view->needsWindowThread())
        return show(renderView(*m_view, canvas()));
    m_painting.start(
        [view = m_view, canvas = canvas()](const Progress& progress) mutable {
            canvas.progress = progress;
            return renderView(*view, canvas);
        },
        show);
}

void ViewSurface::showFailure(const QString& message) {
    m_picture = QImage(size(), QImage::Format_RGB32);
    m_picture.fill(currentTheme().panel);
    m_pictureWorld = m_world;
    {
        QPainter painter(&m_picture);
        painter.setPen(currentTheme().text);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, message);
    }
    present();
}

void ViewSurface::shift(QPointF pixels, double factor, QPointF around) {
    if (!m_view || m_view->zoom == View::Zoom::None)
        return;
    const bool isFlat = m_view->zoom == View::Zoom::Horizontal;
    const double widest = 64 * m_view->extent.width();
    factor = m_view->gesture == View::Gesture::Turn ? 1 : factor;
    factor = std::clamp(m_world.width() * factor, std::min(m_world.width(), widest / (1 << 22)),
                        std::max(m_world.width(), widest)) /
             m_world.width();
    const QPointF offset = around * (1 - factor) - pixels;
    m_isCameraChosen = true;
    moveCamera({m_world.left() + offset.x() * m_world.width() / width(),
                m_world.top() + (isFlat ? 0 : offset.y() * m_world.height() / height()), m_world.width() * factor,
                m_world.height() * (isFlat ? 1 : factor)});
}

void ViewSurface::select(const Selector& selector) const {
    if (selector && onSelect)
        onSelect(selector);
}

void ViewSurface::selectAt(QPointF position) {
    select(m_view ? m_view->hit(position, canvas()).select : nullptr);
}

void ViewSurface::paintOverlay(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_view)
        m_view->paintFurniture(painter, canvas());
    painter.setPen(QPen(currentTheme().text, 1, Qt::DashLine));
    painter.setBrush(currentTheme().color(Ink::Accent, 0.12));
    if (m_isLassoing)
        painter.drawPolygon(m_dragged);
}

bool ViewSurface::event(QEvent* event) {
    if (event->type() == QEvent::DevicePixelRatioChange)
        render();
    if (event->type() != QEvent::ToolTip || !m_view)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_view->hit(help->pos(), canvas()).tooltip), this,
                       QRect(help->pos() - QPoint(4, 4), QSize(9, 9)));
    return true;
}

void ViewSurface::paintEvent(QPaintEvent*) {
    if (m_picture.isNull())
        return;
    QPainter painter(this);
    painter.drawImage(pictureArea(), m_picture);
    paintOverlay(painter);
}

void ViewSurface::resizeEvent(QResizeEvent* event) {
    if (m_view && m_isCameraChosen && (m_view->zoom != View::Zoom::Both || event->oldSize().isEmpty()))
        chooseWorld(m_world);
    else if (m_view && m_isCameraChosen)
        moveCamera(m_view->fitted({m_world.left(), m_world.center().y() - m_world.width() * height() / width() / 2,
                                   m_world.width(), m_world.width() * height() / width()},
                                  size()));
    else
        fit();
}

void ViewSurface::mousePressEvent(QMouseEvent* event) {
    m_dragged = {event->position()};
    m_draggedView = m_view;
}

bool ViewSurface::hasLeftPress() const {
    const QSizeF reach = m_dragged.boundingRect().size();
    return reach.width() + reach.height() >= QApplication::startDragDistance() / 2.0;
}

void ViewSurface::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || m_dragged.isEmpty() || !m_draggedView)
        return;
    const QPointF step = event->position() - m_dragged.last();
    if (m_isLassoing && step.manhattanLength() < 4)
        return;
    m_dragged << event->position();
    if (m_isLassoing)
        present();
    else if (!m_draggedView->brushesAt(m_dragged.first(), canvas()))
        shift(step, 1, {});
    else if (hasLeftPress())
        select(m_draggedView->brush(m_dragged, canvas()));
}

void ViewSurface::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(m_draggedView, nullptr) || !m_view)
        return;
    if (!m_isLassoing)
        return hasLeftPress() ? void() : selectAt(event->position());
    select(m_view->brush(m_dragged, canvas()));
    setLassoing(false);
    present();
    if (onLassoEnded)
        onLassoEnded();
}

void ViewSurface::wheelEvent(QWheelEvent* event) {
    shift({event->angleDelta().x() / 2.0, 0}, std::pow(0.8, event->angleDelta().y() / 120.0), event->position());
}

void ViewSurface::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 60;
    constexpr std::array<QPoint, 4> arrows{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    if (m_view && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        const QPoint direction = arrows[event->key() - Qt::Key_Left];
        return m_view->gesture == View::Gesture::Brush
                   ? select(m_view->nudge(direction, event->modifiers().testFlag(Qt::ShiftModifier)))
                   : shift(-direction * step, 1, {});
    }
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return shift({}, 0.7, QRectF(rect()).center());
    case Qt::Key_Minus:
        return shift({}, 1 / 0.7, QRectF(rect()).center());
    case Qt::Key_Home:
        return fit();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace wayglass
