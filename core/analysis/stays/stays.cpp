#include "core/analysis/stays/stays.h"

#include "core/analysis/stays/stay_tables.h"
#include "core/analysis/visits/visits.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"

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
    findings.facts = {{"stays", qint64(movement.visits.items.size())},
                      {"places", qint64(findings.tables[1].rowCount())},
                      {"people", qint64(std::ranges::count_if(
                                     people, [&](Code person) { return !movement.visits[person].empty(); }))},
                      {"people_with_too_little_data", qint64(std::ranges::count_if(people, std::not_fn(isMeasured)))},
                      {"outliers", qint64(movement.outliers)},
                      {"unseen", rounded(unseen / std::max(seconds, 1.0), 100)},
                      {"has_durations", movement.hasDurations},
                      {"has_positions",
                       std::ranges::any_of(movement.sites, [](const Site& site) { return site.position.isKnown(); })},
                      {"first", data.info.facts["first"]},
                      {"last", data.info.facts["last"]}};
    return findings;
}

QString summarizeStays(const EntryInfo& result, int /*smallestGroup*/) {
    const auto count = [&](const char* fact) { return countText(result.count(fact)); };
    if (result.count("stays") == 0)
        return Tr::tr(
            "Nobody kept to one spot for long enough. A shorter stay time or a wider radius would find stays.");
    QStringList sentences{
        Tr::tr("Stays found: %1, at %2 places, by %3 people.").arg(count("stays"), count("places"), count("people"))};
    if (const double unseen = result.facts["unseen"].toDouble(); unseen > 0)
        sentences << Tr::tr(
                         "For %1 of their time there is no fix, and the track only ends and resumes at the same spot.")
                         .arg(percentText(unseen));
    if (result.count("outliers") > 0)
        sentences << Tr::tr("Fixes left out as outliers: %1.").arg(count("outliers"));
    if (result.count("people_with_too_little_data") > 0)
        sentences
            << Tr::tr("People seen too little to measure their range: %1.").arg(count("people_with_too_little_data"));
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
        .products = {Product::Visits, Product::PersonAttributes}};
    // Stays are where visits are tuned, so they start from a log.
    analysis.inputs.front().product.reset();
    analysis.inputs.front().help = Tr::tr("The records to analyse.");
    analysis.implement(bindStays, findStaysAndPlaces);
    return analysis;
}

} // namespace wayglass
