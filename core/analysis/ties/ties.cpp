#include "core/analysis/ties/ties.h"

#include "core/analysis/precision_recall_table.h"
#include "core/analysis/ties/checkin_evidence.h"
#include "core/analysis/ties/contact_evidence.h"
#include "core/analysis/ties/lcss_evidence.h"
#include "core/analysis/ties/stay_evidence.h"
#include "core/analysis/ties/tie_tables.h"
#include "core/analysis/ties/truth.h"
#include "core/analysis/visits/visits.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/learn/graph.h"

namespace wayglass {

namespace {

/// What every method starts from.
struct Observations {
    const Entry& data;
    Contacts traced;
    Coverage coverage;
    std::vector<Occasion> occasions;

    const Movement& movement() const { return traced.movement; }

    bool areContacts() const { return data.info.type == kindId(Kind::Interactions); }
};

Observations observe(const Inputs& inputs, const TieSettings& settings, const Progress& progress) {
    Observations seen{*inputs["data"]};
    const Progress cleaning = progress.part(0, 0.5, Tr::tr("Cleaning"));
    seen.traced = seen.areContacts() ? traceContacts(seen.data, cleaning)
                                     : Contacts{visitsOf(inputs, "data", settings.cleaning, cleaning)};
    seen.coverage = measureCoverage(seen.movement(), progress.part(0.5, 0.55));
    seen.occasions = classifyVisits(seen.movement(), Second(settings.toleranceMinutes * 60),
                                    progress.part(0.55, 1, Tr::tr("Learning timetables")));
    return seen;
}

std::unique_ptr<Evidence> evidenceFor(const Observations& seen, TieMethod method, const TieSettings& settings,
                                      const Progress& progress) {
    if (method == TieMethod::Lcss)
        return lcssEvidence(seen.data, seen.movement(), seen.coverage, settings, progress);
    if (seen.areContacts())
        return contactEvidence(seen.traced);
    return seen.movement().hasDurations ? stayEvidence(seen.movement(), seen.occasions, settings, progress)
                                        : checkinEvidence(seen.movement(), settings, progress);
}

RankedTies rankBy(const Observations& seen, TieMethod method, const TieSettings& settings, const Progress& progress) {
    const auto evidence = evidenceFor(seen, method, settings, progress.part(0, 0.2, Tr::tr("Weighing encounters")));
    RankedTies ranked =
        rankTies(*evidence, seen.movement().visits.size(), std::min(settings.leastDays, seen.coverage.daysWithData),
                 settings.candidates, progress.part(0.2, 1));
    // If the lower id always came first, exported pairs would give away the order of the ids behind the pseudonyms.
    for (Tie& tie : ranked.ties)
        if (std::pair(seen.coverage.share[tie.a], seen.movement().visits[tie.a].size()) <
            std::pair(seen.coverage.share[tie.b], seen.movement().visits[tie.b].size()))
            std::swap(tie.a, tie.b);
    return ranked;
}

/// Numbered from 1 by falling size; 0 for a person without companions.
std::vector<int> findGroups(const std::vector<Tie>& ties, std::size_t people, const TieSettings& settings) {
    std::vector<Edge> edges;
    for (const Tie& tie : ties)
        if (tie.areCompanions)
            edges.emplace_back(tie.a, tie.b, tie.confidence);
    // Plain modularity finds groups that grow with the root of the network; circles of friends do not.
    const double resolution = settings.resolution * std::max(1.0, double(people) / 100);
    const std::vector<int> communities = findCommunities(people, edges, resolution, settings.seed);
    const Ragged<std::uint32_t> members =
        groupIndices(people, people, [&](std::size_t person) { return communities[person]; });
    std::vector<std::uint32_t> bySize = indicesBelow(people);
    std::ranges::stable_sort(bySize, std::greater(),
                             [&](std::uint32_t community) { return members[community].size(); });
    std::vector<int> groups(people);
    for (std::size_t rank = 0; rank < people && members[bySize[rank]].size() > 1; ++rank)
        for (const std::uint32_t person : members[bySize[rank]])
            groups[person] = int(rank + 1);
    return groups;
}

/// Scores the chosen method, and the other where the data allows it.
void addTruth(Findings& findings, const Observations& seen, const std::vector<Tie>& ties, const Entry& truth,
              const TieSettings& settings, const Progress& progress) {
    const auto idOf = [](TieMethod method) { return tieMethods()[int(method)].id; };
    QMap<QString, PrecisionRecall> curves{
        {idOf(settings.method), scoreAgainstTruth(ties, seen.movement().people, truth)}};
    if (std::ranges::any_of(seen.movement().sites, &LatLon::isKnown, &Site::position)) {
        const TieMethod other = settings.method == TieMethod::Lcss ? TieMethod::Evidence : TieMethod::Lcss;
        curves[idOf(other)] =
            scoreAgainstTruth(rankBy(seen, other, settings, progress).ties, seen.movement().people, truth);
    }
    QJsonObject precisions;
    for (const auto& [method, curve] : curves.asKeyValueRange())
        precisions[method] = rounded(curve.averagePrecision, 1000);
    findings.facts["average_precision"] = precisions;
    findings.tables.push_back(precisionRecallTable(curves));
}

Findings findTies(const Inputs& inputs, const TieSettings& settings, const Progress& whole) {
    const Progress progress = whole.part(0, inputs["truth"] ? 0.4 : 1);
    const Observations seen = observe(inputs, settings, progress.part(0, 0.3));
    const Movement& movement = seen.movement();
    const RankedTies ranked = rankBy(seen, settings.method, settings, progress.part(0.3, 0.85));
    const std::vector<Standing> standings = assessPeople(movement, seen.coverage, seen.occasions, ranked.ties, settings,
                                                         progress.part(0.85, 0.9, Tr::tr("Finding groups")));
    const std::vector<int> groups = findGroups(ranked.ties, standings.size(), settings);

    Findings findings;
    progress.check();
    findings.tables.push_back(tiesTable(ranked.ties, movement));
    findings.tables.push_back(peopleTable(movement, seen.coverage, standings, groups, inputs["roster"].get()));
    findings.tables.push_back(checkInTable(movement, seen.coverage, standings, Clock(seen.data.info.zone)));
    findings.tables.push_back(weeksTable(movement, standings));
    findings.tables.push_back(encountersTable(ranked.ties, movement, progress.part(0.9, 0.95)));
    findings.tables.push_back(visitsTable(movement, seen.occasions, progress.part(0.95, 1)));
    findings.tables.push_back(placesTable(movement));

    const Column& statuses = findings.tables[1]["status"];
    findings.facts = {
        {"people", qint64(statuses.size())},
        {"pairs_of_companions", qint64(std::ranges::count_if(ranked.ties, &Tie::areCompanions))},
        {"groups", groups.empty() ? 0 : std::ranges::max(groups)},
        {"days", seen.coverage.daysWithData},
        {"places_without_position",
         qint64(movement.sites.size()) - std::ranges::count_if(movement.sites, &LatLon::isKnown, &Site::position)}};
    for (Code status = 0; status < Code(statusIds().size()); ++status)
        findings.facts[statusIds()[status]] = qint64(std::ranges::count(statuses.codes, status));
    if (inputs["truth"])
        addTruth(findings, seen, ranked.ties, *inputs["truth"], settings, whole.part(0.4, 1));
    return findings;
}

QString summarizeTies(const EntryInfo& result, int /*smallestGroup*/) {
    const auto count = [&](const char* fact) { return countText(result.count(fact)); };
    QStringList sentences{Tr::tr("%1 of %2 people were seen with regular companions. Groups found: %3.")
                              .arg(count("connected"), count("people"), count("groups"))};
    if (result.count("few_companions") + result.count("declining") > 0)
        sentences << Tr::tr("To check in with: %1 with few observed companions, %2 with company declining.")
                         .arg(count("few_companions"), count("declining"));
    if (2 * result.count("insufficient_data") > result.count("people"))
        sentences
            << Tr::tr(
                   "For %1 the data cannot tell: most people here have no companion in it, so having none is no sign.")
                   .arg(count("insufficient_data"));
    else if (result.count("insufficient_data") > 0)
        sentences << Tr::tr("Too little data to tell: %1.").arg(count("insufficient_data"));
    sentences << Tr::tr("The data shows company, not feelings.");
    return sentences.join(' ');
}

} // namespace

Analysis declareTies() {
    Analysis analysis{
        .id = "ties",
        .title = Tr::tr("Social ties"),
        .purpose = Tr::tr("Finds who keeps company with whom, and who has few observed companions."),
        .inputs = movementInputs(),
        .summarize = summarizeTies,
        .method = Tr::tr("Two people count as companions if they are together on several days, more often than chance "
                         "would explain; lectures and dormitories count for little. A person's outings with companions "
                         "are compared with what is typical for the time they were observed."),
        .limits = Tr::tr("Location shows company, not feelings. A person with few observed companions may have friends "
                         "elsewhere, or friends whose phones are not on the network. The check-in list is for a person "
                         "to review, and is no ground for any measure."),
        .manual = "methods.md#social-ties",
        .skipsHolidays = true,
        .products = {Product::PersonAttributes},
        .attributes = {.categories = {"group"}}};
    analysis.inputs.front().kinds.push_back(Kind::Interactions);
    analysis.inputs.push_back(
        {"roster",
         Tr::tr("Roster"),
         Tr::tr("Classes, dormitories or other columns to group people by, from a roster or a result."),
         {Kind::Roster},
         Product::PersonAttributes});
    analysis.inputs.push_back({"truth",
                               Tr::tr("Known pairs"),
                               Tr::tr("Pairs known to be friends, to score the methods against."),
                               {Kind::Pairs}});
    analysis.implement(bindTies, findTies);
    return analysis;
}

} // namespace wayglass
