#pragma once

#include "core/analysis/next_place/crowd.h"
#include "core/learn/tree_model.h"

namespace wayglass {

/// Lists the places that may follow a path, with a row of features for each. It looks at nothing past the path's end.
class CandidateLister {
public:
    explicit CandidateLister(const Histories& histories);

    /// The last candidate is `noCode`, which stands for any other place.
    void append(Code person, std::span<const Stop> path, std::vector<Code>& sites, Features& features) const;

private:
    const Histories& m_histories;
    Crowd m_crowd;
    /// In kilometres from the middle of the earth.
    std::vector<std::array<double, 3>> m_points;
};

} // namespace wayglass
