#pragma once

#include "core/analysis/link/halves.h"
#include "core/analysis/parameter.h"
#include "core/learn/paragraph_vectors.h"

namespace wayglass {

enum class LinkMethod { Learned, CdTraj2vec, TfIdf, KBct };

/// CDTraj2vec's sample sets: sequences cut at gaps in time (A), at jumps in space (B), and at both (C).
enum class SampleSets { ABC, AB, AC, BC, A, B, C };

enum class Extent { Full, Skipped };

struct LinkSettings {
    LinkMethod method = LinkMethod::Learned;
    double thresholdPercent = 0;
    Split split = Split::RandomDays;
    Extent comparison = Extent::Full;
    Extent risk = Extent::Full;
    int candidates = 10;
    int shortlist = 40;
    double cellMetres = 100;
    double bctMetres = 100;
    SampleSets sampleSets = SampleSets::ABC;
    double gapHours = 4;
    double jumpMetres = 1000;
    ParagraphSettings vectors;
    int seed = 1;

    /// The least confidence at which a pair is a match.
    double thresholdFor(LinkMethod used) const;
};

std::vector<Choice> linkMethods();
std::vector<Choice> linkSplits();
Bindings bindLink(LinkSettings& settings);

} // namespace wayglass
