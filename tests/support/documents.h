#pragma once

#include <QString>

namespace wayglass {

/// The text in an SVG file. Throws unless it is well formed.
QString svgText(const QByteArray& svg);
/// The text that a reader can select in a PDF file, with a form feed after each page.
QString pdfText(const QByteArray& pdf);

} // namespace wayglass
