#pragma once

#include "core/analysis/next_place/candidates.h"

namespace wayglass {

/// Boosted trees that choose among a path's candidates.
class Ranker : public Predictor {
public:
    Ranker(const Histories& histories, int seed, const Progress& progress);
    /// From what `models` gave.
    Ranker(const Histories& histories, const QStringList& models);

    QStringList models() const;

    std::vector<Guesses> predict(Code person, std::span<const Stop> path, std::size_t from) const override;

private:
    CandidateLister m_lister;
    /// None if there was too little to learn from.
    std::vector<TreeModel> m_models;
};

} // namespace wayglass
