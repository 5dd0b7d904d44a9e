#include "core/analysis/next_place/ranker.h"

namespace wayglass {

namespace {

/// Each learns from its own share of the steps, and their scores are averaged.
constexpr std::size_t rankerModels = 2;
constexpr std::size_t mostLearntSteps = 24'000;
constexpr std::size_t leastLearntSteps = 200;
constexpr int rankerRounds = 80;

} // namespace

Ranker::Ranker(const Histories& histories, int seed, const Progress& progress) : m_lister(histories) {
    std::size_t total = 0;
    for (std::size_t person = 0; person < histories.stops.size(); ++person)
        total += std::max<std::size_t>(histories.learnt(person).size(), 1) - 1;
    if (total < leastLearntSteps)
        return;
    // The latest steps of each person are most like those to come.
    const double share = std::min(double(mostLearntSteps) / double(total), 1.0);
    m_models.resize(rankerModels);
    forEachIndex(rankerModels, 1, progress, [&](std::size_t model) {
        Features features;
        std::vector<Code> sites;
        std::vector<std::uint32_t> ends;
        std::vector<std::uint32_t> chosen;
        for (Code person = 0, step = 0; person < histories.stops.size(); ++person) {
            progress.check();
            const std::span<const Stop> stops = histories.learnt(person);
            for (auto next = std::max<std::size_t>(std::size_t(double(stops.size()) * (1 - share)), 1);
                 next < stops.size(); ++next) {
                if (step++ % rankerModels != model && total > mostLearntSteps / rankerModels)
                    continue;
                const auto begin = std::ptrdiff_t(sites.size());
                m_lister.append(person, stops.first(next), sites, features);
                chosen.push_back(
                    std::uint32_t(std::find(sites.begin() + begin, sites.end() - 1, stops[next].site) - sites.begin()));
                ends.push_back(std::uint32_t(sites.size()));
            }
        }
        m_models[model] = TreeModel::chooser(features, ends, chosen, rankerRounds, seed + int(model), progress);
    });
}

Ranker::Ranker(const Histories& histories, const QStringList& models) : m_lister(histories) {
    std::ranges::transform(models, std::back_inserter(m_models), TreeModel::fromText);
}

QStringList Ranker::models() const {
    QStringList texts;
    std::ranges::transform(m_models, std::back_inserter(texts), &TreeModel::toText);
    return texts;
}

std::vector<Guesses> Ranker::predict(Code person, std::span<const Stop> path, std::size_t from) const {
    if (m_models.empty())
        return MarkovPredictor().predict(person, path, from);
    Features features;
    Ragged<Code> sites;
    for (std::size_t count = from; count <= path.size(); ++count) {
        m_lister.append(person, path.first(count), sites.items, features);
        sites.closeList();
    }
    Ragged<float> scores{std::vector<float>(sites.items.size()), sites.offsets};
    for (const TreeModel& model : m_models)
        std::ranges::transform(scores.items, model.predict(features), scores.items.begin(),
                               [&](float sum, float score) { return sum + score / float(m_models.size()); });
    std::vector<Guesses> all(sites.size());
    for (std::size_t step = 0; step < all.size(); ++step) {
        softmax(scores[step]);
        for (std::size_t index = 0; index < sites[step].size(); ++index)
            all[step].emplace_back(sites[step][index], scores[step][index]);
        // Going elsewhere keeps its share, and is no guess.
        all[step].pop_back();
        std::ranges::stable_sort(all[step], std::greater(), &Guess::probability);
        all[step].resize(std::min(all[step].size(), mostGuesses));
    }
    return all;
}

} // namespace wayglass
