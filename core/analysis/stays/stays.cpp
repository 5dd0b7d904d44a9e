#include "core/analysis/stays/stays.h"

#include "core/analysis/stays/stay_tables.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/analysis/visits/visits.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

namespace {

struct StaySettings {
    CleaningSettings cleaning;
    PlaceSettings places;
};

Bindings bindStays(StaySettings& settings) {
    Bindings bindings = bindCleaning(settings.cleaning);
    for (Binding& binding : bindings)
        binding.parameter.isAdvanced = !binding.parameter.id.startsWith("stay-");
    std::ranges::move(bindPlaces(settings.places), std::back_inserter(bindings));
    return bindings;
}

void dropShortVisits(Movement& movement, double leastMinutes, const Progress& progress) {
    movement.visits = buildLists<Visit>(movement.visits.size(), 256, progress, [&] {
        return [&](std::size_t person, std::vector<Visit>& kept) {
            std::ranges::copy_if(movement.visits[person], std::back_inserter(kept),
                                 [&](const Visit& visit) { return visit.duration() >= leastMinutes * 60; });
        };
    });
}

Findings findStaysAndPlaces(const Inputs& inputs, const StaySettings& settings, const Progress& progress) {
    const Entry& data = *inputs["data"];
    const Kind kind = kindFromId(data.info.type);
    Movement movement =
        visitsOf(inputs, "data", settings.cleaning, progress.part(0, 0.6, Tr::tr("Finding stays")), settings.places);
    const Progress measuring = progress.part(0.6, 1, Tr::tr("Measuring"));
    const Coverage coverage = measureCoverage(movement, measuring.part(0, 0.1));
    const Table occupancy = kind == Kind::Sessions ? occupancyTable(movement, measuring.part(0.1, 0.2)) : Table();
    if (kind == Kind::Sessions)
        dropShortVisits(movement, settings.cleaning.stayMinutes, measuring.part(0.2, 0.4));

    const std::vector<Anchors> anchors = findAnchors(movement, measuring.part(0.4, 0.6));
    const auto isMeasured = [&](Code person) {
        return kind != Kind::Sessions || coverage.isEnough(person, settings.cleaning);
    };

    Findings findings;
    findings.tables.push_back(staysTable(movement, anchors));
    findings.tables.push_back(stayPlacesTable(movement, anchors, measuring.part(0.6, 0.8)));
    const auto placeCount = qint64(findings.tables.back().rowCount());
    findings.tables.push_back(stayPeopleTable(movement, anchors, coverage, isMeasured, measuring.part(0.8, 1)));
    if (kind == Kind::Sessions)
        findings.tables.push_back(occupancy);
    const std::vector<Code> people = indicesBelow(movement.visits.size());
    double seconds = 0;
    double unseen = 0;
    for (std::size_t stay = 0; stay < movement.stays.size(); ++stay) {
        seconds += movement.visits.items[stay].duration();
        unseen += movement.stays[stay].unseen;
    }
    const auto hasStays = [&](Code person) { return !movement.visits[person].empty(); };
    QJsonObject& facts = findings.facts;
    staysSchema.stayCount.set(facts, std::ssize(movement.visits.items));
    staysSchema.placeCount.set(facts, placeCount);
    staysSchema.peopleCount.set(facts, std::ranges::count_if(people, hasStays));
    staysSchema.peopleWithTooLittleData.set(facts, std::ranges::count_if(people, std::not_fn(isMeasured)));
    staysSchema.outliers.set(facts, movement.outliers);
    staysSchema.unseen.set(facts, rounded(unseen / std::max(seconds, 1.0), 100));
    staysSchema.hasDurations.set(facts, movement.hasDurations);
    staysSchema.hasPositions.set(facts, std::ranges::any_of(movement.sites, &LatLon::isKnown, &Site::position));
    staysSchema.first.set(facts, data[dataSchema.first]);
    staysSchema.last.set(facts, data[dataSchema.last]);
    return findings;
}

QString summarizeStays(const EntryInfo& result, int smallestGroup) {
    if (result[staysSchema.stayCount] == 0)
        return Tr::tr(
            "Nobody kept to one spot for long enough. A shorter stay time or a wider radius would find stays.");
    QStringList sentences{Tr::tr("Stays found: %1, at %2 places, by %3 people.")
                              .arg(countText(result[staysSchema.stayCount]), countText(result[staysSchema.placeCount]),
                                   headCountText(result[staysSchema.peopleCount], smallestGroup))};
    if (const double unseen = result[staysSchema.unseen]; unseen > 0)
        sentences << Tr::tr(
                         "For %1 of their time there is no fix, and the track only ends and resumes at the same spot.")
                         .arg(percentText(unseen));
    if (const qint64 outliers = result[staysSchema.outliers]; outliers > 0)
        sentences << Tr::tr("Fixes left out as outliers: %1.").arg(countText(outliers));
    if (const qint64 unmeasured = result[staysSchema.peopleWithTooLittleData]; unmeasured > 0)
        sentences << Tr::tr("People seen too little to measure their range: %1.")
                         .arg(headCountText(unmeasured, smallestGroup));
    sentences << Tr::tr("Home and work are guesses from the hours.");
    return sentences.join(' ');
}

} // namespace

Analysis declareStays() {
    Analysis analysis{
        .id = "stays",
        .title = Tr::tr("Stays"),
        .purpose = Tr::tr("Finds where people stop and for how long, and measures how far each of them ranges."),
        .inputs = categorizedMovementInputs(),
        .summarize = summarizeStays,
        .method = Tr::tr(
            "A stay is a spell within a small radius or in one building. Nearby stays are gathered into places."),
        .limits = Tr::tr(
            "A gap in recording is unknown time. A place's category may be a guess from the map or from its hours."),
        .manual = "methods.md#stays",
        .products = {Product::Visits, Product::PersonAttributes},
        .schema = &staysSchema};
    // Stays are where visits are tuned, so they start from a log.
    analysis.inputs.front().product.reset();
    analysis.inputs.front().help = Tr::tr("The records to analyse.");
    analysis.implement(bindStays, findStaysAndPlaces);
    return analysis;
}

} // namespace wayglass
