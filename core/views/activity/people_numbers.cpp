#include "core/views/activity/people_numbers.h"

#include "core/base/rounding.h"
#include "core/model/rows.h"
#include "core/people/pseudonyms.h"
#include "core/views/activity/tested_stretches.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

struct RecordedPerson {
    QString key;
    double seconds = 0;
    std::int64_t labelledWindows = noInteger;
    double accuracy = notANumber;
};

/// The selected seconds in a table of episodes, by the codes of its people.
std::vector<double> secondsByPerson(const ViewInput& input, const Table& episodes) {
    const Column& people = episodes[anyEpisodes.person];
    const std::vector<Instant>& starts = episodes[anyEpisodes.start];
    const std::vector<Instant>& ends = episodes[anyEpisodes.end];
    std::vector<double> seconds(people.labels.size());
    for (const Row row : selectedRows(input, episodes))
        seconds[people.codes[row]] += double(ends[row] - starts[row]) / microsPerSecond;
    return seconds;
}

std::vector<RecordedPerson> testedAsStored(const ViewInput& input) {
    const auto& schema = activitySchema.people;
    const Table& table = input.entry[schema];
    std::vector<RecordedPerson> people;
    for (const Row row : selectedRows(input, table))
        people.emplace_back(table[schema.person].label(row), table[schema.seconds][row],
                            table[schema.labelledWindows][row], table[schema.accuracy][row]);
    return people;
}

std::vector<RecordedPerson> testedAtSelectedTimes(const ViewInput& input, const TestedStretches& stretches) {
    const auto& schema = activitySchema.stretches;
    const Table& table = stretches.table();
    const Column& keys = table[schema.person];
    const Column& labels = table[schema.actual];
    const std::vector<std::int64_t>& windows = table[schema.windows];
    std::vector<std::int64_t> labelled(keys.labels.size());
    std::vector<std::int64_t> right(keys.labels.size());
    for (const Row row : stretches.selected()) {
        if (!labels.isMissing(row))
            labelled[keys.codes[row]] += windows[row];
        if (const auto cell = stretches.cellOf(row); cell && cell->first == cell->second)
            right[keys.codes[row]] += windows[row];
    }
    const std::vector<double> seconds = secondsByPerson(input, table);
    std::vector<RecordedPerson> people;
    for (Code person = 0; person < seconds.size(); ++person) {
        const double accuracy =
            stretches.classes().isEmpty() ? notANumber : double(right[person]) / double(labelled[person]);
        if (seconds[person] > 0)
            people.emplace_back(keys.labels[person], rounded(seconds[person], 10), labelled[person],
                                roundedMeasure(accuracy));
    }
    return people;
}

/// The order of ids would tell who is who.
std::vector<RecordedPerson> sortedByPseudonym(const ViewInput& input, const std::vector<RecordedPerson>& people) {
    const Pseudonyms pseudonyms(input.library.project().key());
    QMultiMap<QString, RecordedPerson> byName;
    for (const RecordedPerson& person : people)
        byName.insert(pseudonyms.person(person.key), person);
    return {byName.begin(), byName.end()};
}

std::vector<RecordedPerson> testedInCell(const ViewInput& input, const TestedStretches& stretches) {
    // Without a model there are no stretches, and so no times to go by.
    const bool goesByTimes =
        (input.focus.hasPeriod() || !input.focus.coversWholeWeek()) && stretches.table().rowCount() > 0;
    std::vector<RecordedPerson> people = goesByTimes ? testedAtSelectedTimes(input, stretches) : testedAsStored(input);
    if (stretches.chosen()) {
        const Column& keys = stretches.table()[activitySchema.stretches.person];
        QSet<QString> inCell;
        for (const Row row : stretches.inChosenCell())
            inCell << keys.label(row);
        std::erase_if(people, [&](const RecordedPerson& person) { return !inCell.contains(person.key); });
    }
    return sortedByPseudonym(input, people);
}

std::vector<RecordedPerson> onlyApplied(const ViewInput& input) {
    const QStringList& tested = input.entry[activitySchema.people.person].labels;
    const Column& keys = input.entry[activitySchema.episodes.person];
    const std::vector<Code> amongTested = keys.codesAmong(tested);
    const std::vector<double> seconds = secondsByPerson(input, input.entry[activitySchema.episodes]);
    std::vector<RecordedPerson> people;
    for (Code person = 0; person < seconds.size(); ++person)
        if (amongTested[person] == noCode && seconds[person] > 0)
            people.emplace_back(keys.labels[person], rounded(seconds[person], 10));
    return sortedByPseudonym(input, people);
}

/// `further` columns come last.
template <class... Columns>
Table tableOfRecorded(const ActivitySchema::People& schema, const std::vector<RecordedPerson>& people,
                      Columns&&... further) {
    QStringList keys;
    for (const RecordedPerson& person : people)
        keys << person.key;
    return schema.make(schema.person.fromText(keys), schema.seconds.from(people, &RecordedPerson::seconds),
                       schema.labelledWindows.from(people, &RecordedPerson::labelledWindows),
                       schema.accuracy.from(people, &RecordedPerson::accuracy), std::forward<Columns>(further)...);
}

} // namespace

Table recordedPeopleTable(const ViewInput& input) {
    const TestedStretches stretches(input);
    std::vector<RecordedPerson> people = testedInCell(input, stretches);
    if (!stretches.chosen())
        std::ranges::move(onlyApplied(input), std::back_inserter(people));
    return tableOfRecorded(recordedPeople, people);
}

std::vector<Table> accuracyNumbers(const ViewInput& input) {
    Focus ofEverybody = input.focus;
    ofEverybody.people.clear();
    const ViewInput widened{input.library, input.entry, ofEverybody, input.progress};
    std::vector<RecordedPerson> people = testedInCell(widened, TestedStretches(widened));
    std::erase_if(people, [](const RecordedPerson& person) { return std::isnan(person.accuracy); });
    std::ranges::stable_sort(people, {}, &RecordedPerson::accuracy);
    const auto isSelected = [&](const RecordedPerson& person) { return input.focus.people.contains(person.key); };
    return {tableOfRecorded(personAccuracy, people, personAccuracy.isSelected.from(people, isSelected))};
}

} // namespace wayglass
