#include "core/views/explore/colouring.h"

#include "core/base/tr.h"
#include "core/people/census.h"
#include "core/privacy/disclosure.h"
#include "core/tasks/person_attributes.h"
#include "core/views/explore/scene.h"

#include <QCollator>

namespace wayglass {

namespace {

using Basis = Colouring::Basis;
using Classes = Colouring::Classes;

constexpr std::size_t mostColours = 10;
constexpr qsizetype mostCategories = 500;
constexpr std::size_t classesOfMeasure = 5;
constexpr int hoursInClass = 4;

bool areOfOtherPeople(const EntryInfo& first, const EntryInfo& second) {
    return populationOf(first) != 0 && populationOf(second) != 0 && populationOf(first) != populationOf(second);
}

bool canColour(const EntryInfo& source, const EntryInfo& entry) {
    return !attributeNames(source).isEmpty() && !source.isWithheld() && !areOfOtherPeople(source, entry);
}

bool isColour(const Column& attribute) {
    return groupsPeople(attribute) && attribute.labels.size() <= mostCategories;
}

std::vector<Choice> choicesOfRecords(const EntryInfo& entry) {
    std::vector<Choice> choices{{"person", Tr::tr("Person")}, {"hour", Tr::tr("Hour of the day")}};
    if (entry.type != kindId(Kind::Tracks))
        return choices;
    choices.emplace_back("speed", Tr::tr("Speed"));
    if (dataSchema.records.summaryIn(entry)->columns.contains(logRecords.mode.name()))
        choices.emplace_back("mode", Tr::tr("Travel mode"));
    return choices;
}

/// Makes classes of the labels of `values` that weigh most, in the order of their shown names. Returns the class of
/// each label, and then that of the rest.
Classes classifyHeaviest(Colouring& colouring, const Column& values, const std::vector<std::int64_t>& weights,
                         const Library& library) {
    std::vector<Code> order = indicesBelow(weights.size());
    std::erase_if(order, [&](Code each) { return weights[each] == 0; });
    std::ranges::stable_sort(order, std::greater(), [&](Code each) { return weights[each]; });
    order.resize(std::min(order.size(), mostColours));

    QCollator collator;
    collator.setNumericMode(true);
    const Disclosure disclosure(library.project());
    std::ranges::sort(order, collator, [&](Code each) { return disclosure.label(values, each); });

    Classes classes(weights.size() + 1, std::uint8_t(order.size()));
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        classes[order[rank]] = std::uint8_t(rank);
        colouring.colours.push_back(rank);
    }
    colouring.names = {.name = values.name, .type = values.type, .codes = order, .labels = values.labels};
    return classes;
}

Colouring colourByPerson(const ViewInput& input) {
    const Scene scene(input);
    const std::vector<std::int64_t> weights = scene.countByPerson({input.focus.people}, input.progress);
    Colouring colouring{Basis::People};
    colouring.ofPerson =
        classifyHeaviest(colouring, {.type = ColumnType::Person, .labels = scene.people()}, weights, input.library);
    const auto seen = std::size_t(std::ranges::count_if(weights, [](std::int64_t weight) { return weight > 0; }));
    colouring.hasRest = seen == 0 || seen > mostColours;
    if (!colouring.hasRest)
        std::ranges::replace(colouring.ofPerson, auto(colouring.ofPerson.back()), 0);
    return colouring;
}

/// For each of the scene's people, their last row among `ids`, or `noCode`.
std::vector<Row> rowsOfPeople(const Column& ids, const QStringList& people) {
    const std::vector<Code> personOfId = ids.codesAmong(people);
    std::vector<Row> rows(people.size(), noCode);
    for (Row row = 0; row < ids.size(); ++row)
        if (!ids.isMissing(row) && personOfId[ids.codes[row]] != noCode)
            rows[personOfId[ids.codes[row]]] = row;
    return rows;
}

/// With `numbers`, the categories are numbered clusters or groups, which keep the colours that they have on their own
/// page.
Colouring colourByCategory(const Column& values, const Column* numbers, const std::vector<Row>& rowOfPerson,
                           const Library& library) {
    const auto rest = Code(values.labels.size());
    std::vector<Code> categoryOfPerson(rowOfPerson.size(), rest);
    std::vector<std::int64_t> sizes(rest);
    std::vector<std::size_t> ownColours(rest);
    for (std::size_t person = 0; person < rowOfPerson.size(); ++person) {
        const Row row = rowOfPerson[person];
        if (row == noCode || values.isMissing(row) || (numbers && numbers->number(row) > mostColours))
            continue;
        categoryOfPerson[person] = values.codes[row];
        ++sizes[values.codes[row]];
        ownColours[values.codes[row]] = numbers ? numbers->integers[row] - 1 : 0;
    }
    Colouring colouring{Basis::Category};
    const Classes classOf = classifyHeaviest(colouring, values, sizes, library);
    for (std::size_t each = 0; numbers && each < colouring.colours.size(); ++each)
        colouring.colours[each] = ownColours[colouring.names.codes[each]];
    for (const Code category : categoryOfPerson)
        colouring.ofPerson.push_back(classOf[category]);
    colouring.hasRest = std::ranges::contains(colouring.ofPerson, classOf.back());
    return colouring;
}

/// Into classes of about equally many people.
Colouring colourByMeasure(const Column& values, const std::vector<Row>& rowOfPerson) {
    std::vector<double> ofPerson;
    for (const Row row : rowOfPerson)
        ofPerson.push_back(row == noCode ? notANumber : values.number(row));
    std::vector<double> sorted = ofPerson;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    std::ranges::sort(sorted);

    Colouring colouring{.basis = Basis::Measure, .hasRest = sorted.size() < ofPerson.size()};
    std::vector<double> starts;
    for (std::size_t each = 0; !sorted.empty() && each < classesOfMeasure; ++each)
        starts.push_back(sorted[each * sorted.size() / classesOfMeasure]);
    sortUnique(starts);
    for (const double value : ofPerson) {
        const auto begun = std::size_t(std::ranges::upper_bound(starts, value) - starts.begin());
        colouring.ofPerson.push_back(std::uint8_t(std::isnan(value) ? starts.size() : begun - 1));
    }
    colouring.limits = starts;
    if (!sorted.empty())
        colouring.limits.push_back(sorted.back());
    return colouring;
}

/// Nothing if the project no longer has that NAME/COLUMN.
std::optional<Colouring> colourByAttribute(const ViewInput& input, const QString& id) {
    const EntryInfo* source = entryCalled(id.section('/', 0, 0), input.library.entries());
    if (!source || !canColour(*source, input.entry.info))
        return std::nullopt;
    const EntryPtr people = input.library.loadPeople(*source);
    const Table attributes = personAttributes(input.library.project(), *people);
    const Column* found = attributes.find(id.section('/', 1));
    if (!found || !isColour(*found))
        return std::nullopt;

    const std::vector<Row> rowOfPerson = rowsOfPeople(attributes.columns.front(), Scene(input).people());
    if (!found->isCoded())
        return colourByMeasure(*found, rowOfPerson);
    Column values = *found;
    if (const auto titleOf = source->isResult ? analysisCalled(source->type).attributes.titleOf : nullptr)
        for (QString& label : values.labels)
            label = titleOf(values.name, label);
    const Column& stored = people->records()[values.name];
    return colourByCategory(values, stored.isCoded() ? nullptr : &stored, rowOfPerson, input.library);
}

template <class ClassOf>
std::shared_ptr<const Classes> classifyFixes(const ViewInput& input, const QString& key, const ClassOf& classOf) {
    const auto fixes = Scene(input).fixes();
    return input.library.derived<Classes>(input.entry.info, key, [&] {
        auto classes = std::make_shared<Classes>(fixes->size());
        forEachIndex(fixes->chunks().size(), 2048, input.progress, [&](std::size_t index) {
            const FixIndex::Chunk& chunk = fixes->chunks()[index];
            for (Row row = chunk.begin; row < chunk.end; ++row)
                (*classes)[row] = std::uint8_t(classOf(*fixes, chunk, row));
        });
        return classes;
    });
}

Colouring colourBySpeed(const ViewInput& input) {
    static constexpr std::array<double, 7> limits{0, 2, 7, 20, 50, 120, INFINITY};
    const auto classOf = [](const FixIndex& fixes, const FixIndex::Chunk& chunk, Row row) {
        const double speed = fixes.speedAt(chunk, row);
        const auto exceeded =
            std::count_if(limits.begin() + 1, limits.end(), [&](double limit) { return speed > limit; });
        return std::isnan(speed) ? std::ssize(limits) - 1 : exceeded;
    };
    return {.basis = Basis::Speed,
            .limits = {limits.begin(), limits.end()},
            .hasRest = true,
            .ofFix = classifyFixes(input, "speed", classOf)};
}

Colouring colourByHour(const ViewInput& input) {
    Colouring colouring{Basis::Hour};
    for (int hour = 0; hour <= 24; hour += hoursInClass)
        colouring.limits.push_back(hour);
    for (int hour = 0; hour < 24; ++hour)
        colouring.ofHour.push_back(std::uint8_t(hour / hoursInClass));
    const auto classOf = [](const FixIndex& fixes, const FixIndex::Chunk& chunk, Row row) {
        return (fixes[row].second + chunk.offsetSeconds) % secondsPerDay / (hoursInClass * secondsPerHour);
    };
    if (hasFixes(input.entry.info))
        colouring.ofFix = classifyFixes(input, "hour", classOf);
    return colouring;
}

Colouring colourByMode(const ViewInput& input) {
    constexpr Code otherMode = 255;
    const EntryInfo& data = input.entry.info;
    Classes ofFix(dataSchema.records.rowsIn(data));
    Column modes;
    input.library.project().scan(data, {logRecords.mode.name()}, [&](const Table& block, std::size_t firstRow) {
        const Column& ofBlock = block[logRecords.mode];
        std::ranges::transform(ofBlock.codes, &ofFix[firstRow],
                               [&](Code mode) { return std::uint8_t(std::min(mode, otherMode)); });
        if (firstRow == 0)
            modes.labels = ofBlock.labels;
    });
    std::vector<std::int64_t> counts(otherMode + 1);
    for (const std::uint8_t mode : ofFix)
        ++counts[mode];
    counts.pop_back();

    Colouring colouring{.basis = Basis::Mode, .hasRest = true};
    const Classes classOf = classifyHeaviest(colouring, modes, counts, input.library);
    for (std::uint8_t& mode : ofFix)
        mode = classOf[mode];
    colouring.ofFix = std::make_shared<Classes>(std::move(ofFix));
    return colouring;
}

/// Null if that is not on offer.
std::shared_ptr<const Colouring> colouringBy(const QString& id, const ViewInput& input) {
    const EntryInfo& entry = input.entry.info;
    const auto kept = [&](Colouring (*make)(const ViewInput&), const QByteArray& variant = {}) {
        return input.library.derived<Colouring>(
            entry, "colour by " + id, [&] { return std::make_shared<Colouring>(make(input)); }, variant);
    };
    if (id.contains('/')) {
        const auto make = [&] { return std::make_shared<std::optional<Colouring>>(colourByAttribute(input, id)); };
        const QByteArray variant = id.toUtf8() + '/' + QByteArray::number(input.library.revision().number);
        const auto made = input.library.derived<std::optional<Colouring>>(entry, "colour by attribute", make, variant);
        return made->has_value() ? std::shared_ptr<const Colouring>(made, &**made) : nullptr;
    }
    if (!std::ranges::contains(choicesOfRecords(entry), id, &Choice::id))
        return nullptr;
    if (id == "person")
        return kept(colourByPerson, fingerprintOf(input.focus.people, {}));
    return kept(id == "hour" ? colourByHour : id == "speed" ? colourBySpeed : colourByMode);
}

} // namespace

std::vector<Choice> colourChoices(const Library& library, const EntryInfo& entry) {
    std::vector<Choice> choices = choicesOfRecords(entry);
    for (const EntryInfo& source : library.entries()) {
        if (!canColour(source, entry))
            continue;
        for (const Table attributes = personAttributes(library.project(), *library.loadPeople(source));
             const Column& column : attributes.columns)
            if (isColour(column))
                choices.emplace_back(source.name + '/' + column.name, source.name + ": " + column.name);
    }
    return choices;
}

std::shared_ptr<const Colouring> Colouring::of(const ViewInput& input) {
    if (auto chosen = colouringBy(input.focus.colourBy, input))
        return chosen;
    const auto selected = std::size_t(input.focus.people.size());
    return selected > 1 && selected <= mostColours ? colouringBy("person", input) : std::make_shared<Colouring>();
}

} // namespace wayglass
