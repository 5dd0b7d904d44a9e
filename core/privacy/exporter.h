#pragma once

#include "core/privacy/disclosure.h"

namespace wayglass {

/// The rules for what leaves of one entry, whether to a file, the clipboard or a report. They follow from the schema of
/// each table, stored or derived. A plain value.
class Exporter {
public:
    /// `selectedPeople` counts those whom the entry has.
    Exporter(Disclosure disclosure, const EntryInfo& entry, qsizetype selectedPeople = 0);

    /// The fewest people that a row of this table may stand for; 0 if the rule does not hold for it.
    int smallestGroupIn(const Table& table) const;
    /// Those of `rows` that may leave. They are judged within the whole table, so a search frees none.
    std::vector<Row> showable(const Table& whole, std::vector<Row> rows) const;
    bool isShowable(const Table& table, const Column& column) const;

    /// For a painter, which names people itself.
    Table withoutSmallGroups(const Table& whole) const;
    /// What is written of some rows: those that may leave, under pseudonyms and without notes.
    Table exported(const Table& whole, const std::vector<Row>& rows, const Progress& progress = {}) const;
    Table exported(const Table& whole, const Progress& progress = {}) const;

    QString withheldNote() const;

private:
    Disclosure m_disclosure;
    int m_smallestGroup;
    qsizetype m_selectedPeople;
};

} // namespace wayglass
