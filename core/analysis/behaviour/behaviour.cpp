#include "core/analysis/behaviour/behaviour.h"

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/behaviour_summary.h"
#include "core/analysis/behaviour/behaviour_tables.h"
#include "core/analysis/behaviour/embedding.h"
#include "core/analysis/behaviour/known_labels.h"
#include "core/analysis/behaviour/stability.h"
#include "core/base/error.h"
#include "core/base/tr.h"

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

    const auto count = double(representations().size());
    std::vector<Representation> compared;
    std::vector<HabitMethod> methods;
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
            compared.push_back(settings.representation);
            methods.push_back(HabitMethod(method));
            shapes.push_back(measureCompactness(profiles, partitions[method]));
            if (known)
                agreements.push_back(measureAgreement(partitions[method], known->codes, known->labels.size()));
        }
    }
    const auto score = [&](const RealField& field, double Agreement::* value) {
        return field.from(indicesBelow(shapes.size()),
                          [&](Code row) { return known ? roundedMeasure(agreements[row].*value) : NAN; });
    };
    const auto& schema = behaviourSchema.comparison;
    return schema.make(schema.representation.from(compared), schema.method.from(methods),
                       schema.f.from(shapes, [](const Compactness& shape) { return roundedMeasure(shape.f); }),
                       schema.d.from(shapes, [](const Compactness& shape) { return roundedMeasure(shape.d); }),
                       score(schema.precision, &Agreement::precision), score(schema.recall, &Agreement::recall),
                       score(schema.adjustedRand, &Agreement::adjustedRand));
}

QStringList textOfEachRow(const Column& texts) {
    QStringList values;
    for (Row row = 0; row < texts.size(); ++row)
        values << texts.label(row);
    return values;
}

QJsonObject habitFacts(const HabitStudy& study) {
    double events = 0;
    double inRest = 0;
    for (const Chain& chain : study.chains) {
        events += std::reduce(chain.visits.begin(), chain.visits.end(), 0.0);
        inRest += chain.visits.back();
    }
    const auto isWeak = [](double stability) { return stability < leastStability; };
    const BehaviourSchema& schema = behaviourSchema;
    QJsonObject facts;
    schema.peopleCount.set(facts, study.streams.people.size());
    schema.peopleWithTooLittleData.set(facts, study.streams.leftOut);
    schema.clusterCount.set(facts, qint64(study.partition.size()));
    schema.weakClusters.set(facts, std::ranges::count_if(study.stability, isWeak));
    schema.differentHabits.set(facts, qint64(study.spectral.graph.size()));
    schema.graphParts.set(facts, study.spectral.spectrum.parts);
    schema.stateCount.set(facts, qint64(study.chains.front().states()));
    schema.shareInRest.set(facts, roundedMeasure(inRest / events));
    schema.isOfPlaces.set(facts, study.streams.arePlaces);
    schema.seeds.set(facts, qint64(study.seeds.people.size()));
    schema.f.set(facts, roundedMeasure(study.compactness.f));
    schema.d.set(facts, roundedMeasure(study.compactness.d));
    return facts;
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
        const BehaviourSchema& schema = behaviourSchema;
        const Table& scores = tables[0];
        const QStringList columns = textOfEachRow(scores[schema.agreement.column]);
        best = &*std::ranges::find(groupings, columns.first(), &Column::name);
        schema.rosterColumns.set(findings.facts, columns);
        schema.precision.set(findings.facts, scores[schema.agreement.precision].front());
        schema.recall.set(findings.facts, scores[schema.agreement.recall].front());
        schema.adjustedRand.set(findings.facts, scores[schema.agreement.adjustedRand].front());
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
    if (const Column& names = findings.tables.back()[behaviourSchema.clusters.title]; !names.labels.isEmpty())
        behaviourSchema.clusterNames.set(findings.facts, textOfEachRow(names));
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

} // namespace

Analysis declareBehaviour() {
    const auto& people = behaviourSchema.people;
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
                      .attributes = {.categories = {people.cluster.name()},
                                     .leftOut = {people.typicalRank.name(), people.x.name(), people.y.name(),
                                                 people.eigenvector2.name(), people.eigenvector3.name()}},
                      .schema = &behaviourSchema};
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
