#include "core/io/export/xlsx_writer.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/export/memory_file.h"
#include "core/io/gdal_scope.h"

#include <QRegularExpression>

#include <cpl_conv.h>

namespace wayglass {

namespace {

constexpr std::size_t mostSpreadsheetRows = 1'048'575;

std::string xmlText(const QString& text) {
    // XML cannot hold control characters, so spreadsheets write them as _x0001_.
    static const QRegularExpression special(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[[:xdigit:]]{4}_))");
    QString escaped = text.toHtmlEscaped();
    for (qsizetype at = escaped.indexOf(special); at >= 0; at = escaped.indexOf(special, at + 7))
        escaped.replace(at, 1, QString::asprintf("_x%04X_", escaped.at(at).unicode()));
    return escaped.toStdString();
}

std::string columnLetters(std::size_t column) {
    return (column >= 26 ? columnLetters(column / 26 - 1) : std::string()) + char('A' + column % 26);
}

/// A workbook of one sheet, but for that sheet.
std::vector<std::pair<const char*, QString>> fixedParts(const QString& sheetName) {
    const QString schemas = "http://schemas.openxmlformats.org";
    const QString links = QString(R"(<Relationships xmlns="%1/package/2006/relationships"><Relationship Id="rId1" )"
                                  R"(Type="%1/officeDocument/2006/relationships/%2" Target="%3"/></Relationships>)");
    return {{"[Content_Types].xml",
             QString(R"(<Types xmlns="%1/package/2006/content-types"><Default Extension="rels" )"
                     R"(ContentType="%2-package.relationships+xml"/><Override PartName="/xl/workbook.xml" )"
                     R"(ContentType="%2-officedocument.spreadsheetml.sheet.main+xml"/><Override )"
                     R"(PartName="/xl/worksheets/sheet1.xml" )"
                     R"(ContentType="%2-officedocument.spreadsheetml.worksheet+xml"/></Types>)")
                 .arg(schemas, "application/vnd.openxmlformats")},
            {"_rels/.rels", links.arg(schemas, "officeDocument", "xl/workbook.xml")},
            {"xl/_rels/workbook.xml.rels", links.arg(schemas, "worksheet", "worksheets/sheet1.xml")},
            {"xl/workbook.xml",
             QString(R"(<workbook xmlns="%1/spreadsheetml/2006/main" xmlns:r="%1/officeDocument/2006/relationships">)"
                     R"(<sheets><sheet name="%2" sheetId="1" r:id="rId1"/></sheets></workbook>)")
                 .arg(schemas, sheetName.left(31).toHtmlEscaped())}};
}

void writeWorksheet(const Table& table, const Clock& clock, const WriteText& write, const Progress& progress) {
    // The header stays in view, and the columns are wide enough for a time.
    write(
        R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews>)"
        R"(<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
        R"(</sheetView></sheetViews><sheetFormatPr defaultColWidth="25" defaultRowHeight="15"/><sheetData><row r="1">)");
    std::vector<std::string> openings;
    for (const Column& column : table.columns) {
        openings.push_back("<c r=\"" + columnLetters(openings.size()));
        write(openings.back() + R"(1" t="inlineStr"><is><t>)" + xmlText(column.name) + "</t></is></c>");
    }
    write("</row>");
    const CellSpeller cells(table, clock, xmlText);
    const auto appendRow = [&](std::string& out, std::size_t row) {
        const std::string number = std::to_string(row + 2);
        out.append("<row r=\"").append(number).append("\">");
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].isMissing(row))
                continue;
            const bool isText = table.columns[column].type >= ColumnType::Time;
            out.append(openings[column]).append(number).append(isText ? R"(" t="inlineStr"><is><t>)" : "\"><v>");
            cells.append(out, column, row);
            out += isText ? "</t></is></c>" : "</v></c>";
        }
        out += "</row>";
    };
    writeRows(table.rowCount(), appendRow, write, progress);
    write("</sheetData></worksheet>");
}

} // namespace

void writeXlsx(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress) {
    if (table.rowCount() > mostSpreadsheetRows)
        throw Error(Tr::tr("A spreadsheet holds at most %1 rows. Write this table as CSV.")
                        .arg(countText(mostSpreadsheetRows)));
    const GdalScope gdal;
    const QString failure = Tr::tr("Cannot write the table: %1").arg(QString());
    const CPLConfigOptionSetter allCores("GDAL_NUM_THREADS", "ALL_CPUS", false);
    const MemoryFile file("xlsx");
    std::unique_ptr<void, decltype(&CPLCloseZip)> zip(CPLCreateZip(file.location().constData(), nullptr), CPLCloseZip);
    const auto write = [&](std::string_view text) {
        GdalScope::require(CPLWriteFileInZip(zip.get(), text.data(), int(text.size())) == CE_None, failure);
    };
    const auto addMember = [&](const char* name, const std::function<void()>& fill) {
        constexpr std::array<const char*, 2> options{"ZIP64=NO", nullptr};
        GdalScope::require(CPLCreateFileInZip(zip.get(), name, const_cast<char**>(options.data())) == CE_None, failure);
        write(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)");
        fill();
        GdalScope::require(CPLCloseFileInZip(zip.get()) == CE_None, failure);
    };
    for (const auto& [name, content] : fixedParts(table.name))
        addMember(name, [&] { write(content.toStdString()); });
    addMember("xl/worksheets/sheet1.xml", [&] { writeWorksheet(table, clock, write, progress); });
    GdalScope::require(CPLCloseZip(zip.release()) == CE_None, failure);
    file.copyTo(out);
}

} // namespace wayglass
