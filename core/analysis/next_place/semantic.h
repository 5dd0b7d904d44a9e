#pragma once

#include "core/analysis/next_place/predictor.h"
#include "core/learn/hierarchy.h"
#include "core/learn/pattern_tree.h"
#include "core/learn/tree_model.h"

namespace wayglass {

// The methods of Zhang Jinglei, Shi Hailong and Cui Li, "Location Prediction Model Based on Transportation Mode and
// Semantic Trajectory".

struct PatternSettings {
    double alpha = 0.6;
    double beta = 0.8;
    double supportPercent = 11;
    int longest = 4;
    int groups = 0;
};

/// Each person's tree of categories, the groups of people with like trees, and each group's tree of places.
struct Patterns {
    Patterns(const Histories& histories, const PatternSettings& settings, const Progress& progress);

    std::vector<PatternTree> ofPerson;
    std::vector<PatternTree> ofGroup;
    std::vector<int> groupOf;
    /// The people in the hierarchy; any others have joined the group of the most similar of them.
    std::vector<Code> merged;
    std::vector<Merge> merges;
};

/// The mean, over all pairs of two people's maximal patterns, of the share of each that they have in common.
double mstpSimilarity(const std::vector<Sequence>& a, const std::vector<Sequence>& b);

/// The end of a path that lies on the day of its last stop's end.
std::span<const Stop> currentDay(std::span<const Stop> path, const Period& period);

class SemanticPredictor : public Predictor {
public:
    SemanticPredictor(const Histories& histories, std::shared_ptr<const Patterns> patterns,
                      const PatternSettings& settings)
        : m_histories(histories), m_patterns(std::move(patterns)), m_settings(settings) {}

    std::vector<Guesses> predict(Code person, std::span<const Stop> path, std::size_t from) const override;

    /// The places that follow the path's endings in the tree of places, scored in both trees.
    Guesses candidates(Code person, std::span<const Stop> path) const;

    /// How many of the path's last stops make the ending that scores best and has a continuation.
    std::size_t matchedStops(Code person, std::span<const Stop> path) const;

private:
    struct Match {
        std::size_t stops;
        double score;
        const PatternTree::Node* place;
        const PatternTree::Node* category;
    };

    /// The best first.
    std::vector<Match> matches(Code person, std::span<const Stop> path) const;

    const Histories& m_histories;
    std::shared_ptr<const Patterns> m_patterns;
    PatternSettings m_settings;
};

/// A forest predicts the next travel mode, and the places that the person has reached by that mode pick among the
/// patterns' candidates.
class TransPredictor : public SemanticPredictor {
public:
    TransPredictor(const Histories& histories, std::shared_ptr<const Patterns> patterns,
                   const PatternSettings& settings, int seed, const Progress& progress);

    std::vector<Guesses> predict(Code person, std::span<const Stop> path, std::size_t from) const override;
    std::vector<TravelMode> predictModes(std::span<const Stop> path, std::size_t from) const;

private:
    void appendFeatures(std::span<const Stop> path, Features& features) const;

    const Histories& m_stops;
    std::optional<TreeModel> m_forest;
};

} // namespace wayglass
