#include "core/io/records/record_builder.h"

#include "core/io/values/values.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

constexpr Code roundedCode = noCode - 1;
constexpr Code garbledCode = noCode - 2;
constexpr double longestDurationSeconds = 1e9;

double unitOf(Role role, const QString& header) {
    if (role == Role::Altitude)
        return metresPerUnitOf(header);
    if (role >= Role::AccelerationX && role <= Role::AccelerationZ)
        return accelerationUnitOf(header);
    return role >= Role::RotationX && role <= Role::RotationZ ? rotationUnitOf(header) : 1;
}

} // namespace

RecordBuilder::RecordBuilder(const Reading& reading, LabelPool& labels)
    : m_layout(reading.layout), m_labels(labels), m_starts(reading.clock, reading.dateOrder),
      m_ends(reading.clock, reading.dateOrder), m_coordinates(reading.coordinates),
      m_person(reading.person.toStdString()),
      m_firstHeader(m_layout.hasHeader ? m_layout.headers.constFirst().toStdString() : ""),
      m_durationUnit(secondsPerUnitOf(m_layout.header(Role::Duration)).value_or(1)) {
    const Layout& layout = m_layout;
    m_records.bulk = hasTimes(layout.kind) || layout.kind == Kind::Map;
    const bool storesEnd = findField(layout.kind, Role::End) != nullptr;
    for (const Field& field : fieldsOf(layout.kind)) {
        if (field.role == Role::Date || (field.role == Role::Duration && storesEnd))
            continue;
        if (field.role == Role::Person)
            addSlot(field.name, ColumnType::Person, field.role,
                    layout.has(Role::Person) ? layout[Role::Person] : layout[Role::Device]);
        else if (layout.has(field.role) || (field.role == Role::End && layout.has(Role::Duration)))
            addSlot(field.name, columnTypeOf(field.role), field.role, layout[field.role]);
    }
    for (int column = 0; layout.kind == Kind::Roster && column < layout.headers.size(); ++column)
        if (!layout.uses(column) && !layout.headers[column].isEmpty())
            addSlot(layout.headers[column], ColumnType::Text, std::nullopt, column);
}

void RecordBuilder::addSlot(const QString& name, ColumnType type, std::optional<Role> role, int source) {
    // SQL takes names that differ only in case for the same.
    QString unique = QString(name).remove(QChar(0));
    const auto isTaken = [&](const Column& column) { return column.name.compare(unique, Qt::CaseInsensitive) == 0; };
    while (std::ranges::any_of(m_records.columns, isTaken))
        unique += '_';
    m_records.add(Column{.name = unique, .type = type});
    m_slots.emplace_back(role, source, role ? unitOf(*role, m_layout.header(*role)) : 1);
}

Column* RecordBuilder::columnOf(Role role) {
    const auto found = std::ranges::find(m_slots, role, &Slot::role);
    return found == m_slots.end() ? nullptr : &m_records.columns[found - m_slots.begin()];
}

template <class Read>
void RecordBuilder::forSoundRows(const Read& read) {
    const std::span<Flaw> flaws = m_flaws;
    for (std::size_t row = 0; row < flaws.size(); ++row)
        if (flaws[row] == Flaw::None) [[likely]]
            flaws[row] = read(row);
}

void RecordBuilder::build(const SheetRows& rows) {
    m_flaws.assign(rows.size(), Flaw::None);
    for (Column& column : m_records.columns)
        column.withValues([&](auto values) { (column.*values).resize(rows.size()); });
    const auto width = std::size_t(m_layout.headers.size());
    forSoundRows([&](std::size_t row) {
        const SheetRows::Mark& mark = rows.mark(row);
        const bool isUsual = mark.width == width && mark.flaw == Flaw::None && m_records.bulk;
        return isUsual && !sameText(rows.cell(row, 0), m_firstHeader) ? Flaw::None : checkShape(rows, row);
    });
    if (m_layout.has(Role::Time))
        readTimes(rows);
    if (m_layout.has(Role::Lat))
        readPositions(rows);
    const std::shared_ptr<LabelPool::Indexes> indexes = m_labels.borrow();
    indexes->resize(m_slots.size());
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        const std::optional<Role> role = m_slots[index].role;
        if (m_records.columns[index].isCoded())
            readLabels(rows, index, (*indexes)[index]);
        else if (role == Role::Event)
            readEvents(rows, (*indexes)[index]);
        else if (role > Role::Lon)
            readNumbers(rows, index);
    }
    std::vector<Row> flawed;
    for (Row row = 0; row < m_flaws.size(); ++row)
        if (m_flaws[row] != Flaw::None)
            flawed.push_back(row);
    for (Column& column : m_records.columns)
        removeRows(column, flawed);
}

Flaw RecordBuilder::checkShape(const SheetRows& rows, std::size_t row) const {
    const auto cells = rows.cells(row);
    const auto width = std::size_t(m_layout.headers.size());
    if (m_layout.hasHeader && cells.front() == m_firstHeader &&
        std::ranges::equal(cells, m_layout.headers, {}, {}, &QString::toStdString))
        return Flaw::RepeatedHeader;
    if (rows.mark(row).flaw != Flaw::None)
        return rows.mark(row).flaw;
    if (rows.mark(row).endsAbruptly && cells.size() < width && !m_layout.headers[qsizetype(cells.size())].isEmpty())
        return Flaw::CutOff;
    // Where only an id is needed, nothing else would tell these from data.
    static constexpr std::array<std::string_view, 6> totals{"Total", "total", "TOTAL", "Sum", "合计", "总计"};
    if (!m_records.bulk && ((cells.size() == 1 && width > 1) || std::ranges::contains(totals, cells.front())))
        return Flaw::NoRecord;
    const bool overflows = cells.size() > width && !std::ranges::all_of(cells.subspan(width), &std::string_view::empty);
    return overflows ? Flaw::ExtraCells : Flaw::None;
}

void RecordBuilder::readTimes(const SheetRows& rows) {
    std::vector<Instant>& starts = columnOf(Role::Time)->integers;
    const int source = m_layout[Role::Time];
    if (const double unit = m_layout.elapsedUnitSeconds; unit > 0)
        return forSoundRows([&](std::size_t row) {
            const double seconds = readNumber(rows.cell(row, source)).value_or(notANumber) * unit;
            if (!(std::abs(seconds) < longestDurationSeconds / 2))
                return Flaw::BadTime;
            starts[row] = undatedStart + std::llround(seconds * microsPerSecond);
            return Flaw::None;
        });
    const bool isWhole = !m_layout.has(Role::Date);
    forSoundRows([&](std::size_t row) {
        return isWhole && m_starts.read(rows.cell(row, source), INT64_MIN, starts[row])
                   ? Flaw::None
                   : readUnusualTime(rows, row, Role::Time, INT64_MIN, starts[row]);
    });
    if (m_layout.has(Role::End) || m_layout.has(Role::Duration))
        readEnds(rows, starts);
}

void RecordBuilder::readEnds(const SheetRows& rows, const std::vector<Instant>& starts) {
    Column* const ends = columnOf(Role::End);
    Column* const durations = columnOf(Role::Duration);
    const bool isWhole = !m_layout.has(Role::Date);
    forSoundRows([&](std::size_t row) {
        Instant end = noInteger;
        double seconds = notANumber;
        if (const std::string_view text = rows.cell(row, m_layout[Role::End]); !isUnknown(text)) {
            if (!isWhole || !m_ends.read(text, starts[row], end))
                if (const Flaw flaw = readUnusualTime(rows, row, Role::End, starts[row], end); flaw != Flaw::None)
                    return flaw;
        }
        if (const std::string_view text = rows.cell(row, m_layout[Role::Duration]);
            end == noInteger && !isUnknown(text)) {
            seconds = readDuration(text, m_durationUnit).value_or(notANumber);
            if (!(std::abs(seconds) < longestDurationSeconds))
                return Flaw::BadDuration;
            end = starts[row] + std::llround(seconds * microsPerSecond);
        }
        ends ? void(ends->integers[row] = end) : void(durations->reals[row] = seconds);
        return end != noInteger && end < starts[row] ? Flaw::EndBeforeStart : Flaw::None;
    });
}

/// Joins a time of day to its date, or says what is wrong.
Flaw RecordBuilder::readUnusualTime(const SheetRows& rows, std::size_t row, Role role, Instant notBefore,
                                    Instant& time) {
    TimeReader& reader = role == Role::End ? m_ends : m_starts;
    const std::string_view text = rows.cell(row, m_layout[role]);
    if (isUnknown(text))
        return Flaw::NoTime;
    if (m_layout.has(Role::Date)) {
        thread_local std::string joined;
        // A spreadsheet may give the date a midnight.
        std::string_view date = rows.cell(row, m_layout[Role::Date]);
        date.remove_suffix(date.ends_with("00:00:00") && date.size() > 9 ? 9 : 0);
        if (reader.read(joined.assign(date).append(" ").append(text), notBefore, time)) {
            // An end that is only a time of day may lie past midnight.
            time += time < notBefore ? microsPerDay : 0;
            return Flaw::None;
        }
        if (reader.read(text, notBefore, time))
            return Flaw::None;
    }
    // Databases and controllers write the end of an open session as zero.
    if (role == Role::End && text.find_first_not_of("0-/: ") == std::string_view::npos) {
        time = noInteger;
        return Flaw::None;
    }
    return reader.isOutOfRange(text) ? Flaw::TimeOutOfRange : Flaw::BadTime;
}

void RecordBuilder::readPositions(const SheetRows& rows) {
    double* const lats = columnOf(Role::Lat)->reals.data();
    double* const lons = columnOf(Role::Lon)->reals.data();
    const int latSource = m_layout[Role::Lat];
    const int lonSource = m_layout[Role::Lon];
    const bool isWgs84 = m_coordinates.isWgs84();
    forSoundRows([&](std::size_t row) {
        LatLon position{numberOrNan(rows.cell(row, latSource)), numberOrNan(rows.cell(row, lonSource))};
        const bool isUsual =
            isWgs84 && std::abs(position.lat) <= 90 && std::abs(position.lon) <= 180 && position.lat != 0;
        const Flaw flaw = isUsual ? Flaw::None : readUnusualPosition(rows, row, position);
        lats[row] = position.lat;
        lons[row] = position.lon;
        return flaw;
    });
}

Flaw RecordBuilder::readUnusualPosition(const SheetRows& rows, std::size_t row, LatLon& position) const {
    position = {};
    const std::string_view latText = rows.cell(row, m_layout[Role::Lat]);
    const std::string_view lonText = rows.cell(row, m_layout[Role::Lon]);
    if (isUnknown(latText) || isUnknown(lonText))
        return isUnknown(rows.cell(row, m_layout[Role::Place])) ? Flaw::NoPosition : Flaw::None;
    const auto lat = readDegrees(latText);
    const auto lon = readDegrees(lonText);
    if (!lat || !lon)
        return Flaw::BadNumber;
    if (*lat == 0 && *lon == 0 && m_layout.kind != Kind::Map)
        return m_layout.kind == Kind::Places ? Flaw::None : Flaw::NullIsland;
    if (!m_coordinates.isProjected()) {
        if (std::abs(*lat) > 1000 && std::abs(*lon) > 1000)
            return Flaw::Projected;
        if (std::abs(*lat) > 90 || std::abs(*lon) > 180)
            return std::abs(*lat) <= 180 && std::abs(*lon) <= 90 ? Flaw::Swapped : Flaw::OffTheGlobe;
    }
    position = m_coordinates.isWgs84() ? LatLon{*lat, *lon} : m_coordinates.toWgs84(*lat, *lon).value_or(LatLon());
    return position.isKnown() ? Flaw::None : Flaw::OutsideSystem;
}

void RecordBuilder::readNumbers(const SheetRows& rows, std::size_t index) {
    const Slot slot = m_slots[index];
    Column& column = m_records.columns[index];
    const bool isInteger = column.type == ColumnType::Integer;
    const bool isNeeded = isInteger || (slot.role >= Role::AccelerationX && slot.role <= Role::AccelerationZ);
    forSoundRows([&](std::size_t row) {
        const std::string_view text = rows.cell(row, slot.source);
        const double number = numberOrNan(text);
        if (!(std::abs(number) < 1e15) && (isNeeded || !isUnknown(text)))
            return Flaw::BadNumber;
        if (isInteger)
            column.integers[row] = std::llround(number);
        else
            column.reals[row] = slot.unit == 1 ? number : std::rint(number * slot.unit * 1e6) / 1e6 + 0.0;
        return Flaw::None;
    });
}

void RecordBuilder::readEvents(const SheetRows& rows, LabelIndex& known) {
    std::vector<std::int64_t>& events = columnOf(Role::Event)->integers;
    forSoundRows([&](std::size_t row) {
        events[row] = known.find(rows.cell(row, m_layout[Role::Event]),
                                 [](std::string_view word) { return Code(readEvent(word).value_or(-1)); });
        if (events[row] != noCode)
            return Flaw::None;
        // Where sessions and events were imported together, a session has no event.
        events[row] = noInteger;
        return m_layout.has(Role::End) && rows.cell(row, m_layout[Role::Event]).empty() ? Flaw::None : Flaw::BadEvent;
    });
}

void RecordBuilder::readLabels(const SheetRows& rows, std::size_t index, LabelIndex& known) {
    const Slot slot = m_slots[index];
    Code* const codes = m_records.columns[index].codes.data();
    const auto learn = [&](std::string_view text) { return learnLabel(index, text); };
    std::string_view previous = slot.source == Layout::none ? m_person : std::string_view();
    Code code = known.find(previous, learn);
    // Looking back pays where a column runs in long stretches, and only mispredicts branches where it does not.
    const std::size_t middle = rows.size() / 2;
    const auto repeats = [&](std::size_t row) {
        return rows.cell(row, slot.source) == rows.cell(row + 1, slot.source);
    };
    const bool hasStretches = rows.size() < 8 || (repeats(middle - 2) && repeats(middle) && repeats(middle + 2));
    forSoundRows([&](std::size_t row) {
        if (const std::string_view text = rows.cell(row, slot.source);
            slot.source != Layout::none && (!hasStretches || !sameText(text, previous)))
            code = known.find(previous = text, learn);
        codes[row] = code;
        return code < garbledCode ? Flaw::None : checkUnlabelled(rows, row, slot.role, code);
    });
}

Code RecordBuilder::learnLabel(std::size_t index, std::string_view text) {
    const Slot& slot = m_slots[index];
    const bool isId = slot.role && slot.role <= Role::Place;
    if (!QByteArrayView(text).isValidUtf8())
        return garbledCode;
    if (isId && isRoundedId(text))
        return roundedCode;
    const QString label =
        isId ? readId(text, m_layout.has(Role::Device) && slot.source == m_layout[Role::Device]) : readText(text);
    if (isUnknown(label.toStdString()) || (slot.role == Role::MapClass && !mapClassIds().contains(label)))
        return noCode;
    return m_labels.add(index, label);
}

Flaw RecordBuilder::checkUnlabelled(const SheetRows& rows, std::size_t row, std::optional<Role> role, Code code) {
    if (code != noCode)
        return code == roundedCode ? Flaw::RoundedId : Flaw::BadText;
    if (role == Role::Place) {
        const bool hasPosition = m_layout.has(Role::Lat) && !std::isnan(columnOf(Role::Lat)->reals[row]);
        return m_layout.kind == Kind::Checkins && hasPosition ? Flaw::None : Flaw::NoPlace;
    }
    if (role != Role::Person && role != Role::Other)
        return role == Role::MapClass ? Flaw::BadMapClass : Flaw::None;
    // A session of an unknown user is a true record of its device.
    return isUnknown(rows.cell(row, m_layout[Role::Device])) ? Flaw::NoId : Flaw::None;
}

} // namespace wayglass
