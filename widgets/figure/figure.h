#pragma once

#include "widgets/common/view.h"

#include <QImage>

class QIODevice;

namespace wayglass {

inline constexpr double pixelsPerMillimetre = 96 / 25.4;

/// A view with its title, legend and note, at a size for print. Always in the light theme.
struct Figure {
    ViewPtr view;
    QSizeF millimetres{180, 120};
    double dpi = 300;
    /// The part of the view's world to show, in place of its extent.
    std::optional<QRectF> world;
    /// How it was made; saved as metadata.
    QString description;

    /// Online tiles as the screen had them. The figure is cropped to what they cover.
    struct Backdrop {
        QImage image;
        QRectF world;
        QString credit;
    } backdrop;

    /// The whole figure as a QPicture, for a view that only the window's thread can paint.
    QByteArray recording;

    QSizeF size() const { return millimetres * pixelsPerMillimetre; }

    bool needsWindowThread() const { return view->needsWindowThread() && recording.isEmpty(); }
};

/// For the window's thread: the figure at its present size, so that any thread can paint it.
Figure recorded(Figure figure);

/// Paints from the painter's origin, in pixels at 96 to the inch.
void paintFigure(QPainter& painter, const Figure& figure, const Progress& progress = {});

QImage renderFigure(const Figure& figure, const Progress& progress = {});

inline QStringList figureFormats() {
    return {"pdf", "svg", "png"};
}

/// The content of a file in one of those formats. Throws UsageError for another.
QByteArray encodeFigure(const Figure& figure, const QString& format, const Progress& progress = {});

/// Paints wrapped plain text from the top of a box, and returns the height taken. Without a painter it only measures.
double paintText(QPainter* painter, const QString& text, const QFont& font, const QColor& color, const QRectF& box,
                 Qt::Alignment side = Qt::AlignLeft);

} // namespace wayglass
