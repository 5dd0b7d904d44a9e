#include "core/analysis/travel_mode/travel_mode.h"

#include "core/analysis/travel_mode/leg_features.h"
#include "core/analysis/travel_mode/travel_mode_schema.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/learn/folds.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

constexpr std::size_t mostVerticesInPath = 40;

enum class ModeMethod { Boosted, Forest };

struct ModeSettings {
    ModeMethod method = ModeMethod::Boosted;
    int folds = 6;
    int seed = 1;
};

Bindings bindTravelMode(ModeSettings& settings) {
    return {{settings.method,
             {.id = "method",
              .title = Tr::tr("Method"),
              .help = Tr::tr(
                  "Boosted trees on the motion and on where others travelled, or a random forest on the motion alone."),
              .choices = {{"boosted", Tr::tr("Boosted")}, {"forest", Tr::tr("Random forest")}},
              .isAdvanced = false}},
            {settings.folds, foldsParameter()},
            {settings.seed, seedParameter()}};
}

struct Verdict {
    TravelMode mode = TravelMode::Unknown;
    float confidence = 0;
};

using ModeChances = std::array<float, travelModeCount>;

/// People keep to their habits, so what the model makes of a person's other legs over the same ground counts too.
void blendWithHabits(const LegTraits& traits, std::span<const std::uint32_t> legs, std::span<ModeChances> chances) {
    const auto add = [](ModeChances& sum, const ModeChances& more, float weight) {
        std::ranges::transform(sum, more, sum.begin(), [=](float a, float b) { return a + weight * b; });
    };
    boost::unordered_flat_map<std::uint64_t, ModeChances> ground;
    ModeChances overall{};
    for (std::size_t row = 0; row < legs.size(); ++row) {
        add(overall, chances[row], 1);
        for (const std::uint64_t cell : traits.cells[legs[row]])
            add(ground[cell], chances[row], 1);
    }
    for (std::size_t row = 0; row < legs.size(); ++row) {
        ModeChances habit{0.1F, 0.1F, 0.1F, 0.1F, 0.1F};
        add(habit, overall, 1 / float(legs.size() + 10));
        const std::span<const std::uint64_t> cells = traits.cells[legs[row]];
        for (const std::uint64_t cell : cells) {
            ModeChances others = ground[cell];
            add(others, chances[row], -1);
            add(habit, others, 1 / (float(cells.size()) * (std::reduce(others.begin(), others.end()) + 1)));
        }
        // Everybody walks at times, wherever they ride.
        habit[int(TravelMode::Walk)] = std::ranges::max(habit);
        std::ranges::transform(chances[row], habit, chances[row].begin(),
                               [](float own, float usual) { return std::log(own * usual); });
        softmax(chances[row]);
    }
}

class ModeClassifier {
public:
    ModeClassifier(const std::vector<TravelLeg>& legs, const LegTraits& traits,
                   const std::function<bool(const TravelLeg&)>& isLearnt, const ModeSettings& settings,
                   const Progress& progress)
        : m_usesGround(settings.method == ModeMethod::Boosted),
          m_ground(legs, traits, [&](const TravelLeg& leg) { return m_usesGround && isLearnt(leg); }) {
        const ModeMap nowhere(legs, traits, [](const TravelLeg&) { return false; });
        Features features;
        std::vector<float> modes;
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            if (!isLearnt(legs[leg]))
                continue;
            // Some are learnt without their ground, so that the model also works where nobody has been.
            (leg % 8 == 0 ? nowhere : m_ground).appendRow(traits, leg, legs[leg].person, features);
            modes.push_back(float(legs[leg].mode));
        }
        m_model = settings.method == ModeMethod::Boosted
                      ? TreeModel::boostedClassifier(features, modes, travelModeCount, 70, settings.seed, progress)
                      : TreeModel::forest(features, modes, travelModeCount, 30, settings.seed, progress);
    }

    /// `rows` are the legs of one person.
    void judge(const LegTraits& traits, std::span<const std::uint32_t> rows, std::vector<Verdict>& verdicts) const {
        Features features;
        for (const std::uint32_t leg : rows)
            m_ground.appendRow(traits, leg, noCode, features);
        const std::vector<float> predicted = m_model.predict(features);
        std::vector<ModeChances> chances(rows.size());
        for (std::size_t index = 0; index < predicted.size(); ++index)
            chances[index / travelModeCount][index % travelModeCount] = predicted[index];
        if (m_usesGround)
            blendWithHabits(traits, rows, chances);
        for (std::size_t row = 0; row < rows.size(); ++row)
            verdicts[rows[row]] = {TravelMode(std::ranges::max_element(chances[row]) - chances[row].begin()),
                                   std::ranges::max(chances[row])};
    }

private:
    bool m_usesGround;
    ModeMap m_ground;
    TreeModel m_model;
};

Ragged<std::uint32_t> legsByPerson(const std::vector<TravelLeg>& legs) {
    return groupIndices(legs.size(), legs.empty() ? 0 : legs.back().person + 1,
                        [&](std::size_t leg) { return legs[leg].person; });
}

std::vector<Verdict> judgeHeldOut(const std::vector<TravelLeg>& legs, const LegTraits& traits,
                                  const ModeSettings& settings, std::size_t& people, const Progress& progress) {
    const Ragged<std::uint32_t> byPerson = legsByPerson(legs);
    std::vector<std::size_t> counts;
    for (std::size_t person = 0; person < byPerson.size(); ++person)
        counts.push_back(byPerson[person].size());
    const Folds folds = dealIntoFolds(counts, settings.folds);
    people = folds.people;
    std::vector<Verdict> verdicts(legs.size());
    forEachIndex(folds.count, 1, progress, [&](std::size_t fold) {
        const ModeClassifier classifier(
            legs, traits, [&](const TravelLeg& leg) { return folds.ofPerson[leg.person] != int(fold); }, settings,
            progress.part(0, 0));
        for (std::size_t person = 0; person < byPerson.size(); ++person)
            if (folds.ofPerson[person] == int(fold))
                classifier.judge(traits, byPerson[person], verdicts);
    });
    return verdicts;
}

void joinLikeLegs(std::vector<TravelLeg>& legs, std::vector<Verdict>& verdicts, std::vector<double>& metres,
                  const Table& tracks) {
    std::size_t kept = 0;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        if (kept > 0 && legs[kept - 1].end == legs[leg].begin && follows(legs[kept - 1], legs[leg], tracks) &&
            verdicts[kept - 1].mode == verdicts[leg].mode) {
            legs[kept - 1].end = legs[leg].end;
            metres[kept - 1] += metres[leg];
        } else {
            std::tie(legs[kept], verdicts[kept], metres[kept]) = std::tuple(legs[leg], verdicts[leg], metres[leg]);
            ++kept;
        }
    }
    legs.resize(kept);
    verdicts.resize(kept);
    metres.resize(kept);
}

std::vector<Table> legTables(const std::vector<TravelLeg>& legs, const std::vector<Verdict>& verdicts,
                             const std::vector<double>& metres, const Table& tracks) {
    const std::vector<Instant>& times = tracks[logRecords.time];
    const auto& schema = travelModeSchema.legs;
    Table table = schema.makeBulk(
        schema.person.from(legs, &TravelLeg::person, tracks[logRecords.person].labels),
        schema.start.from(legs, [&](const TravelLeg& leg) { return times[leg.begin]; }),
        schema.end.from(legs, [&](const TravelLeg& leg) { return times[leg.end - 1]; }),
        schema.mode.fromModesOf(verdicts), schema.actual.fromModesOf(legs),
        schema.confidence.from(verdicts, [](const Verdict& verdict) { return rounded(verdict.confidence, 100); }),
        schema.metres.from(metres, [](double length) { return std::llround(length); }),
        schema.leg.from(indicesBelow(legs.size()), [](std::uint32_t leg) { return leg + 1; }));

    std::vector<std::pair<std::size_t, Row>> vertices;
    for (std::size_t leg = 0; leg < legs.size(); ++leg)
        for (std::size_t steps = std::min<std::size_t>(legs[leg].end - legs[leg].begin, mostVerticesInPath) - 1,
                         step = 0;
             step <= steps; ++step)
            vertices.emplace_back(leg + 1, Row(legs[leg].begin + (legs[leg].end - legs[leg].begin - 1) * step / steps));
    const Positions positions(tracks);
    const auto& path = travelModeSchema.paths;
    Table paths =
        path.makeBulk(path.leg.from(vertices, &std::pair<std::size_t, Row>::first),
                      path.lat.from(vertices, [&](const auto& vertex) { return positions[vertex.second].lat; }),
                      path.lon.from(vertices, [&](const auto& vertex) { return positions[vertex.second].lon; }));
    return {std::move(table), std::move(paths)};
}

Findings labelTravelModes(const Inputs& inputs, const ModeSettings& settings, const Progress& progress) {
    const Table& tracks = inputs["data"]->records();
    std::int64_t copies = 0;
    const std::vector<TravelLeg> legs = labelledLegs(tracks, copies, progress.part(0, 0.05, Tr::tr("Finding legs")));
    if (legs.empty())
        throw Error(Tr::tr("\"%1\" has no legs labelled as walk, bike, bus, car or train to learn from. Import tracks "
                           "with a column of travel modes.")
                        .arg(inputs["data"]->info.name));
    const LegTraits traits = describeLegs(legs, tracks, progress.part(0.05, 0.1));
    std::size_t people = 0;
    const std::vector<Verdict> verdicts =
        judgeHeldOut(legs, traits, settings, people, progress.part(0.1, inputs["apply"] ? 0.6 : 1, Tr::tr("Learning")));
    if (people < 2 && !inputs["apply"])
        throw Error(
            Tr::tr("Only one person has labelled legs, so nobody can be held out. Choose tracks to label (--apply)."));
    Findings findings;
    if (const EntryPtr& other = inputs["apply"]) {
        std::vector<TravelLeg> found = cutIntoLegs(*other, {}, progress.part(0.6, 0.75, Tr::tr("Finding legs")));
        LegTraits own = describeLegs(found, other->records(), progress.part(0.75, 0.85));
        std::vector<Verdict> judged(found.size());
        const ModeClassifier classifier(
            legs, traits, [](const TravelLeg&) { return true; }, settings, progress.part(0.85, 0.95));
        const Ragged<std::uint32_t> byPerson = legsByPerson(found);
        forEachIndex(byPerson.size(), 1, progress.part(0.95, 1),
                     [&](std::size_t person) { classifier.judge(own, byPerson[person], judged); });
        joinLikeLegs(found, judged, own.metres, other->records());
        findings.tables = legTables(found, judged, own.metres, other->records());
    } else {
        findings.tables = legTables(legs, verdicts, traits.metres, tracks);
    }
    Confusion confusion(travelModeCount);
    for (std::size_t leg = 0; people > 1 && leg < legs.size(); ++leg)
        confusion.add(std::size_t(legs[leg].mode), std::size_t(verdicts[leg].mode));
    const TravelModeSchema& schema = travelModeSchema;
    findings.tables.push_back(schema.confusion.tableOf(confusion, travelModeIds()));
    schema.labelledLegs.set(findings.facts, std::ssize(legs));
    schema.people.set(findings.facts, qint64(people));
    schema.copiesLeftOut.set(findings.facts, copies);
    schema.legCount.set(findings.facts, qint64(findings.tables.front().rowCount()));
    if (people > 1)
        schema.accuracy.set(findings.facts, roundedMeasure(confusion.accuracy()));
    return findings;
}

QString summarizeTravelMode(const EntryInfo& result, int /*smallestGroup*/) {
    QStringList sentences;
    if (isAppliedToOtherTracks(result))
        sentences << Tr::tr("Legs of \"%1\" that the model has labelled: %2. Their ends are guessed too, so expect "
                            "more errors than in the test.")
                         .arg(result.inputs["apply"], countText(result[travelModeSchema.legCount]));
    sentences << (travelModeSchema.accuracy.isIn(result)
                      ? Tr::tr(
                            "With whole people held out, the mode was right for %1 of %2 labelled legs by %3 people.")
                            .arg(percentText(result[travelModeSchema.accuracy]),
                                 countText(result[travelModeSchema.labelledLegs]),
                                 countText(result[travelModeSchema.people]))
                      : Tr::tr("The model learnt from one person, and could not be tested."));
    if (result[travelModeSchema.copiesLeftOut] > 0)
        sentences << Tr::tr("Legs left out as copies of somebody else's: %1.")
                         .arg(countText(result[travelModeSchema.copiesLeftOut]));
    return sentences.join(' ');
}

} // namespace

Analysis declareTravelMode() {
    Analysis analysis{
        .id = "travel-mode",
        .title = Tr::tr("Travel mode"),
        .purpose = Tr::tr("Learns to tell walking, cycling, bus, car and train from labelled GPS tracks."),
        .inputs = {{"data", Tr::tr("Data"), Tr::tr("Tracks with a column of travel modes."), {Kind::Tracks}},
                   {"apply", Tr::tr("Apply to"), Tr::tr("Other tracks to label."), {Kind::Tracks}}},
        .summarize = summarizeTravelMode,
        .method = Tr::tr("Tracks are cut into legs, and trees learn each leg's mode from labelled ones. They are "
                         "tested on people whom they have not seen."),
        .limits = Tr::tr(
            "Modes that move alike, such as bus and car, are often confused, and a model can fail in another city."),
        .manual = "next-place.md",
        .products = {Product::TravelModes},
        .schema = &travelModeSchema};
    analysis.implement(bindTravelMode, labelTravelModes);
    return analysis;
}

} // namespace wayglass
