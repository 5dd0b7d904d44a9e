#include "core/analysis/ties/ties.h"

#include "core/analysis/precision_recall_table.h"
#include "core/analysis/ties/check_in_table.h"
#include "core/analysis/ties/checkin_evidence.h"
#include "core/analysis/ties/contact_evidence.h"
#include "core/analysis/ties/lcss_evidence.h"
#include "core/analysis/ties/stay_evidence.h"
#include "core/analysis/ties/tie_tables.h"
#include "core/analysis/ties/ties_schema.h"
#include "core/analysis/ties/truth.h"
#include "core/analysis/visits/visits.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/learn/graph.h"
#include "core/privacy/small_groups.h"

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
    tiesSchema.averagePrecision.set(findings.facts, precisions);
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

    const Table people = peopleTable(movement, seen.coverage, standings, groups, inputs["roster"].get());

    Findings findings;
    progress.check();
    findings.tables.push_back(tiesTable(ranked.ties, movement));
    findings.tables.push_back(people);
    findings.tables.push_back(checkInTable(movement, seen.coverage, standings));
    findings.tables.push_back(weeksTable(movement, standings));
    findings.tables.push_back(encountersTable(ranked.ties, movement, progress.part(0.9, 0.95)));
    findings.tables.push_back(visitsTable(movement, seen.occasions, progress.part(0.95, 1)));
    findings.tables.push_back(placesTable(movement));

    QJsonObject& facts = findings.facts;
    const auto placed = std::ranges::count_if(movement.sites, &LatLon::isKnown, &Site::position);
    tiesSchema.peopleCount.set(facts, qint64(people.rowCount()));
    tiesSchema.pairsOfCompanions.set(facts, std::ranges::count_if(ranked.ties, &Tie::areCompanions));
    tiesSchema.groupCount.set(facts, groups.empty() ? 0 : std::ranges::max(groups));
    tiesSchema.days.set(facts, seen.coverage.daysWithData);
    tiesSchema.placesWithoutPosition.set(facts, std::ssize(movement.sites) - placed);
    for (Code status = 0; status < tiesSchema.byStatus.size(); ++status)
        tiesSchema.byStatus[status].set(facts,
                                        std::ranges::count(tiesSchema.people.status.columnIn(people).codes, status));
    if (inputs["truth"])
        addTruth(findings, seen, ranked.ties, *inputs["truth"], settings, whole.part(0.4, 1));
    return findings;
}

QString titleOfAttribute(const QString& column, const QString& value) {
    if (column == tiesSchema.people.group.name())
        return Tr::tr("Group %1").arg(value);
    return column == tiesSchema.people.status.name() ? statusTitle(Status(statusIds().indexOf(value))) : value;
}

QString summarizeTies(const EntryInfo& result, int smallestGroup) {
    using enum Status;
    std::vector<std::int64_t> sizes;
    for (const Fact<qint64>& fact : tiesSchema.byStatus)
        sizes.push_back(result[fact]);
    const std::vector<bool> showable = showableParts(sizes, smallestGroup);
    const auto isShown = [&](Status status) { return showable[int(status)]; };
    const auto size = [&](Status status) { return sizes[int(status)]; };
    const qint64 people = result[tiesSchema.peopleCount];
    const qint64 listed = size(FewCompanions) + size(Declining);

    QStringList sentences;
    if (isShown(Connected))
        sentences << Tr::tr("%1 of %2 people were seen with regular companions. Groups found: %3.")
                         .arg(countText(size(Connected)), countText(people), countText(result[tiesSchema.groupCount]));
    if (listed > 0 && isShown(FewCompanions) && isShown(Declining))
        sentences << Tr::tr("To check in with: %1 with few observed companions, %2 with company declining.")
                         .arg(countText(size(FewCompanions)), countText(size(Declining)));
    else if (listed > 0 && isShown(Connected) && isShown(InsufficientData))
        sentences << Tr::tr("To check in with: %1.").arg(countText(listed));
    if (isShown(InsufficientData) && 2 * size(InsufficientData) > people)
        sentences
            << Tr::tr(
                   "For %1 the data cannot tell: most people here have no companion in it, so having none is no sign.")
                   .arg(countText(size(InsufficientData)));
    else if (isShown(InsufficientData) && size(InsufficientData) > 0)
        sentences << Tr::tr("Too little data to tell: %1.").arg(countText(size(InsufficientData)));
    if (std::ranges::contains(showable, false))
        sentences << Tr::tr("Counts of fewer than %1 people are withheld, and those that would give one away.")
                         .arg(smallestGroup);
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
        .attributes = {.categories = {tiesSchema.people.group.name()}, .titleOf = titleOfAttribute},
        .schema = &tiesSchema};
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
