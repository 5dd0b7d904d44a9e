#include "core/privacy/exporter.h"

#include "core/base/ensure.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/model/rows.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

Exporter::Exporter(Disclosure disclosure, const EntryInfo& entry, qsizetype selectedPeople)
    : m_disclosure(std::move(disclosure)), m_smallestGroup(m_disclosure.smallestExportedGroup(entry)),
      m_selectedPeople(selectedPeople) {}

int Exporter::smallestGroupIn(const Table& table) const {
    ensure(table.schema != nullptr, "only a table with a schema is exported");
    const bool areFewSelected = m_selectedPeople > 0 && m_selectedPeople < m_smallestGroup;
    const bool isAboutThem = areFewSelected && table.schema->grain() == Grain::AggregateOfSelection;
    return table.schema->isAggregate() && !isAboutThem && m_smallestGroup > 1 ? m_smallestGroup : 0;
}

std::vector<Row> Exporter::showable(const Table& whole, std::vector<Row> rows) const {
    if (whole.schema == &dataSchema.sensitive && !m_disclosure.revealsIdentities())
        throw UsageError(
            Tr::tr("Records at sensitive places are exported only with real identities shown (--reveal)."));
    if (const int smallest = smallestGroupIn(whole); smallest > 0) {
        const std::vector<bool> isShown = showableRows(whole, smallest);
        std::erase_if(rows, [&](Row row) { return !isShown[row]; });
    }
    return rows;
}

bool Exporter::isShowable(const Table& table, const Column& column) const {
    return m_disclosure.revealsIdentities() || roleOf(table, column) != FieldRole::Note;
}

Table Exporter::withoutSmallGroups(const Table& whole) const {
    return takeRows(whole, showable(whole, indicesBelow(whole.rowCount())));
}

Table Exporter::exported(const Table& whole, const std::vector<Row>& rows, const Progress& progress) const {
    const std::vector<Row> shown = showable(whole, rows);
    const auto isWithheld = [&](const Column& column) { return !isShowable(whole, whole[column.name]); };
    // A log is large, and is not copied once more for nothing.
    if (shown.size() == whole.rowCount() && std::ranges::is_sorted(shown) &&
        std::ranges::none_of(whole.columns, isWithheld))
        return m_disclosure.shown(whole, progress);
    Table part = takeRows(whole, shown, progress.part(0, 0.5));
    std::erase_if(part.columns, isWithheld);
    return m_disclosure.shown(part, progress.part(0.5, 1));
}

Table Exporter::exported(const Table& whole, const Progress& progress) const {
    return exported(whole, indicesBelow(whole.rowCount()), progress);
}

QString Exporter::withheldNote() const {
    return Tr::tr("Whatever stands for fewer than %1 people is withheld.").arg(m_smallestGroup);
}

} // namespace wayglass
