#include "core/tasks/input_reader.h"

#include "core/base/tr.h"
#include "core/model/expiry.h"
#include "core/model/person.h"
#include "core/model/rows.h"
#include "core/tasks/person_attributes.h"
#include "core/tasks/place_editing.h"

namespace wayglass {

namespace {

/// A model, and the episodes that it found, are whole in themselves. Other products are read together with a log.
void refuseUnusable(const Input& input, const EntryInfo& entry) {
    if (entry.isWithheld())
        throw Error(whyWithheld(entry));
    if (entry.isOutdated && input.product != Product::ActivityModel && input.product != Product::Episodes)
        throw Error(
            Tr::tr("\"%1\" is outdated: its data has been changed or deleted since it was run. Run it again first.")
                .arg(entry.name));
}

/// A log's rows at sensitive places may be older than any that is analysed.
Instant oldestAnalysed(const EntryInfo& entry) {
    const Instant oldest = oldestRecord(entry).value_or(INT64_MAX);
    return std::max(oldest, entry.instant("first").value_or(oldest));
}

EntryPtr rowsOfSelectedPeople(const Entry& roster, const Selection& selection) {
    const Column& people = roster.records().columns.front();
    const std::vector<bool> isSelected = selection.coversPeople(people.labels);
    const auto isKept = [&](Row row) { return !people.isMissing(row) && isSelected[people.codes[row]]; };
    Table kept = takeRows(roster.records(), rowsWhere(roster.records(), isKept));
    for (Column& column : kept.columns)
        column.tidyLabels();
    return std::make_shared<Entry>(roster.info, std::vector{std::move(kept)});
}

} // namespace

InputReader::InputReader(Draft& draft, const AnalysisRequest& request, SharedCleaning& cleaning,
                         const Progress& progress)
    : m_draft(draft), m_request(request), m_analysis(analysisCalled(request.analysis)), m_cleaning(cleaning) {
    for (const Input& input : m_analysis.inputs) {
        const QString name = request.inputs.value(input.id);
        if (name.isEmpty())
            continue;
        const EntryInfo entry = draft.info(name);
        checkInput(input, entry);
        if (name == request.name || draft.dependencies().restsOn(name, request.name))
            throw UsageError(Tr::tr("\"%1\" would be made from itself, by way of --%2. Give the result another name.")
                                 .arg(request.name, input.id));
        refuseUnusable(input, entry);
        m_names[input.id] = name;
        if (entry.isResult && input.product == Product::Visits)
            readStays(input, entry, progress);
        else
            read(input, entry, progress);
    }
    inheritFromStays(progress);
}

void InputReader::read(const Input& input, const EntryInfo& entry, const Progress& progress) {
    m_hasRawLog |= input.product == Product::Visits;
    if (input.id == "data") {
        m_cleaning.open(m_draft, entry.name, progress);
        return;
    }
    const bool isRoster = entry.isResult ? input.product == Product::PersonAttributes : hasPersonAttributes(entry);
    Entry loaded = entry.isResult && isRoster ? m_draft.load(entry.name, progress, "people")
                                              : loadForAnalysis(m_draft, entry.name, progress);
    if (isRoster)
        loaded.tables = {personAttributes(m_draft.project(), loaded)};
    // Pairs that link two logs are read by the analysis, which knows whose each column is.
    if (isRoster || (entry.type == kindId(Kind::Pairs) && !m_names.contains("other")))
        for (Column& column : loaded.tables.front().columns)
            if (column.type == ColumnType::Person)
                readAsAbout(column, m_cleaning.people());
    m_inputs[input.id] = std::make_shared<Entry>(std::move(loaded));
}

void InputReader::readStays(const Input& input, const EntryInfo& entry, const Progress& progress) {
    const TunedStays& stays = m_stays.try_emplace(input.id, m_draft, entry).first->second;
    m_inputs.tunings[input.id] = stays.tuning;
    if (input.id == "data") {
        m_cleaning.open(m_draft, stays.log(), progress);
        return;
    }
    Entry log = loadForAnalysis(m_draft, stays.log(), progress);
    if (!stays.seen.isEverything())
        log = selectPart(log, stays.tuning.places.get(), stays.seen, {}, progress.part(1, 1));
    // Stays of a part are other records than the data, even if both come from one log.
    const TunedStays* ofData = staysOfData();
    const bool isOfPart = !stays.selection.isEverything() || (ofData && !ofData->selection.isEverything());
    if (isOfPart && entry.name != m_names["data"])
        log.info.id = entry.id;
    m_inputs[input.id] = std::make_shared<Entry>(std::move(log));
}

void InputReader::inheritFromStays(const Progress& progress) {
    for (const auto& [input, stays] : m_stays) {
        if (!m_hasRawLog && m_names.contains("places") && m_names["places"] != stays.result.inputs["places"])
            throw UsageError(
                Tr::tr("\"%1\" was not made with the places \"%2\". Leave them out, or run Stays again with them.")
                    .arg(stays.result.name, m_names["places"]));
        if (stays.tuning.places && !m_inputs.contains("places"))
            m_inputs["places"] = stays.tuning.places;
    }
    const TunedStays* stays = staysOfData();
    if (!stays || !stays->result.inputs.contains("map") || m_inputs.contains("map"))
        return;
    // A map names the places of tracks. For other logs it only gives categories, which few analyses use.
    if (data().type == kindId(Kind::Tracks) || std::ranges::contains(m_analysis.inputs, "map", &Input::id))
        m_inputs["map"] = std::make_shared<Entry>(loadForAnalysis(m_draft, stays->result.inputs["map"], progress));
}

const TunedStays* InputReader::staysOfData() const {
    const auto found = m_stays.find("data");
    return found == m_stays.end() ? nullptr : &found->second;
}

const Selection& InputReader::selection() const {
    const TunedStays* stays = staysOfData();
    return stays && m_request.selection.isEverything() ? stays->selection : m_request.selection;
}

QJsonValue InputReader::firstRecord() const {
    const TunedStays* stays = staysOfData();
    Instant first = std::max({oldestAnalysed(data()), m_request.selection.from, stays ? stays->seen.from : INT64_MIN});
    for (const EntryPtr& input : m_inputs) {
        const EntryInfo& entry = input->info;
        first = std::min(first, entry.isResult ? oldestRecord(entry).value_or(INT64_MAX) : oldestAnalysed(entry));
    }
    return first == INT64_MAX ? QJsonValue::Undefined : QJsonValue(Clock(data().zone).iso(first));
}

void InputReader::settle(QJsonObject& parameters) const {
    if (const TunedStays* stays = staysOfData())
        stays->settle(m_analysis, m_request.parameters, parameters);
}

EntryPtr InputReader::narrowedData(const std::set<QDate>& holidays, const Progress& progress) {
    const TunedStays* stays = staysOfData();
    const bool areStaysOfPart = stays && !stays->seen.isEverything();
    if (!areStaysOfPart && m_request.selection.isEverything())
        return m_cleaning.without(holidays, m_draft, progress);
    const EntryPtr places = stays ? stays->tuning.places : m_inputs.value("places");
    EntryPtr log = m_cleaning.takeWhole(m_draft, progress);
    if (areStaysOfPart)
        log = std::make_shared<Entry>(selectPart(*log, places.get(), stays->seen, holidays, progress));
    if (!m_request.selection.isEverything())
        log = std::make_shared<Entry>(selectPart(*log, places.get(), m_request.selection, holidays, progress));
    return log;
}

Inputs InputReader::take(const std::set<QDate>& holidays, const Progress& progress) {
    m_inputs["data"] = narrowedData(holidays, progress);
    // The others would count as people of whom there is too little data.
    if (const EntryPtr roster = m_inputs.value("roster"); roster && !selection().people.isEmpty())
        m_inputs["roster"] = rowsOfSelectedPeople(*roster, selection());
    m_inputs[PlaceEdits::input] =
        std::make_shared<Entry>(EntryInfo{.facts = {{"edits", loadPlaceEdits(m_draft.project()).all()}}});
    return std::move(m_inputs);
}

} // namespace wayglass
