#include "core/io/export/table_writer.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "core/io/export/gdal_writer.h"
#include "core/io/export/xlsx_writer.h"
#include "core/io/values/values.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace wayglass {

namespace {

std::string jsonText(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

/// GDAL would be far slower, and round the last digit away.
void writeGeoJsonPoints(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress) {
    const CellSpeller cells(table, clock, jsonText);
    const Positions positions(table);
    const std::size_t lat = table.find("lat") - table.columns.data();
    const std::size_t lon = table.find("lon") - table.columns.data();
    std::vector<std::string> keys;
    for (const Column& column : table.columns)
        keys.push_back((keys.empty() ? "" : ",") + jsonText(column.name) + ':');
    const auto appendRow = [&](std::string& text, std::size_t row) {
        text.append(row == 0 ? "\n" : ",\n").append(R"({"type":"Feature","properties":{)");
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Column& column = table.columns[index];
            const char* const quote = column.type == ColumnType::Time ? "\"" : "";
            text += keys[index];
            if (column.isMissing(row) || (column.type == ColumnType::Real && std::isinf(column.reals[row]))) {
                text += "null";
                continue;
            }
            cells.append(text += quote, index, row);
            text += quote;
        }
        if (!positions[row].isKnown())
            return void(text += R"(},"geometry":null})");
        cells.append(text += R"(},"geometry":{"type":"Point","coordinates":[)", lon, row);
        cells.append(text += ',', lat, row);
        text += "]}}";
    };
    const WriteText write = writerTo(out);
    write(R"({"type":"FeatureCollection","name":)" + jsonText(table.name) + R"(,"features":[)");
    writeRows(table.rowCount(), appendRow, write, progress);
    write("\n]}\n");
}

bool isEdgeList(const Table& table) {
    return table.columns.size() >= 2 && table.columns[0].type == ColumnType::Person &&
           table.columns[1].type == ColumnType::Person;
}

void writeGraphMl(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress) {
    const CellSpeller cells(table, clock, &QString::toStdString);
    QXmlStreamWriter xml(&out);
    const auto open = [&](const char* element,
                          const std::initializer_list<std::pair<const char*, QString>>& attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    const auto attributes = std::span(table.columns).subspan(2);
    for (const Column& column : attributes) {
        const char* type = column.type == ColumnType::Integer ? "long"
                           : column.type == ColumnType::Real  ? "double"
                                                              : "string";
        open("key", {{"id", column.name}, {"for", "edge"}, {"attr.name", column.name}, {"attr.type", type}});
        xml.writeEndElement();
    }
    open("graph", {{"edgedefault", table.find("sender") ? "directed" : "undirected"}});
    QStringList nodes = table.columns[0].labels + table.columns[1].labels;
    nodes.sort();
    nodes.removeDuplicates();
    for (const QString& node : std::as_const(nodes)) {
        open("node", {{"id", node}});
        xml.writeEndElement();
    }
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        progress.check();
        open("edge", {{"source", table.columns[0].label(row)}, {"target", table.columns[1].label(row)}});
        for (const Column& column : attributes) {
            if (column.isMissing(row))
                continue;
            std::string text;
            cells.append(text, &column - table.columns.data(), row);
            open("data", {{"key", column.name}});
            xml.writeCharacters(text);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
}

} // namespace

std::string spreadsheetCell(const QString& text) {
    std::string cell = text.toStdString();
    if (!cell.empty() && std::string_view("=+-@\t\r").contains(cell[0]) && !(cell[0] == '-' && readNumber(cell)))
        cell.insert(0, "'");
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos)
        return cell;
    return '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"';
}

void writeCsv(const Table& table, const Clock& clock, QIODevice& out, const Progress& progress) {
    const WriteText write = writerTo(out);
    for (const Column& column : table.columns)
        write(spreadsheetCell(column.name) + (&column == &table.columns.back() ? '\n' : ','));
    const CellSpeller cells(table, clock, spreadsheetCell);
    const auto appendRow = [&](std::string& text, std::size_t row) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (!table.columns[column].isMissing(row))
                cells.append(text, column, row);
            text += ',';
        }
        text.back() = '\n';
    };
    writeRows(table.rowCount(), appendRow, write, progress);
}

QStringList tableFileEndings(const Table& table) {
    QStringList endings{"csv", "xlsx"};
    if (Positions(table))
        endings << "geojson" << "gpkg";
    if (isEdgeList(table))
        endings << "graphml";
    return endings;
}

void writeTableFile(const Table& table, const Clock& clock, const QString& path, const Progress& progress) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!tableFileEndings(table).contains(ending))
        throw UsageError(Tr::tr("The file's name must end in one of: .%1").arg(tableFileEndings(table).join(" .")));
    writeFile(path, [&](QIODevice& out) {
        if (ending == "csv") {
            // Without the mark, spreadsheets read Chinese text in the system's encoding.
            const auto isAscii = [](const QString& text) { return text.toUtf8().size() == text.size(); };
            if (!std::ranges::all_of(table.columns, [&](const Column& column) {
                    return isAscii(column.name) && std::ranges::all_of(column.labels, isAscii);
                }))
                out.write("\xEF\xBB\xBF");
            writeCsv(table, clock, out, progress);
        } else if (ending == "graphml") {
            writeGraphMl(table, clock, out, progress);
        } else if (ending == "xlsx") {
            writeXlsx(table, clock, out, progress);
        } else if (ending == "geojson" && !isBaseMap(table)) {
            writeGeoJsonPoints(table, clock, out, progress);
        } else {
            writeWithGdal(table, clock, ending, out, progress);
        }
    });
}

} // namespace wayglass
