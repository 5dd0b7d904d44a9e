#include "core/analysis/behaviour/behaviour_settings.h"

#include "core/base/tr.h"

namespace wayglass {

namespace {

Bindings bindChains(BehaviourSettings& settings) {
    return {
        {settings.alignment,
         {.id = "alignment",
          .title = Tr::tr("Align states"),
          .help =
              Tr::tr("Compare each person's first, second and later partners, or the very same partners or places."),
          .choices = {{"rank", Tr::tr("By frequency rank")}, {"identity", Tr::tr("By identity")}}}},
        {settings.direction,
         {.id = "direction",
          .title = Tr::tr("Direction"),
          .help = Tr::tr("Which interactions make up a person's stream. Contact logs have no direction: take both."),
          .choices = {{"sent", Tr::tr("Sent")}, {"received", Tr::tr("Received")}, {"both", Tr::tr("Both")}}}},
        {settings.leastSharePercent,
         {.id = "least-share",
          .title = Tr::tr("Least share η"),
          .help = Tr::tr("A partner or place with this share of a person's stream is a state of its own."),
          .unit = "%",
          .most = 100}},
        {settings.states,
         {.id = "states",
          .title = Tr::tr("Most states"),
          .help = Tr::tr("Further partners or places share one state with the rare ones."),
          .least = 1,
          .most = 40}},
        {settings.smoothing,
         {.id = "smoothing",
          .title = Tr::tr("Smoothing"),
          .help = Tr::tr("Steps added from each state, so that periodic and reducible chains converge."),
          .least = 0.001,
          .most = 100}},
        {settings.tolerance,
         {.id = "epsilon",
          .title = Tr::tr("Convergence ε"),
          .help = Tr::tr("A chain has converged when its starting state changes no probability by more than this."),
          .least = 0.001,
          .most = 0.5}}};
}

} // namespace

std::vector<Choice> habitMethods() {
    return {{"spectral", Tr::tr("Spectral (SCBP)")}, {"knn", Tr::tr("KNN from seeds")}};
}

std::vector<Choice> representations() {
    return {{"combined", Tr::tr("Combined")},
            {"transitions", Tr::tr("One-step matrix")},
            {"limit", Tr::tr("Limit distribution")},
            {"n-step", Tr::tr("n-step matrix")}};
}

Bindings bindBehaviour(BehaviourSettings& settings) {
    Bindings bindings{
        {settings.method,
         {.id = "method",
          .title = Tr::tr("Method"),
          .help = Tr::tr("Spectral clustering, or the label of the nearest seed people."),
          .choices = habitMethods(),
          .isAdvanced = false}},
        {settings.representation,
         {.id = "representation",
          .title = Tr::tr("Compare by"),
          .help = Tr::tr("The limit distribution with the transitions, or one of the three published representations."),
          .choices = representations()}},
        {settings.clusters,
         {.id = "clusters",
          .title = Tr::tr("Clusters"),
          .help = Tr::tr("How many clusters to find; automatic takes the number from the eigengap."),
          .most = 50,
          .zeroIsAutomatic = true,
          .isAdvanced = false}},
        {settings.leastInteractions,
         {.id = "min-interactions",
          .title = Tr::tr("Least events"),
          .help = Tr::tr("People with fewer interactions or visits are left out."),
          .least = 2,
          .most = 1'000'000}}};
    std::ranges::move(bindChains(settings), std::back_inserter(bindings));
    std::ranges::move(
        Bindings{{settings.neighbours,
                  {.id = "neighbours",
                   .title = Tr::tr("Neighbours"),
                   .help = Tr::tr("How many of the most similar people each person is linked to."),
                   .least = 2,
                   .most = 2000}},
                 {settings.voters,
                  {.id = "voters",
                   .title = Tr::tr("Voting seeds"),
                   .help = Tr::tr("KNN: how many of the nearest seeds vote on a person's label."),
                   .least = 1,
                   .most = 100}},
                 {settings.resamples,
                  {.id = "resamples",
                   .title = Tr::tr("Resamples"),
                   .help = Tr::tr("How often the streams are halved at random to see whether the clusters come back."),
                   .least = 1,
                   .most = 100}},
                 {settings.seed,
                  {.id = "seed",
                   .title = Tr::tr("Seed"),
                   .help = Tr::tr("The same seed gives the same result."),
                   .most = 1'000'000}}},
        std::back_inserter(bindings));
    std::ranges::move(bindCleaning(settings.cleaning), std::back_inserter(bindings));
    return bindings;
}

} // namespace wayglass
