#pragma once

#include "core/io/records/label_pool.h"
#include "core/io/records/layout.h"
#include "core/io/sheet/sheet.h"
#include "core/io/values/coordinates.h"

namespace wayglass {

/// How one sheet's cells become values.
struct Reading {
    Layout layout;
    Clock clock;
    DateOrder dateOrder = DateOrder::Unknown;
    QString coordinates;
    /// The person where no column names one.
    QString person;
};

/// Turns parts of a sheet into typed columns, a column at a time. The reading and the pool must outlive it.
class RecordBuilder {
public:
    RecordBuilder(const Reading& reading, LabelPool& labels);

    void build(const SheetRows& rows);

    /// The good rows of the last part. Their labels are in the pool.
    const Table& records() const { return m_records; }

    /// For each row of the last part.
    const std::vector<Flaw>& flaws() const { return m_flaws; }

    bool usedClock() const { return m_starts.usedClock() || m_ends.usedClock(); }

private:
    /// Fills the record column of the same position.
    struct Slot {
        /// Nothing for a roster's free columns.
        std::optional<Role> role;
        int source = Layout::none;
        /// What takes the header's unit to the stored one.
        double unit = 1;
    };

    void addSlot(const QString& name, ColumnType type, std::optional<Role> role, int source);
    Column* columnOf(Role role);
    /// Calls `read(row)`, which returns a Flaw, for the rows that have none so far.
    template <class Read>
    void forSoundRows(const Read& read);

    Flaw checkShape(const SheetRows& rows, std::size_t row) const;
    void readTimes(const SheetRows& rows);
    void readEnds(const SheetRows& rows, const std::vector<Instant>& starts);
    Flaw readUnusualTime(const SheetRows& rows, std::size_t row, Role role, Instant notBefore, Instant& time);
    void readPositions(const SheetRows& rows);
    Flaw readUnusualPosition(const SheetRows& rows, std::size_t row, LatLon& position) const;
    void readNumbers(const SheetRows& rows, std::size_t index);
    void readEvents(const SheetRows& rows, LabelIndex& known);
    void readLabels(const SheetRows& rows, std::size_t index, LabelIndex& known);
    Code learnLabel(std::size_t index, std::string_view text);
    Flaw checkUnlabelled(const SheetRows& rows, std::size_t row, std::optional<Role> role, Code code);

    const Layout& m_layout;
    LabelPool& m_labels;
    TimeReader m_starts;
    TimeReader m_ends;
    CoordinateSystem m_coordinates;
    std::string m_person;
    std::string m_firstHeader;
    double m_durationUnit;
    std::vector<Slot> m_slots;
    Table m_records{.name = "records"};
    std::vector<Flaw> m_flaws;
};

} // namespace wayglass
