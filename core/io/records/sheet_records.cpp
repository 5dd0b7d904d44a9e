#include "core/io/records/sheet_records.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostRows = 2'000'000'000;

void refuseAmbiguousDurations(const Sheet& sheet, const Layout& layout) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}\.\d{3}$)");
    QStringList dotted;
    for (const QStringList& row : std::span(sheet.head()).subspan(layout.firstDataRow))
        if (const QString cell = row.value(layout[Role::Duration]); cell.count('.') == 1)
            dotted << cell;
    if (dotted.filter(grouped).size() == dotted.size() &&
        std::ranges::any_of(dotted, std::bind_front(&Sheet::mayGroupByPoint, &sheet)))
        throw Error(Tr::tr("In durations such as \"%1\", the point may mark thousands or decimals. Save the file "
                           "without thousands separators.")
                        .arg(dotted.first()));
}

void readHead(const Sheet& sheet, const Layout& layout, PartReader& reader) {
    SheetRows rows;
    for (const QStringList& row : std::span(sheet.head()).subspan(layout.firstDataRow)) {
        for (const QString& cell : row)
            rows.addCell(rows.keep(cell.toStdString()));
        rows.endRow(std::int64_t(rows.size() + layout.firstDataRow + 1));
    }
    reader.read(rows);
    reader.commit(rows, 0, 1);
}

class DateGatherer : public PartReader {
public:
    DateGatherer(const Layout& layout, DateOrderEvidence& whole) : m_layout(layout), m_whole(whole) {}

    void read(const SheetRows& rows) override {
        m_part = {};
        for (const Role role : {Role::Date, Role::Time, Role::End})
            for (std::size_t row = 0; m_layout.has(role) && row < rows.size(); ++row)
                m_part.add(rows.cell(row, m_layout[role]), m_spellings);
    }

    void commit(const SheetRows& /*rows*/, std::int64_t /*linesBefore*/, double /*fraction*/) override {
        m_whole.merge(m_part);
    }

private:
    const Layout& m_layout;
    DateOrderEvidence& m_whole;
    DateOrderEvidence m_part;
    DateOrderEvidence::Spellings m_spellings;
};

class RecordGatherer : public PartReader {
public:
    RecordGatherer(const Reading& reading, LabelPool& labels, SheetRecords& whole)
        : m_builder(reading, labels), m_whole(whole) {}

    void read(const SheetRows& rows) override { m_builder.build(rows); }

    void commit(const SheetRows& rows, std::int64_t linesBefore, double fraction) override {
        append(m_builder.records(), fraction);
        m_whole.hasLocalTimes |= m_builder.usedClock();
        for (std::size_t row = 0; m_builder.records().rowCount() < rows.size() && row < rows.size(); ++row) {
            if (m_builder.flaws()[row] <= Flaw::RepeatedHeader)
                continue;
            if (m_whole.files.isEmpty() || m_whole.files.constLast() != rows.file)
                m_whole.files << rows.file;
            m_whole.rejections.emplace_back(Code(m_whole.files.size() - 1), m_builder.flaws()[row],
                                            linesBefore + rows.mark(row).line);
        }
    }

private:
    void append(const Table& part, double fraction) {
        Table& whole = m_whole.records;
        if (whole.columns.empty()) {
            whole = part;
            return;
        }
        const std::size_t rows = whole.rowCount() + part.rowCount();
        if (rows > mostRows)
            throw Error(Tr::tr("A data set can have %1 rows at most.").arg(countText(mostRows)));
        // Room that is never written costs no memory, while running out of it costs a copy.
        const auto expected = std::size_t(1.5 * double(rows) / std::max(fraction, 0.01));
        for (std::size_t index = 0; index < part.columns.size(); ++index)
            part.columns[index].withValues([&](auto values) {
                auto& target = whole.columns[index].*values;
                if (target.capacity() < rows)
                    target.reserve(expected);
                target.insert(target.end(), (part.columns[index].*values).begin(), (part.columns[index].*values).end());
            });
    }

    RecordBuilder m_builder;
    SheetRecords& m_whole;
};

} // namespace

bool dependsOnDateOrder(const Sheet& sheet, const Layout& layout) {
    DateOrderEvidence evidence;
    DateGatherer gatherer(layout, evidence);
    readHead(sheet, layout, gatherer);
    return evidence.isNeeded();
}

Reading planReading(const Sheet& sheet, const Layout& layout, const ImportOptions& options, const Clock& clock,
                    const Progress& progress) {
    if (!layout.problem.isEmpty())
        throw Error(layout.problem);
    refuseAmbiguousDurations(sheet, layout);
    Reading reading{layout, clock, options.dateOrder, options.coordinates};
    if (options.dateOrder == DateOrder::Unknown && dependsOnDateOrder(sheet, layout)) {
        // The whole file is asked, because its first rows may all fall before the 13th.
        DateOrderEvidence evidence;
        sheet.read(layout.firstDataRow, [&] { return std::make_unique<DateGatherer>(layout, evidence); }, progress);
        reading.dateOrder = evidence.order();
    }
    return reading;
}

SheetRecords readRecords(const Sheet& sheet, const Reading& reading, const Progress& progress) {
    SheetRecords whole;
    LabelPool labels;
    sheet.read(
        reading.layout.firstDataRow, [&] { return std::make_unique<RecordGatherer>(reading, labels, whole); },
        progress);
    labels.label(whole.records);
    return whole;
}

SheetRecords readHeadRecords(const Sheet& sheet, const Reading& reading) {
    SheetRecords head;
    LabelPool labels;
    RecordGatherer gatherer(reading, labels, head);
    readHead(sheet, reading.layout, gatherer);
    labels.label(head.records);
    return head;
}

void refuseIfMostlyBad(const SheetRecords& read) {
    const std::size_t kept = read.records.rowCount();
    if (kept == 0 && read.rejections.empty())
        throw Error(Tr::tr("The file has a header but no rows."));
    if (read.rejections.size() <= kept)
        return;
    std::map<Flaw, int> counts;
    for (const SheetRecords::Rejection& rejection : read.rejections)
        ++counts[rejection.flaw];
    const Flaw commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    QString message =
        Tr::tr("%1 of %2 rows cannot be used. Most often, as on line %3: %4.")
            .arg(countText(qint64(read.rejections.size())), countText(qint64(read.rejections.size() + kept)),
                 QString::number(std::ranges::find(read.rejections, commonest, &SheetRecords::Rejection::flaw)->line),
                 describeFlaw(commonest));
    if (commonest == Flaw::Projected)
        message += ' ' + Tr::tr("Name their coordinate system (--coordinates EPSG:CODE).");
    else if (commonest == Flaw::Swapped || commonest == Flaw::OutsideSystem)
        message += ' ' + Tr::tr("Check which column is the latitude and which the longitude (--column).");
    throw Error(message);
}

} // namespace wayglass
