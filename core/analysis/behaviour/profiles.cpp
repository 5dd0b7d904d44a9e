#include "core/analysis/behaviour/profiles.h"

#include <Eigen/Core>

namespace wayglass {

namespace {

/// Keeps the divergence finite where one person lacks a state that another has.
constexpr double leastProbability = 0.001;

/// A root is steepest at zero, where a rare partner who just reaches η would make a leap.
constexpr double faintShare = 0.03;

/// Roots of probabilities, whose L2 distance is Hellinger's: the limit distribution, and the flow from each state to
/// itself, to the leading other state, and elsewhere. Ranks swap by chance, so single cells are mostly noise.
std::vector<double> combinedProfile(const MarkovModel& model) {
    const std::size_t states = model.limit.size();
    std::vector<double> profile;
    for (std::size_t state = 0; state < states; ++state) {
        const double* row = &model.transitions[state * states];
        const double toLeader = states > 1 ? row[state == 0 ? 1 : 0] : 0;
        for (const double share : {1.0, row[state], toLeader, std::max(1 - row[state] - toLeader, 0.0)})
            profile.push_back(std::sqrt(model.limit[state] * share + faintShare));
    }
    return profile;
}

std::vector<double> profileOf(const Chain& chain, const BehaviourSettings& settings) {
    MarkovModel model = fitChain(chain, settings.smoothing, settings.tolerance);
    if (settings.representation == Representation::Combined)
        return combinedProfile(model);
    if (settings.representation != Representation::Limit)
        return settings.representation == Representation::NStep ? model.converged : model.transitions;
    for (double& share : model.limit)
        share = (share + leastProbability) / (1 + leastProbability * double(chain.states()));
    return model.limit;
}

} // namespace

HabitProfiles::HabitProfiles(std::vector<float> values, std::size_t width, bool areDistributions)
    : m_values(std::move(values)), m_width(width) {
    if (areDistributions)
        std::ranges::transform(m_values, std::back_inserter(m_logarithms), [](float share) { return std::log(share); });
}

float HabitProfiles::divergence(std::size_t person, const HabitProfiles& others, std::size_t other) const {
    const auto row = [&](const std::vector<float>& all, std::size_t index) {
        return Eigen::Map<const Eigen::VectorXf>(all.data() + index * m_width, Eigen::Index(m_width));
    };
    const auto difference = row(m_values, person) - row(others.m_values, other);
    return m_logarithms.empty() ? difference.squaredNorm()
                                : difference.dot(row(m_logarithms, person) - row(others.m_logarithms, other));
}

HabitProfiles HabitProfiles::subset(std::span<const Code> people) const {
    std::vector<float> values;
    values.reserve(people.size() * m_width);
    for (const Code person : people)
        values.insert(values.end(), (*this)[person].begin(), (*this)[person].end());
    return {std::move(values), m_width, !m_logarithms.empty()};
}

HabitProfiles HabitProfiles::centres(const Ragged<Code>& groups) const {
    std::vector<double> means(groups.size() * m_width);
    for (std::size_t group = 0; group < groups.size(); ++group)
        for (const Code person : groups[group])
            for (std::size_t axis = 0; axis < m_width; ++axis)
                means[group * m_width + axis] += (*this)[person][axis] / double(groups[group].size());
    return {{means.begin(), means.end()}, m_width, !m_logarithms.empty()};
}

HabitProfiles represent(std::span<const Chain> chains, const BehaviourSettings& settings, const Progress& progress) {
    const std::size_t width = profileOf(chains.front(), settings).size();
    std::vector<float> values(chains.size() * width);
    forEachIndex(chains.size(), 128, progress, [&](std::size_t person) {
        std::ranges::copy(profileOf(chains[person], settings), &values[person * width]);
    });
    return {std::move(values), width, settings.representation == Representation::Limit};
}

} // namespace wayglass
