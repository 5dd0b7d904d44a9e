#include "widgets/figure/report.h"

#include "core/base/tr.h"
#include "widgets/figure/pdf_document.h"

#include <QPainter>
#include <QRegularExpression>

namespace wayglass {

namespace {

using BlockKind = Report::Block::Kind;

constexpr double pageMarginMillimetres = 20;
constexpr double pageMargin = pageMarginMillimetres * pixelsPerMillimetre;
constexpr double contentsLineHeight = 21;
constexpr double cellPadding = 5;

/// Columns get what their text needs, and those that need more than their share divide the rest.
QList<double> columnWidths(const TextTable& table, double room) {
    const QFontMetricsF metrics(viewFont(11, true));
    QList<double> widths(table.header.size());
    for (const QStringList& row : table.rows + QList<QStringList>{table.header})
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] =
                std::max(widths[column], metrics.horizontalAdvance(row.value(column)) + 2 * cellPadding + 1);
    QList<double> sorted = widths;
    std::ranges::sort(sorted);
    double cap = room;
    for (double rest = room, left = double(sorted.size()); const double width : std::as_const(sorted)) {
        if (width > rest / left) {
            cap = rest / left;
            break;
        }
        rest -= width;
        --left;
    }
    for (double& width : widths)
        width = std::min(width, cap);
    const double stretch = room / std::accumulate(widths.begin(), widths.end(), 0.0);
    for (double& width : widths)
        width *= stretch;
    return widths;
}

bool holdsNumbers(const TextTable& table, qsizetype column) {
    static const QRegularExpression number(R"(^[-−–\d.,%]*$)");
    return column > 0 && std::ranges::all_of(table.rows, [&](const QStringList& row) {
               return number.match(row.value(column)).hasMatch();
           });
}

} // namespace

void Report::addTable(TextTable table) {
    if (!table.rows.isEmpty())
        blocks.push_back({.kind = BlockKind::Table, .table = std::move(table)});
}

void Report::addFigure(Figure figure, const QString& caption, int pin) {
    // The figure's own padding hangs in the margins, so that its text lines up with the page's.
    figure.millimetres = {pageMillimetres().width() - 2 * pageMarginMillimetres + 2 * gap / pixelsPerMillimetre,
                          figure.view->zoom == View::Zoom::Both ? 124.0
                          : figure.view->needsWindowThread()    ? 70.0
                                                                : 88.0};
    blocks.push_back({.kind = BlockKind::Figure, .text = caption, .figure = std::move(figure), .pin = pin});
}

bool Report::recordNextChart() {
    const auto chart = std::ranges::find_if(
        blocks, [](const Block& block) { return block.figure.view && block.figure.needsWindowThread(); });
    if (chart != blocks.end())
        chart->figure = recorded(chart->figure);
    return chart != blocks.end();
}

/// Sets blocks one under another, turning the page when one does not fit.
class ReportPages::Setter {
public:
    Setter(ReportPages& pages, const Report& report) : m_out(pages), m_blocks(report.blocks) {
        turnPage();
        setText(report.title, viewFont(28, true), m_theme.text, smallGap);
        setText(report.subtitle, viewFont(13), m_theme.muted, 2 * gap);
        setText(report.preface, viewFont(13), m_theme.text, 3 * gap);
        if (report.hasContents)
            reserveContents();
        for (std::size_t index = 0; index < m_blocks.size(); ++index)
            setBlock(index);
        fillContents();
    }

private:
    struct ContentsLine {
        std::size_t block;
        int page;
        QRectF box;
    };

    int page() const { return m_out.count() - 1; }

    void turnPage() {
        m_out.m_pages.emplace_back();
        m_rest = QRectF({}, m_out.size()).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    }

    void makeRoom(double height) {
        if (height > m_rest.height() && m_rest.top() > pageMargin)
            turnPage();
    }

    QRectF take(double height, double spaceAfter = 0) {
        makeRoom(height);
        const QRectF box(m_rest.topLeft(), QSizeF(m_rest.width(), height));
        m_rest.setTop(box.bottom() + spaceAfter);
        return box;
    }

    double heightOf(const QString& text, const QFont& font) const { return paintText(nullptr, text, font, {}, m_rest); }

    void put(int page, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
             Qt::Alignment side = Qt::AlignLeft) {
        m_out.m_pages[page].emplace_back(
            [=](QPainter& painter, double, const Progress&) { paintText(&painter, text, font, color, box, side); });
    }

    void putRule(int page, const QRectF& box, const QColor& color) {
        m_out.m_pages[page].emplace_back([=](QPainter& painter, double, const Progress&) {
            painter.fillRect(QRectF(box.bottomLeft(), QSizeF(box.width(), 0.7)), color);
        });
    }

    void setText(const QString& text, const QFont& font, const QColor& color, double spaceAfter) {
        for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
            const QRectF box = take(heightOf(paragraph, font), spaceAfter);
            put(page(), box, paragraph, font, color);
        }
    }

    QString captionOf(std::size_t index) const {
        const auto number =
            std::ranges::count(std::span(m_blocks).first(index + 1), BlockKind::Figure, &Report::Block::kind);
        return (Tr::tr("Figure %1.").arg(number) + ' ' + m_blocks[index].text.simplified()).trimmed();
    }

    /// A heading stays with its text and the figure or table after that.
    double heightToKeep(std::size_t index) const {
        if (index == m_blocks.size())
            return 0;
        const Report::Block& block = m_blocks[index];
        if (block.kind == BlockKind::Figure)
            return block.figure.size().height() + heightOf(captionOf(index), viewFont(11));
        if (block.kind == BlockKind::Table)
            return 90;
        const bool leadsOn = block.kind <= BlockKind::Subheading ||
                             (index + 1 < m_blocks.size() && m_blocks[index + 1].kind == BlockKind::Figure);
        return heightOf(block.text, viewFont(block.kind == BlockKind::Heading ? 19 : 13)) + 2 * gap +
               (leadsOn ? heightToKeep(index + 1) : 0);
    }

    void setBlock(std::size_t index) {
        const Report::Block& block = m_blocks[index];
        if (block.kind <= BlockKind::Subheading && m_rest.top() > pageMargin)
            m_rest.setTop(m_rest.top() + (block.kind == BlockKind::Heading ? wideGap : smallGap));
        if (block.kind != BlockKind::Text && block.kind != BlockKind::Aside)
            makeRoom(heightToKeep(index));
        m_pageOfBlock.push_back(page());
        if (block.pin >= 0)
            m_out.m_pageOfPin[block.pin] = page();
        switch (block.kind) {
        case BlockKind::Heading:
            return setText(block.text, viewFont(19, true), m_theme.accent, gap);
        case BlockKind::Subheading:
            return setText(block.text, viewFont(14, true), m_theme.text, smallGap);
        case BlockKind::Text:
            return setText(block.text, viewFont(13), m_theme.text, gap);
        case BlockKind::Aside:
            return setText(block.text, viewFont(11), m_theme.muted, gap);
        case BlockKind::Figure:
            return setFigure(index);
        case BlockKind::Table:
            return setTable(block.table);
        }
    }

    void setFigure(std::size_t index) {
        const Figure& figure = m_blocks[index].figure;
        const QPointF corner = take(figure.size().height()).topLeft() - QPointF(gap, 0);
        m_out.m_pages.back().emplace_back([=](QPainter& painter, double density, const Progress& progress) {
            Figure scaled = figure;
            scaled.dpi = 96 * density;
            painter.translate(corner);
            paintFigure(painter, scaled, progress);
        });
        setText(captionOf(index), viewFont(11), m_theme.text, 2 * gap);
    }

    void setTable(const TextTable& table) {
        const QList<double> widths = columnWidths(table, m_rest.width());
        const auto heightOfRow = [&](const QStringList& row, const QFont& font) {
            double height = 0;
            for (qsizetype column = 0; column < widths.size(); ++column)
                height = std::max(height, paintText(nullptr, row.value(column), font, {},
                                                    {0, 0, widths[column] - 2 * cellPadding, 1}));
            return height + 2 * (cellPadding - 2);
        };
        const auto setRow = [&](const QStringList& row, bool isHeader) {
            const QFont font = viewFont(11, isHeader);
            const QRectF box = take(heightOfRow(row, font));
            double left = box.left();
            for (qsizetype column = 0; column < widths.size(); left += widths[column++])
                put(page(),
                    {left + cellPadding, box.top() + cellPadding - 2, widths[column] - 2 * cellPadding, box.height()},
                    row.value(column), font, m_theme.text,
                    holdsNumbers(table, column) ? Qt::AlignRight : Qt::AlignLeft);
            putRule(page(), box, isHeader ? m_theme.muted : m_theme.border);
        };
        // A short table is not broken.
        makeRoom(double(std::min<qsizetype>(table.rows.size() + 1, table.rows.size() > 12 ? 4 : 13)) *
                 heightOfRow({"x"}, viewFont(11)));
        setRow(table.header, true);
        for (const QStringList& row : table.rows) {
            if (heightOfRow(row, viewFont(11)) > m_rest.height()) {
                turnPage();
                setRow(table.header, true);
            }
            setRow(row, false);
        }
        m_rest.setTop(m_rest.top() + 2 * gap);
    }

    void reserveContents() {
        setText(Tr::tr("Contents"), viewFont(14, true), m_theme.text, gap);
        for (std::size_t index = 0; index < m_blocks.size(); ++index) {
            if (m_blocks[index].kind != BlockKind::Heading && m_blocks[index].kind != BlockKind::Figure)
                continue;
            const QRectF box = take(contentsLineHeight);
            m_contents.emplace_back(index, page(), box);
        }
        m_rest.setTop(m_rest.top() + wideGap);
    }

    void fillContents() {
        for (const auto& [index, page, box] : m_contents) {
            const Report::Block& block = m_blocks[index];
            const bool isFigure = block.kind == BlockKind::Figure;
            const QFont font = viewFont(isFigure ? 11 : 13);
            const QRectF line = box.adjusted(isFigure ? 2 * gap : 0, isFigure ? 2 : 0, 0, 0);
            const QString text =
                isFigure ? Tr::tr("Figure %1.").arg(++m_figures) + ' ' + block.figure.view->title : block.text;
            const QColor color = isFigure ? m_theme.muted : m_theme.text;
            put(page, line, QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, line.width() - 40), font,
                color);
            put(page, line, QString::number(m_pageOfBlock[index] + 1), font, color, Qt::AlignRight);
        }
    }

    ReportPages& m_out;
    const std::vector<Report::Block>& m_blocks;
    const Theme& m_theme = Theme::light();
    QRectF m_rest;
    std::vector<ContentsLine> m_contents;
    std::vector<int> m_pageOfBlock;
    int m_figures = 0;
};

ReportPages::ReportPages(const Report& report)
    : m_title(report.title), m_description(report.preface), m_millimetres(report.pageMillimetres()) {
    const Setter setter(*this, report);
}

void ReportPages::paint(QPainter& painter, int page, double density, const Progress& progress) const {
    for (const Mark& mark : m_pages.at(page)) {
        painter.save();
        mark(painter, density, progress);
        painter.restore();
    }
    const QFont font = viewFont(10);
    const QRectF foot(pageMargin, size().height() - 0.65 * pageMargin, size().width() - 2 * pageMargin, 20);
    paintText(&painter, QFontMetricsF(font).elidedText(m_title, Qt::ElideRight, foot.width() - 80), font,
              Theme::light().muted, foot);
    paintText(&painter, QString("%1 / %2").arg(page + 1).arg(count()), font, Theme::light().muted, foot,
              Qt::AlignRight);
}

void ReportPages::writePdf(QIODevice& out, const Progress& progress) const {
    PdfDocument pdf(out, m_millimetres, m_title, m_description);
    QPainter painter(&pdf);
    for (int page = 0; page < count(); ++page) {
        if (page > 0)
            pdf.newPage();
        paint(painter, page, Figure().dpi / 96, progress.part(double(page) / count(), double(page + 1) / count()));
        progress.advance(double(page + 1) / count());
    }
}

} // namespace wayglass
