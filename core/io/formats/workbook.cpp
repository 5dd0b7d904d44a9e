#include "core/io/formats/workbook.h"

#include "core/base/error.h"
#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/io/formats/cell_format.h"
#include "core/io/formats/xml.h"
#include "core/io/sheet/text_stream.h"

#include <QRegularExpression>

#include <charconv>
#include <map>

namespace wayglass {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

const InputFile* memberCalled(const std::vector<InputFile>& members, const QString& path) {
    const auto found = std::ranges::find_if(
        members, [&](const InputFile& member) { return member.name().endsWith('/' + path, Qt::CaseInsensitive); });
    return found == members.end() ? nullptr : &*found;
}

/// One of a workbook's smaller members, parsed whole. Empty if there is no such member.
struct WorkbookPart {
    WorkbookPart(const std::vector<InputFile>& members, const QString& path) {
        if (const InputFile* file = memberCalled(members, path))
            text = readWholeText(*file, "UTF-8", {});
        parseXml(document, text.data(), text.size());
    }

    std::string text;
    pugi::xml_document document;
};

std::vector<std::pair<QString, InputFile>> worksheetsOf(const std::vector<InputFile>& members) {
    const WorkbookPart book(members, "xl/workbook.xml");
    const WorkbookPart links(members, "xl/_rels/workbook.xml.rels");
    std::vector<std::pair<QString, InputFile>> sheets;
    for (const pugi::xml_node sheet : descendantCalled(book.document, "sheets")) {
        const pugi::xml_attribute id = sheet.find_attribute(
            [](pugi::xml_attribute each) { return std::string_view(each.name()).ends_with(":id"); });
        const pugi::xml_node link = links.document.document_element().find_child_by_attribute("Id", id.value());
        const InputFile* file =
            memberCalled(members, QString::fromUtf8(link.attribute("Target").value()).section('/', -2));
        if (file && std::string_view(link.attribute("Type").value()).ends_with("/worksheet") &&
            !std::string_view(sheet.attribute("state").value()).ends_with("idden"))
            sheets.emplace_back(QString::fromUtf8(sheet.attribute("name").value()), *file);
    }
    if (sheets.empty())
        throw Error(Tr::tr("The file is empty."));
    return sheets;
}

/// The text of a string element, whose runs may be formatted differently. Its phonetic guide is left out.
std::string_view richText(pugi::xml_node element, std::string& buffer) {
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    if (const pugi::xml_node only = element.first_child(); !only.next_sibling() && localName(only) == "t")
        if (const std::string_view plain = only.text().get(); !plain.contains("_x"))
            return plain;
    QString text;
    for (const pugi::xml_node run : element)
        if (localName(run) != "rPh")
            text += QString::fromUtf8((localName(run) == "t" ? run : childCalled(run, "t")).text().get());
    for (auto match = escape.match(text); match.hasMatch(); match = escape.match(text, match.capturedStart() + 1))
        text.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    return buffer = text.toStdString();
}

/// Where the tag starts whose local name stands at `name`, if it opens or closes an element as asked.
std::size_t tagStart(std::string_view xml, std::size_t name, std::string_view opening) {
    const std::size_t start = xml.find_last_of("<> \"", name);
    if (start == nowhere || xml[start] != '<' || (xml[start + 1] == '/') != opening.ends_with('/'))
        return nowhere;
    return name == start + opening.size() || xml[name - 1] == ':' ? start : nowhere;
}

std::size_t rowStartAt(std::string_view xml, std::size_t name) {
    return name + 3 < xml.size() && std::string_view(" >/").contains(xml[name + 3]) ? tagStart(xml, name, "<")
                                                                                    : nowhere;
}

std::size_t lastRowStart(std::string_view xml) {
    for (std::size_t name = xml.rfind("row"); name != nowhere && name > 0; name = xml.rfind("row", name - 1))
        if (const std::size_t start = rowStartAt(xml, name); start != nowhere)
            return start;
    return 0;
}

/// Cuts a part down to its rows, so that it can be parsed by itself.
void keepRows(SheetPart& part) {
    const std::string_view xml = part.text;
    std::size_t end = nowhere;
    for (std::size_t name = xml.find("Data>"); name != nowhere && end == nowhere; name = xml.find("Data>", name + 1))
        if (name > 5 && xml.substr(name - 5).starts_with("sheet"))
            end = tagStart(xml, name - 5, "</");
    std::size_t begin = nowhere;
    for (std::size_t name = xml.find("row"); name < end && begin == nowhere; name = xml.find("row", name + 1))
        begin = rowStartAt(xml, name);
    part.isLast |= end != nowhere;
    part.text.resize(std::min(end, xml.size()));
    part.text.erase(0, begin);
}

class Worksheet : public Sheet {
public:
    Worksheet(const std::vector<InputFile>& members, InputFile file) : m_file(std::move(file)) {
        const WorkbookPart book(members, "xl/workbook.xml");
        m_countsFrom1904 = descendantCalled(book.document, "workbookPr").attribute("date1904").as_bool();
        const WorkbookPart styles(members, "xl/styles.xml");
        std::map<int, std::string_view> codes;
        for (const pugi::xml_node format : descendantCalled(styles.document, "numFmts"))
            codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
        for (const pugi::xml_node style : descendantCalled(styles.document, "cellXfs"))
            m_formats.emplace_back(style.attribute("numFmtId").as_int(), codes[style.attribute("numFmtId").as_int()]);
        const WorkbookPart strings(members, "xl/sharedStrings.xml");
        std::string buffer;
        for (const pugi::xml_node string : strings.document.document_element()) {
            const std::string_view text = trimmed(richText(string, buffer));
            m_strings.items.insert(m_strings.items.end(), text.begin(), text.end());
            m_strings.closeList();
        }
    }

    /// Only text keeps a trailing zero.
    bool mayGroupByPoint(const QString& number) const override { return number.endsWith('0'); }

protected:
    PartSource open() const override {
        return [stream = TextStream(m_file, "UTF-8", lastRowStart)](SheetPart& part) mutable {
            stream.next(part);
            keepRows(part);
        };
    }

    void split(SheetPart& part, SheetRows& rows) const override {
        pugi::xml_document document;
        parseXml(document, part.text.data(), part.text.size());
        std::string buffer;
        for (const pugi::xml_node row : document) {
            std::size_t width = 0;
            for (const pugi::xml_node cell : row) {
                std::size_t column = 0;
                std::string_view text = readCell(cell, column, buffer);
                if (text.empty() && column > 0)
                    continue;
                if (column > mostColumns)
                    refuseOversizedRow();
                for (++width; width < column; ++width)
                    rows.addCell({});
                const bool isInBuffer = text.data() >= buffer.data() && text.data() <= buffer.data() + buffer.size();
                rows.addCell(isInBuffer ? rows.keep(text) : text);
            }
            const pugi::xml_attribute number = row.attribute("r");
            rows.endRow(number ? number.as_llong() % INT32_MAX : ++rows.lineCount);
        }
    }

private:
    /// Sets `column`, from 1, if the cell names it.
    std::string_view readCell(pugi::xml_node cell, std::size_t& column, std::string& buffer) const {
        std::string_view type;
        std::size_t style = 0;
        for (pugi::xml_attribute attribute = cell.first_attribute(); attribute;
             attribute = attribute.next_attribute()) {
            const char* name = attribute.name();
            if (name[0] == 'r')
                for (const char* letter = attribute.value(); *letter >= 'A' && column <= mostColumns; ++letter)
                    column = column * 26 + (*letter & 31);
            else if (name[0] == 't')
                type = attribute.value();
            else if (name[0] == 's')
                style = attribute.as_uint();
        }
        if (type == "inlineStr")
            return trimmed(richText(childCalled(cell, "is"), buffer));
        const std::string_view stored = trimmed(childCalled(cell, "v").text().get());
        if (stored.empty() || !(type.empty() || type == "n" || type == "s"))
            return stored;
        if (type != "s")
            return (style < m_formats.size() ? m_formats[style] : CellFormat()).spell(stored, m_countsFrom1904, buffer);
        std::size_t index = SIZE_MAX;
        std::from_chars(std::to_address(stored.begin()), std::to_address(stored.end()), index);
        if (index >= m_strings.size())
            throw Error(Tr::tr("The file is damaged or cut off."));
        return std::string_view(m_strings[index]);
    }

    InputFile m_file;
    bool m_countsFrom1904 = false;
    std::vector<CellFormat> m_formats;
    Ragged<char> m_strings;
};

} // namespace

bool isWorkbook(const std::vector<InputFile>& members) {
    return memberCalled(members, "xl/workbook.xml") != nullptr;
}

QStringList sheetNamesOf(const std::vector<InputFile>& members) {
    QStringList names;
    for (const auto& [name, file] : worksheetsOf(members))
        names << name;
    return names;
}

std::unique_ptr<Sheet> openWorksheet(const InputFile& workbook, const QString& name) {
    const std::vector<InputFile> members = workbook.unzip();
    for (const auto& [each, file] : worksheetsOf(members))
        if (each == name)
            return std::make_unique<Worksheet>(members, file);
    throw Error(Tr::tr("The file is damaged or cut off."));
}

} // namespace wayglass
