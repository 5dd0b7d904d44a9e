#include "tests/support/documents.h"

#include "tests/support/scratch.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace wayglass {

QString svgText(const QByteArray& svg) {
    QString text;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
            text += xml.text();
    if (xml.hasError())
        throw std::runtime_error(xml.errorString().toStdString());
    return text;
}

QString pdfText(const QByteArray& pdf) {
    const Scratch scratch;
    QProcess reader;
    reader.start("pdftotext", {"-layout", scratch.write("document.pdf", pdf), "-"});
    if (!reader.waitForFinished() || reader.exitCode() != 0)
        throw std::runtime_error("pdftotext failed");
    return QString::fromUtf8(reader.readAll());
}

} // namespace wayglass
