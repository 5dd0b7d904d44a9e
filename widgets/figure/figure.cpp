#include "widgets/figure/figure.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "widgets/figure/pdf_document.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>
#include <QPicture>
#include <QScopeGuard>
#include <QSvgGenerator>
#include <QTextLayout>

namespace wayglass {

namespace {

constexpr double mostFigurePixels = 200e6;

void paintSvg(const Figure& figure, QIODevice& out, const Progress& progress) {
    QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(figure.size().toSize());
    svg.setViewBox(QRectF({}, figure.size()));
    svg.setTitle(figure.view->title);
    svg.setDescription(figure.description);
    QPainter painter(&svg);
    paintFigure(painter, figure, progress);
}

void playRecording(QPainter& painter, const QByteArray& recording) {
    QPicture picture;
    picture.setData(recording.constData(), uint(recording.size()));
    painter.save();
    // A picture scales itself from the screen's resolution to the device's.
    painter.scale(double(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                  double(picture.logicalDpiY()) / painter.device()->logicalDpiY());
    picture.play(&painter);
    painter.restore();
}

} // namespace

double paintText(QPainter* painter, const QString& text, const QFont& font, const QColor& color, const QRectF& box,
                 Qt::Alignment side) {
    if (text.isEmpty())
        return 0;
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    QTextOption wrapping(side);
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.width());
        line.setPosition({0, height});
        height += std::ceil(1.36 * font.pixelSize());
    }
    layout.endLayout();
    if (painter) {
        painter->setPen(color);
        layout.draw(painter, box.topLeft());
    }
    return height;
}

Figure recorded(Figure figure) {
    if (!figure.needsWindowThread())
        return figure;
    QPicture picture;
    QPainter painter(&picture);
    paintFigure(painter, figure);
    painter.end();
    figure.recording = QByteArray(picture.data(), picture.size());
    return figure;
}

void paintFigure(QPainter& painter, const Figure& figure, const Progress& progress) {
    if (!figure.recording.isEmpty())
        return playRecording(painter, figure.recording);
    const View& view = *figure.view;
    const Theme& theme = Theme::light();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, figure.size()), theme.panel);
    QRectF rest = QRectF({}, figure.size()).adjusted(gap, smallGap, -gap, -smallGap);
    rest.setTop(rest.top() + paintText(&painter, view.title, viewFont(13, true), theme.text, rest));
    rest.setTop(rest.top() + paintText(&painter, view.subtitle, viewFont(10), theme.muted, rest) + smallGap);

    rest.setBottom(rest.bottom() - paintText(nullptr, view.note, viewFont(10), theme.muted, rest));
    paintText(&painter, view.note, viewFont(10), theme.muted, rest.translated(0, rest.height()));
    QRectF legend(rest.topLeft(), QSizeF(rest.width(), rest.height() * 0.45));
    rest.setBottom(rest.bottom() - paintLegend(nullptr, view.legend, legend, theme) - smallGap);
    legend.moveTop(rest.bottom() + smallGap);
    paintLegend(&painter, view.legend, legend, theme);
    if (rest.height() < 20)
        throw UsageError(Tr::tr("The figure is too small for its title and legend. Make it larger."));

    Canvas canvas{rest, view.fitted(figure.world.value_or(view.extent), rest.size()), &theme, figure.dpi / 96,
                  progress};
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); });
    painter.setClipRect(rest);
    if (const auto& [tiles, covered, credit] = figure.backdrop; !tiles.isNull()) {
        canvas.world.setSize(rest.size().scaled(covered.size(), Qt::KeepAspectRatio));
        canvas.world.moveCenter(covered.center());
        canvas.backdropCredit = credit;
        paintImage(painter, canvas, tiles, covered, covered);
    }
    view.paint(painter, canvas);
    view.paintFurniture(painter, canvas);
}

QImage renderFigure(const Figure& figure, const Progress& progress) {
    const QSizeF pixels = figure.millimetres / 25.4 * figure.dpi;
    if (pixels.width() * pixels.height() > mostFigurePixels)
        throw UsageError(Tr::tr("The image would have more than 200 million pixels. Lower its size or resolution."));
    QImage image(pixels.toSize(), QImage::Format_RGB32);
    image.fill(Theme::light().panel);
    QPainter painter(&image);
    painter.scale(figure.dpi / 96, figure.dpi / 96);
    paintFigure(painter, figure, progress);
    painter.end();
    image.setDotsPerMeterX(qRound(figure.dpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.setText("Title", figure.view->title);
    image.setText("Description", figure.description);
    return image;
}

QByteArray encodeFigure(const Figure& figure, const QString& format, const Progress& progress) {
    QByteArray content;
    QBuffer out(&content);
    out.open(QIODevice::WriteOnly);
    if (format == "png") {
        // This quality is a light compression: a tenth larger than the default, and several times faster.
        renderFigure(figure, progress).save(&out, "png", 80);
    } else if (format == "svg") {
        paintSvg(figure, out, progress);
    } else if (format == "pdf") {
        PdfDocument pdf(out, figure.millimetres, figure.view->title, figure.description);
        QPainter painter(&pdf);
        paintFigure(painter, figure, progress);
    } else {
        throw UsageError(Tr::tr("The file's name must end in one of: .%1").arg(figureFormats().join(" .")));
    }
    return content;
}

} // namespace wayglass
