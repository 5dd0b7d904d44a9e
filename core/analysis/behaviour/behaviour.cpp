#include "core/analysis/behaviour/behaviour.h"

#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/analysis/behaviour/embedding.h"
#include "core/analysis/behaviour/known_labels.h"
#include "core/analysis/behaviour/stability.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace wayglass {

namespace {

void readSeeds(HabitStudy& study, const Entry* roster) {
    if (!roster)
        return;
    for (const Column& labels : groupingsOf(roster->records(), study.streams.people))
        if (labels.name.compare(seedColumn, Qt::CaseInsensitive) == 0 && labels.labels.size() > 1)
            std::tie(study.seeds, study.seedLabels) = std::pair(seedsIn(labels), labels.labels);
    if (study.seeds.people.empty() && study.settings.method == HabitMethod::Knn)
        throw Error(Tr::tr("\"%1\" gives no seeds. It needs a column \"label\" with at least two labels, each for "
                           "several of the people analysed.")
                        .arg(roster->info.name));
}

Seeds seedsFor(const HabitStudy& study, const HabitProfiles& profiles, const Progress& progress) {
    return study.seeds.people.empty()
               ? pickSeeds(profiles, int(study.spectral.partition.size()), study.settings.seed, progress)
               : study.seeds;
}

Partition clusterBySeeds(const HabitStudy& study, const HabitProfiles& profiles, const Progress& progress) {
    const Seeds seeds = seedsFor(study, profiles, progress.part(0, 0.5));
    std::vector<int> labels = voteBySeeds(profiles, profiles.subset(seeds.people), seeds.labels, study.settings.voters,
                                          progress.part(0.5, 1));
    for (std::size_t seed = 0; seed < seeds.people.size(); ++seed)
        labels[seeds.people[seed]] = seeds.labels[seed];
    return Partition(labels);
}

std::vector<double> stabilityOf(const HabitStudy& study, const HabitProfiles& profiles, const Progress& progress) {
    const BehaviourSettings& settings = study.settings;
    Recluster recluster = [&](const HabitProfiles& half, const Progress& part) {
        return clusterSpectrally(half, int(study.partition.size()), settings, part).partition.clusterOf;
    };
    if (settings.method == HabitMethod::Knn) {
        const Seeds seeds = seedsFor(study, profiles, progress.part(0, 0));
        recluster = [&settings, known = profiles.subset(seeds.people), labels = seeds.labels](const HabitProfiles& half,
                                                                                              const Progress& part) {
            return voteBySeeds(half, known, labels, settings.voters, part);
        };
    }
    return measureStability(study.streams, study.shared, study.partition, settings, recluster, progress);
}

/// Both methods on every representation, with the same number of clusters. `known` may be null.
Table comparisonTable(const HabitStudy& study, const Column* known, const Progress& progress) {
    using enum ColumnType;
    const auto count = double(representations().size());
    QStringList representationIds;
    QStringList methodIds;
    std::vector<Compactness> shapes;
    std::vector<Agreement> agreements;
    BehaviourSettings settings = study.settings;
    for (int index = 0; index < count; ++index) {
        const Progress part = progress.part(index / count, (index + 1) / count);
        settings.representation = Representation(index);
        const HabitProfiles profiles = represent(study.chains, settings, part.part(0, 0.1));
        const std::array partitions{
            settings.representation == study.settings.representation
                ? study.spectral.partition
                : clusterSpectrally(profiles, int(study.spectral.partition.size()), settings, part.part(0.1, 0.9))
                      .partition,
            clusterBySeeds(study, profiles, part.part(0.9, 1))};
        for (std::size_t method = 0; method < partitions.size(); ++method) {
            representationIds << representations()[index].id;
            methodIds << habitMethods()[method].id;
            shapes.push_back(measureCompactness(profiles, partitions[method]));
            if (known)
                agreements.push_back(measureAgreement(partitions[method], known->codes, known->labels.size()));
        }
    }
    Table table{"comparison"};
    table.add(textColumn("representation", representationIds), textColumn("method", methodIds),
              makeColumn<Real>("f", shapes, [](const Compactness& shape) { return roundedMeasure(shape.f); }),
              makeColumn<Real>("d", shapes, [](const Compactness& shape) { return roundedMeasure(shape.d); }));
    for (const auto& [name, value] : {std::pair{"precision", &Agreement::precision},
                                      {"recall", &Agreement::recall},
                                      {"adjusted_rand", &Agreement::adjustedRand}})
        table.add(makeColumn<Real>(name, indicesBelow(shapes.size()),
                                   [&](Code row) { return known ? roundedMeasure(agreements[row].*value) : NAN; }));
    return table;
}

QJsonArray valuesAsJson(const Column& texts) {
    QJsonArray values;
    for (Row row = 0; row < texts.size(); ++row)
        values.append(texts.label(row));
    return values;
}

QJsonObject habitFacts(const HabitStudy& study) {
    double events = 0;
    double inRest = 0;
    for (const Chain& chain : study.chains) {
        events += std::reduce(chain.visits.begin(), chain.visits.end(), 0.0);
        inRest += chain.visits.back();
    }
    return {{"people", study.streams.people.size()},
            {"people_with_too_little_data", study.streams.leftOut},
            {"clusters", qint64(study.partition.size())},
            {"weak_clusters",
             qint64(std::ranges::count_if(study.stability, [](double each) { return each < leastStability; }))},
            {"different_habits", qint64(study.spectral.graph.size())},
            {"graph_parts", study.spectral.spectrum.parts},
            {"states", qint64(study.chains.front().states())},
            {"share_in_rest", roundedMeasure(inRest / events)},
            {"of_places", study.streams.arePlaces},
            {"seeds", qint64(study.seeds.people.size())},
            {"f", roundedMeasure(study.compactness.f)},
            {"d", roundedMeasure(study.compactness.d)}};
}

/// Scores the clusters against each column of the roster, and every method against the column that fits best.
void addComparisons(Findings& findings, const HabitStudy& study, const Entry* roster, const Progress& progress) {
    std::vector<Column> groupings;
    if (roster)
        groupings = groupingsOf(roster->records(), study.streams.people);
    std::erase_if(groupings, [](const Column& grouping) { return grouping.labels.size() < 2; });
    std::array<Table, 2> tables = agreementTables(study.partition, groupings);
    const Column* best = nullptr;
    if (!groupings.empty()) {
        best = &*std::ranges::find(groupings, tables[0]["column"].label(0), &Column::name);
        findings.facts["roster_columns"] = valuesAsJson(tables[0]["column"]);
        for (const char* measure : {"precision", "recall", "adjusted_rand"})
            findings.facts[measure] = tables[0][measure].reals[0];
    }
    findings.tables.push_back(comparisonTable(study, best, progress));
    std::ranges::move(tables, std::back_inserter(findings.tables));
}

Findings findHabits(const Inputs& inputs, const BehaviourSettings& settings, const Progress& progress) {
    HabitStudy study{settings, readStreams(inputs, settings, progress.part(0, 0.1, Tr::tr("Learning chains")))};
    const qsizetype people = study.streams.people.size();
    readSeeds(study, inputs["seeds"].get());
    study.shared = sharedStates(study.streams, settings, progress.part(0.1, 0.11));
    study.chains.resize(people);
    forEachIndex(people, 256, progress.part(0.11, 0.13), [&](std::size_t person) {
        study.chains[person] = countChain(study.streams.events[person], study.shared, settings);
    });
    const HabitProfiles profiles = represent(study.chains, settings, progress.part(0.13, 0.15));
    study.spectral =
        clusterSpectrally(profiles, settings.clusters, settings, progress.part(0.15, 0.3, Tr::tr("Clustering")));
    study.partition = settings.method == HabitMethod::Knn ? clusterBySeeds(study, profiles, progress.part(0.3, 0.3))
                                                          : study.spectral.partition;
    study.compactness = measureCompactness(profiles, study.partition);
    study.positions = unfoldEmbedding(study.spectral, settings.seed, progress.part(0.3, 0.4));
    study.stability = stabilityOf(study, profiles, progress.part(0.4, 0.55, Tr::tr("Resampling")));

    Findings findings{habitFacts(study)};
    std::ranges::move(membershipTables(study, progress.part(0.55, 0.57)), std::back_inserter(findings.tables));
    if (const Column& names = findings.tables.back()["name"]; !names.labels.isEmpty())
        findings.facts["cluster_names"] = valuesAsJson(names);
    findings.tables.push_back(clusterChainsTable(study, progress.part(0.57, 0.6)));
    findings.tables.push_back(eigenvaluesTable(study.spectral.spectrum));
    addComparisons(findings, study, inputs["roster"].get(), progress.part(0.6, 1, Tr::tr("Comparing methods")));
    findings.tables.push_back(similarityTable(study, profiles));
    std::ranges::move(chainTables(study), std::back_inserter(findings.tables));
    // The names that the user gives to such places go by position.
    if (!study.streams.trackSites.empty())
        findings.tables.push_back(placesTable({.sites = study.streams.trackSites}));
    return findings;
}

QString summarizeHabits(const EntryInfo& result, int /*smallestGroup*/) {
    const auto count = [&](const char* fact) { return countText(result.count(fact)); };
    if (result.count("different_habits") == 1)
        return Tr::tr("All %1 people have the same habit, so there is nothing to tell apart.").arg(count("people"));
    QStringList sentences{Tr::tr("Clusters of habits among %1 people: %2.").arg(count("people"), count("clusters"))};
    if (result.count("weak_clusters") == result.count("clusters"))
        sentences << Tr::tr(
            "All are weak: they do not come back in halves of the data, and may be cuts through noise.");
    else if (result.count("weak_clusters") > 0)
        sentences << Tr::tr("Weak, as they do not come back in halves of the data: %1.").arg(count("weak_clusters"));
    else if (result.count("clusters") > 1)
        sentences << Tr::tr("Each comes back in separate halves of the data.");
    if (result.count("different_habits") < result.parameters["clusters"].toInt())
        sentences << Tr::tr("Only %1 different habits occur, so there can be no more clusters.")
                         .arg(count("different_habits"));
    if (result.parameters["method"] == "knn")
        sentences << (result.count("seeds") > 0 ? Tr::tr("Labelled seeds: %1.").arg(count("seeds"))
                                                : Tr::tr("No seeds were labelled, so they were picked automatically."));
    else if (result.count("graph_parts") > result.count("clusters"))
        sentences << Tr::tr("People fall into %1 unconnected groups, of which the nearest were joined.")
                         .arg(count("graph_parts"));
    if (result.facts["share_in_rest"].toDouble() > 0.5)
        sentences << Tr::tr("%1 of the events have no state of their own.")
                         .arg(percentText(result.facts["share_in_rest"].toDouble()));
    if (result.facts["adjusted_rand"].toDouble() >= 0.1)
        sentences << Tr::tr("Against \"%1\", precision is %2 and recall %3.")
                         .arg(result.facts["roster_columns"][0].toString(),
                              scoreText(result.facts["precision"].toDouble()),
                              scoreText(result.facts["recall"].toDouble()));
    else if (result.inputs.contains("roster"))
        sentences << Tr::tr("They follow no column of the roster.");
    if (result.count("people_with_too_little_data") > 0)
        sentences << Tr::tr("Too little data to tell: %1.").arg(count("people_with_too_little_data"));
    return sentences.join(' ');
}

} // namespace

Analysis declareBehaviour() {
    Analysis analysis{.id = "behaviour",
                      .title = Tr::tr("Behaviour"),
                      .purpose = Tr::tr("Clusters people by how they move between their partners or places."),
                      .inputs = movementInputs(),
                      .summarize = summarizeHabits,
                      .method = Tr::tr("Each person's order of partners or places is described as a Markov chain, and "
                                       "people with alike chains are clustered."),
                      .limits = Tr::tr("Clusters describe habits in the data, not kinds of people. A weak cluster may "
                                       "not come back on other records."),
                      .manual = "behaviour.md",
                      .products = {Product::PersonAttributes},
                      .attributes = {.categories = {"cluster"},
                                     .leftOut = {"typical_rank", "x", "y", "eigenvector_2", "eigenvector_3"}}};
    analysis.inputs.front().kinds.insert(analysis.inputs.front().kinds.begin(), Kind::Interactions);
    analysis.inputs.front().help = Tr::tr("Messages or contacts, a log of where people were, or a result of Stays.");
    analysis.inputs.push_back({"roster",
                               Tr::tr("Roster"),
                               Tr::tr("Columns to score the clusters against, from a roster or a result."),
                               {Kind::Roster},
                               Product::PersonAttributes});
    analysis.inputs.push_back(
        {"seeds",
         Tr::tr("KNN seeds"),
         Tr::tr(
             "A roster whose column \"label\" marks some people for KNN. Without one, seeds are picked automatically."),
         {Kind::Roster}});
    analysis.implement(bindBehaviour, findHabits);
    return analysis;
}

} // namespace wayglass
