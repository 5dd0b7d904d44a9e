#include "core/analysis/link/link_settings.h"

#include "core/base/tr.h"

namespace wayglass {

namespace {

Bindings bindTraj2vec(LinkSettings& settings) {
    std::vector<Choice> sets;
    for (const QString id : {"abc", "ab", "ac", "bc", "a", "b", "c"})
        sets.push_back({id, id.toUpper().split("", Qt::SkipEmptyParts).join(" + ")});
    return {
        {settings.sampleSets,
         {.id = "samples",
          .title = Tr::tr("Sample sets"),
          .help = Tr::tr("CDTraj2vec: trajectories cut at gaps in time (A), at jumps in space (B), or at both (C)."),
          .choices = sets}},
        {settings.gapHours,
         {.id = "time-gap",
          .title = Tr::tr("Time gap"),
          .help = Tr::tr("CDTraj2vec: a longer gap between two records cuts the trajectory."),
          .unit = Tr::tr("h"),
          .least = 0.1,
          .most = 720}},
        {settings.jumpMetres,
         {.id = "jump",
          .title = Tr::tr("Jump"),
          .help = Tr::tr("CDTraj2vec: a longer distance between two records cuts the trajectory."),
          .unit = Tr::tr("m"),
          .least = 10,
          .most = 1'000'000}},
        {settings.vectors.dimensions,
         {.id = "dimensions",
          .title = Tr::tr("Dimensions"),
          .help = Tr::tr("CDTraj2vec: the length of a person's vector for each sample set."),
          .least = 2,
          .most = 512}},
        {settings.vectors.window,
         {.id = "window",
          .title = Tr::tr("Window size"),
          .help = Tr::tr("CDTraj2vec: the predicted cell and those before it."),
          .least = 1,
          .most = 20}},
        {settings.vectors.negatives,
         {.id = "negatives",
          .title = Tr::tr("Negative samples"),
          .help = Tr::tr("CDTraj2vec: how many wrong cells each prediction is set against."),
          .least = 1,
          .most = mostNegatives}},
        {settings.vectors.epochs,
         {.id = "epochs",
          .title = Tr::tr("Epochs"),
          .help = Tr::tr("CDTraj2vec: how often training reads the trajectories."),
          .least = 1,
          .most = 1000}},
    };
}

} // namespace

double LinkSettings::thresholdFor(LinkMethod used) const {
    if (thresholdPercent > 0 && used == method)
        return thresholdPercent / 100;
    return used == LinkMethod::Learned ? 0.8 : 0;
}

std::vector<Choice> linkMethods() {
    return {{"learned", Tr::tr("Self-trained")}, {"cdtraj2vec", "CDTraj2vec"}, {"tfidf", "TF-IDF"}, {"kbct", "k-BCT"}};
}

std::vector<Choice> linkSplits() {
    return {{"days", Tr::tr("Random days")},
            {"records", Tr::tr("Alternate records")},
            {"time", Tr::tr("Earlier and later")}};
}

Bindings bindLink(LinkSettings& settings) {
    const std::vector<Choice> extents{{"yes", Tr::tr("Yes")}, {"no", Tr::tr("No")}};
    Bindings bindings{
        {settings.method,
         {.id = "method",
          .title = Tr::tr("Method"),
          .help = Tr::tr("A model that trains itself on the data and can answer \"no match\", or a published method."),
          .choices = linkMethods(),
          .isAdvanced = false}},
        {settings.split,
         {.id = "split",
          .title = Tr::tr("Split"),
          .help = Tr::tr("Without other data: how each person's records are dealt to two halves."),
          .choices = linkSplits(),
          .isAdvanced = false}},
        {settings.thresholdPercent,
         {.id = "threshold",
          .title = Tr::tr("Threshold"),
          .help = Tr::tr("The least confidence of a match. Automatic is 80% for the self-trained method, and none for "
                         "the others."),
          .unit = "%",
          .most = 100,
          .zeroIsAutomatic = true}},
        {settings.comparison,
         {.id = "compare",
          .title = Tr::tr("Score all methods"),
          .help = Tr::tr("With known pairs or a split, also runs the other methods, which takes longer."),
          .choices = extents}},
        {settings.risk,
         {.id = "risk",
          .title = Tr::tr("Try coarser data"),
          .help = Tr::tr("With a split, links again under coarser cells and times, which takes longer."),
          .choices = extents}},
        {settings.candidates,
         {.id = "candidates",
          .title = Tr::tr("Candidates"),
          .help = Tr::tr("How many of each person's likeliest counterparts are kept."),
          .least = 1,
          .most = 100}},
        {settings.shortlist,
         {.id = "shortlist",
          .title = Tr::tr("Shortlist"),
          .help = Tr::tr("With how many people of the other side each person is compared in full."),
          .least = 5,
          .most = 500}},
        {settings.cellMetres,
         {.id = "cell",
          .title = Tr::tr("Cell size"),
          .help = Tr::tr("The side of a grid cell in the published methods."),
          .unit = Tr::tr("m"),
          .least = 5,
          .most = 100'000}},
        {settings.bctMetres,
         {.id = "bct-unit",
          .title = Tr::tr("Distance unit"),
          .help = Tr::tr("k-BCT: a point this far from the other trajectory counts 1/e."),
          .unit = Tr::tr("m"),
          .least = 1,
          .most = 100'000}},
    };
    std::ranges::move(bindTraj2vec(settings), std::back_inserter(bindings));
    bindings.emplace_back(settings.seed, Parameter{.id = "seed",
                                                   .title = Tr::tr("Seed"),
                                                   .help = Tr::tr("The same seed gives the same result."),
                                                   .most = 1'000'000});
    return bindings;
}

} // namespace wayglass
