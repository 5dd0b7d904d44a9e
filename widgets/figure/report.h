#pragma once

#include "widgets/figure/figure.h"

namespace wayglass {

/// A document as a row of blocks, before it is cut into pages. A plain value.
struct Report {
    struct Block {
        enum class Kind { Heading, Subheading, Text, Aside, Figure, Table };

        Kind kind = Kind::Text;
        /// For a figure, its caption.
        QString text;
        Figure figure;
        TextTable table;
        /// The pin that it shows; -1 for none.
        int pin = -1;
    };

    QString title;
    QString subtitle;
    QString preface;
    bool isLetter = false;
    bool hasContents = true;
    std::vector<Block> blocks;

    QSizeF pageMillimetres() const { return isLetter ? QSizeF(215.9, 279.4) : QSizeF(210, 297); }

    void add(Block::Kind kind, const QString& text) { blocks.emplace_back(kind, text); }

    void addTable(TextTable table);
    /// Sizes the figure to the page.
    void addFigure(Figure figure, const QString& caption, int pin = -1);
    /// Records one chart, on the window's thread. False once there is none left, and any thread can paint the report.
    bool recordNextChart();
};

/// A report cut into numbered pages, with its contents on the first. Never changed once made.
class ReportPages {
public:
    explicit ReportPages(const Report& report);

    int count() const { return int(m_pages.size()); }

    /// In pixels at 96 to the inch.
    QSizeF size() const { return m_millimetres * pixelsPerMillimetre; }

    /// Counted from 0.
    int pageOfPin(int pin) const { return m_pageOfPin.value(pin); }

    void paint(QPainter& painter, int page, double density, const Progress& progress) const;
    void writePdf(QIODevice& out, const Progress& progress) const;

private:
    class Setter;
    using Mark = std::function<void(QPainter&, double density, const Progress&)>;

    QString m_title;
    QString m_description;
    QSizeF m_millimetres;
    std::vector<std::vector<Mark>> m_pages;
    QMap<int, int> m_pageOfPin;
};

} // namespace wayglass
