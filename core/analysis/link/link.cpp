#include "core/analysis/link/link.h"

#include "core/analysis/link/link_tables.h"
#include "core/analysis/movement/movement.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

/// Linking a stored data set to itself would only find that everybody is themselves.
bool splitsData(const Inputs& inputs) {
    return !inputs["other"] || (inputs["data"]->info.id != 0 && inputs["other"]->info.id == inputs["data"]->info.id);
}

Networks readNetworks(const Inputs& inputs, const LinkSettings& settings, const Progress& progress) {
    const Entry& data = *inputs["data"];
    const Entry* other = splitsData(inputs) ? nullptr : inputs["other"].get();
    const Clock clock(data.info.zone);
    Networks networks{.people = {data.records()[logRecords.person].labels,
                                 (other ? *other : data).records()[logRecords.person].labels}};
    Trails trails = readTrails(inputs, "data", clock, progress.part(0, 0.5));
    if (other) {
        networks.sides = {std::move(trails), readTrails(inputs, "other", clock, progress.part(0.5, 1))};
        if (inputs["truth"])
            networks.known.emplace(*inputs["truth"], networks.people);
        return networks;
    }
    networks.sides = halve(trails, std::array{Cut{settings.split}}, settings.seed, progress.part(0.5, 1));
    if (networks.known.emplace(networks.sides).size() == 0)
        throw Error(Tr::tr("Nobody in \"%1\" has enough records for this split. Choose another, or a second data set.")
                        .arg(data.info.name));
    return networks;
}

void addLinkScores(Findings& findings, const Networks& networks, const Linking& linking, bool isSplit,
                   const LinkSettings& settings, const Progress& progress) {
    const LinkScore own = scoreLinking(linking, *networks.known);
    const Progress comparing = progress.part(0, isSplit && settings.risk == Extent::Full ? 0.25 : 1);
    std::vector<LinkScore> scores;
    const auto methods = double(linkMethods().size());
    for (int index = 0; index < methods; ++index)
        if (const auto method = LinkMethod(index); method == settings.method)
            scores.push_back(own);
        else if (settings.comparison == Extent::Full)
            scores.push_back(scoreLinking(
                linkSides(networks.sides, method, settings, comparing.part(index / methods, (index + 1) / methods)),
                *networks.known));
    std::ranges::move(linkScoreTables(scores), std::back_inserter(findings.tables));
    QJsonObject precisions;
    for (const LinkScore& score : scores)
        precisions[linkMethods()[int(score.method)].id] = rounded(score.curve.averagePrecision, 1000);
    linkSchema.averagePrecision.set(findings.facts, precisions);
    linkSchema.knownPairs.set(findings.facts, qint64(networks.known->size()));
    linkSchema.correct.set(findings.facts, qint64(own.right));
    if (!isSplit)
        return;
    findings.tables.push_back(riskTable(networks.sides, own, settings, progress.part(0.25, 1)));
    if (settings.risk == Extent::Full)
        linkSchema.recognisedWhenCoarsest.set(findings.facts,
                                              findings.tables.back()[linkSchema.risk.recognised].back());
}

Findings findLinks(const Inputs& inputs, const LinkSettings& settings, const Progress& whole) {
    const bool isSplit = splitsData(inputs);
    const bool compares = (isSplit || inputs["truth"]) && settings.comparison == Extent::Full;
    const double ownShare = isSplit && settings.risk == Extent::Full ? 0.1 : compares ? 0.5 : 1;
    const Progress progress = whole.part(0, ownShare);
    const Networks networks = readNetworks(inputs, settings, progress.part(0, 0.05, Tr::tr("Cleaning")));
    const Linking linking = linkSides(networks.sides, settings.method, settings, progress.part(0.05, 0.85));

    Findings findings;
    const auto matches = std::span(linking.pairs).first(linking.accepted);
    findings.tables.push_back(linkedPairsTable(linkSchema.matches, matches, networks));
    findings.tables.push_back(linkedPairsTable(linkSchema.pairs, linking.pairs, networks));

    QJsonObject& facts = findings.facts;
    linkSchema.peopleA.set(facts, networks.people[0].size());
    linkSchema.peopleB.set(facts, networks.people[1].size());
    linkSchema.matchCount.set(facts, std::ssize(matches));
    linkSchema.pairCount.set(facts, std::ssize(linking.pairs));
    linkSchema.threshold.set(facts, settings.thresholdFor(settings.method));
    linkSchema.isSplit.set(facts, isSplit);
    // The small-group rule holds if either side is a WiFi log.
    if (!isSplit && inputs["other"]->info.type == kindId(Kind::Sessions))
        linkSchema.sourceKind.set(facts, kindId(Kind::Sessions));
    if (settings.method == LinkMethod::Learned)
        linkSchema.expectedWrong.set(facts, expectedWrongAmong(findings.tables.front()[linkSchema.matches.confidence]));

    findings.tables.push_back(
        candidatesTable(linking, networks, progress.part(0.85, 0.95, Tr::tr("Gathering evidence"))));
    findings.tables.push_back(linkPeopleTable(linking, networks, settings.seed, progress.part(0.95, 1)));
    if (networks.known)
        addLinkScores(findings, networks, linking, isSplit, settings, whole.part(ownShare, 1));
    for (const int side : {0, 1})
        findings.tables.push_back(trailsTable(networks, side));
    return findings;
}

QString summarizeLinks(const EntryInfo& result, int /*smallestGroup*/) {
    const auto count = [&](const Fact<qint64>& fact) { return countText(result[fact]); };
    QStringList sentences;
    if (result[linkSchema.isSplit]) {
        sentences << Tr::tr("%1 of %2 people (%3) could be recognised in one half of their records from the other.")
                         .arg(count(linkSchema.correct), count(linkSchema.knownPairs),
                              percentText(double(result[linkSchema.correct]) / double(result[linkSchema.knownPairs])));
        if (linkSchema.recognisedWhenCoarsest.isIn(result))
            sentences
                << Tr::tr("With 10 km cells and times to 30 days: %1.").arg(count(linkSchema.recognisedWhenCoarsest));
        sentences << Tr::tr("Someone who knows more could recognise more.");
        return sentences.join(' ');
    }
    if (result[linkSchema.pairCount] == 0)
        return Tr::tr(
            "No match: nobody in one data set resembles anybody in the other. They may cover different areas.");
    sentences << Tr::tr("Of %2 people in one data set and %3 in the other, %1 were matched.")
                     .arg(count(linkSchema.matchCount), count(linkSchema.peopleA), count(linkSchema.peopleB));
    if (linkSchema.knownPairs.isIn(result))
        sentences
            << Tr::tr("Known pairs found: %1 of %2.").arg(count(linkSchema.correct), count(linkSchema.knownPairs));
    else if (linkSchema.expectedWrong.isIn(result) && result[linkSchema.matchCount] > 0)
        sentences << Tr::tr("Expect about %1 to be wrong, and more if the two record life differently.")
                         .arg(count(linkSchema.expectedWrong));
    sentences << (linkSchema.expectedWrong.isIn(result)
                      ? Tr::tr("A match is a likeness of movement, not proof of identity.")
                      : Tr::tr("This method pairs off everyone it can, and its confidence is only a similarity."));
    return sentences.join(' ');
}

} // namespace

Analysis declareLink() {
    Analysis analysis{
        .id = "link",
        .title = Tr::tr("Linkage"),
        .purpose = Tr::tr("Finds the same person in two data sets, or measures how many in one could be recognised."),
        .inputs = movementInputs(),
        .summarize = summarizeLinks,
        .method = Tr::tr("Each person is compared with the most alike people of the other data set, by their places "
                         "and times, and people are then matched one to one."),
        .limits = Tr::tr("A match is a statistical guess, and no proof that two records are one person's. Housemates "
                         "and close companions can be taken for each other."),
        .manual = "linkage.md",
        .schema = &linkSchema};
    analysis.inputs.insert(
        analysis.inputs.begin() + 1,
        {"other", Tr::tr("Other data"),
         Tr::tr("The records to look for the same people in. Without them, the data is split in two."),
         analysis.inputs.front().kinds, Product::Visits});
    analysis.inputs.push_back({"truth",
                               Tr::tr("Known pairs"),
                               Tr::tr("All pairs of ids known to be one person, to score the methods against."),
                               {Kind::Pairs}});
    analysis.implement(bindLink, findLinks);
    return analysis;
}

} // namespace wayglass
