#pragma once

#include "core/store/annotation.h"

#include <variant>

namespace wayglass {

/// What a command did to a project, step by step, as the project noted it down. Project::revert takes it back.
struct Change {
    /// An entry came, went or got another name. A name is empty where the entry was not there.
    struct EntryStep {
        qint64 id = 0;
        QString before;
        QString after;
    };

    struct AnnotationStep {
        std::optional<Annotation> before;
        std::optional<Annotation> after;
    };

    /// The rules were set, or records destroyed.
    struct LastingStep {};

    using Step = std::variant<EntryStep, AnnotationStep, LastingStep>;

    std::vector<Step> steps;
    /// The project's, when the change was made.
    qint64 epoch = 0;

    bool canBeReverted() const {
        const auto isLasting = [](const Step& step) { return std::holds_alternative<LastingStep>(step); };
        return !steps.empty() && std::ranges::none_of(steps, isLasting);
    }

    std::vector<EntryStep> entrySteps() const {
        std::vector<EntryStep> found;
        for (const Step& step : steps)
            if (const auto* ofEntry = std::get_if<EntryStep>(&step))
                found.push_back(*ofEntry);
        return found;
    }
};

} // namespace wayglass
