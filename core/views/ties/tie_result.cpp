#include "core/views/ties/tie_result.h"

#include "core/base/tr.h"
#include "core/model/rows.h"

namespace wayglass {

std::shared_ptr<const TieResult> TieResult::of(const Library& library, const EntryInfo& result) {
    return library.derived<TieResult>(result, "ties",
                                      [&] { return std::make_shared<TieResult>(library.load(result)); });
}

TieResult::TieResult(EntryPtr result)
    : m_result(std::move(result)), m_ids(entry()[tiesSchema.people.person]),
      m_companions(entry()[tiesSchema.ties.areCompanions]) {
    QStringList ids;
    QStringList groups;
    const EnumColumn<Status> statuses = entry()[tiesSchema.people.status];
    const std::vector<std::int64_t>& numbers = entry()[tiesSchema.people.group];
    for (Row person = 0; person < numbers.size(); ++person) {
        ids << idOf(person);
        m_rows.insert(ids.constLast(), person);
        m_statuses.push_back(statuses.find(person).value_or(Status::InsufficientData));
        groups << (numbers[person] == noInteger ? QString() : QString::number(numbers[person]));
    }
    m_groups = textColumn(tiesSchema.people.group.name(), groups);

    const Column& first = entry()[tiesSchema.ties.a];
    const Column& second = entry()[tiesSchema.ties.b];
    const std::vector<Code> firstRows = first.codesAmong(ids);
    const std::vector<Code> secondRows = second.codesAmong(ids);
    const std::vector<std::int64_t>& encounters = entry()[tiesSchema.ties.encounters];
    for (Row tie = 0; tie < encounters.size(); ++tie) {
        m_ends.emplace_back(firstRows[first.codes[tie]], secondRows[second.codes[tie]]);
        m_firstEncounters.push_back(m_firstEncounters.back() + Row(encounters[tie]));
    }
    m_tiesOf = groupIndices(2 * m_ends.size(), ids.size(), [&](std::size_t end) {
        return end % 2 == 0 ? m_ends[end / 2].first : m_ends[end / 2].second;
    });
    for (Row& end : m_tiesOf.items)
        end /= 2;
}

Row TieResult::requirePerson(const QString& id) const {
    if (personCalled(id) == noCode)
        throw Error(Tr::tr("The selected person is not in this result."));
    return personCalled(id);
}

std::vector<Row> TieResult::peopleIn(const Selection& selection) const {
    if (selection.people.isEmpty())
        return indicesBelow(peopleCount());
    std::vector<Row> people;
    for (const QString& id : selection.people)
        if (const Row person = personCalled(id); person != noCode)
            people.push_back(person);
    sortUnique(people);
    return people;
}

Row TieResult::tieBetween(Row a, Row b) const {
    const auto found = std::ranges::find(tiesOf(a), b, [&](Row tie) { return otherEnd(tie, a); });
    return found == tiesOf(a).end() ? noCode : *found;
}

std::vector<Row> TieResult::encountersOf(const QStringList& ids) const {
    const Row partner = ids.size() == 2 ? requirePerson(ids[1]) : noCode;
    std::vector<Row> ties;
    for (const Row person : peopleIn({ids}))
        for (const Row tie : tiesOf(person))
            if (partner == noCode ? areCompanions(tie) : otherEnd(tie, person) == partner)
                ties.push_back(tie);
    sortUnique(ties);
    std::vector<Row> rows;
    for (const Row tie : ties)
        for (Row row = m_firstEncounters[tie]; row < m_firstEncounters[tie + 1]; ++row)
            rows.push_back(row);
    return rows;
}

std::vector<Row> TieResult::rowsOf(const PersonField& column, const QString& id) const {
    const Column& people = entry()[column];
    return rowsOfSortedCode(people, people.codeOf(id));
}

const Column& TieResult::grouping(const QString& rosterColumn) const {
    if (rosterColumn.isEmpty())
        return m_groups;
    const QStringList columns = rosterColumnsOf(m_result->info);
    if (!columns.contains(rosterColumn))
        throw UsageError(
            Tr::tr("There is no column \"%1\". The columns are: %2.").arg(rosterColumn, columns.join(", ")));
    return entry()[tiesSchema.people][rosterColumn];
}

} // namespace wayglass
