#include "tests/support/archives.h"

#include "core/io/export/memory_file.h"

#include <QBuffer>

#include <cpl_vsi.h>

namespace wayglass {

namespace {

void writeThroughGdal(const QByteArray& location, const QByteArray& content) {
    VSILFILE* file = VSIFOpenL(location.constData(), "wb");
    VSIFWriteL(content.constData(), 1, content.size(), file);
    VSIFCloseL(file);
}

QByteArray bytesOf(const MemoryFile& file) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    file.copyTo(out);
    return out.data();
}

struct WorkbookDraft {
    QString strings;
    int stringCount = 0;
    QStringList formats{"General"};

    QString cell(const QString& reference, const QString& text) {
        const QString opening = "<c r=\"" + reference + "\" ";
        if (text.startsWith('<'))
            return opening + text.mid(1) + "</c>";
        if (!text.startsWith('#')) {
            strings += "<si><t>" + text.toHtmlEscaped() + "</t></si>";
            return opening + QString(R"(t="s"><v>%1</v></c>)").arg(stringCount++);
        }
        const QString format = text.contains('@') ? text.section('@', 1) : formats.first();
        if (!formats.contains(format))
            formats << format;
        return opening +
               QString(R"(s="%1"><v>%2</v></c>)").arg(formats.indexOf(format)).arg(text.section('@', 0, 0).mid(1));
    }

    QByteArray sheet(const QString& lines) {
        QString xml = "<worksheet><sheetData>";
        int number = 0;
        for (const QString& line : lines.split('\n')) {
            xml += QString(R"(<row r="%1">)").arg(++number);
            char letter = 'A' - 1;
            for (const QString& text : line.split('|'))
                if (++letter; !text.isEmpty())
                    xml += cell(letter + QString::number(number), text);
            xml += "</row>";
        }
        return (xml + "</sheetData><rowBreaks/></worksheet>").toUtf8();
    }

    QByteArray styles() const {
        QString codes;
        QString cellStyles;
        for (int index = 0; index < formats.size(); ++index) {
            const int number = formats[index].toInt() > 0 ? formats[index].toInt() : 164 + index;
            if (number >= 164)
                codes += QString(R"(<numFmt numFmtId="%1" formatCode="%2"/>)")
                             .arg(number)
                             .arg(formats[index].toHtmlEscaped());
            cellStyles += QString(R"(<xf numFmtId="%1"/>)").arg(number);
        }
        return ("<styleSheet><numFmts>" + codes + "</numFmts><cellXfs>" + cellStyles + "</cellXfs></styleSheet>")
            .toUtf8();
    }
};

} // namespace

QByteArray zipped(const QMap<QString, QByteArray>& members) {
    const MemoryFile file("zip");
    for (const auto& [name, content] : members.asKeyValueRange())
        writeThroughGdal("/vsizip/" + file.location() + '/' + name.toUtf8(), content);
    return bytesOf(file);
}

QByteArray gzipped(const QByteArray& content) {
    const MemoryFile file("gz");
    writeThroughGdal("/vsigzip/" + file.location(), content);
    return bytesOf(file);
}

QByteArray workbookOf(const QList<std::pair<QString, QString>>& sheets, bool countsFrom1904) {
    WorkbookDraft draft;
    QMap<QString, QByteArray> members;
    QString names;
    QString links;
    for (const auto& [name, lines] : sheets) {
        const QString id = QString::number(members.size() + 1);
        members["xl/worksheets/sheet" + id + ".xml"] = draft.sheet(lines);
        names += QString(R"(<sheet name="%1" r:id="rId%2"/>)").arg(name, id);
        links += QString(R"(<Relationship Id="rId%1" Type="relationships/worksheet" Target="worksheets/sheet%1.xml"/>)")
                     .arg(id);
    }
    members["xl/workbook.xml"] = QString(R"(<workbook><workbookPr date1904="%1"/><sheets>%2</sheets></workbook>)")
                                     .arg(countsFrom1904 ? "1" : "false", names)
                                     .toUtf8();
    members["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + links + "</Relationships>").toUtf8();
    members["xl/sharedStrings.xml"] = ("<sst>" + draft.strings + "</sst>").toUtf8();
    members["xl/styles.xml"] = draft.styles();
    return zipped(members);
}

} // namespace wayglass
