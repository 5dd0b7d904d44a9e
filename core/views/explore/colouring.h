#pragma once

#include "core/analysis/movement/visit_totals.h"
#include "core/views/view_input.h"

namespace wayglass {

/// What an entry's map can be coloured by, without the default. For a worker thread.
std::vector<Choice> colourChoices(const Library& library, const EntryInfo& entry);

/// The classes that the focus's `colourBy` sorts fixes and visits into. Without any, colour shows how much there is.
struct Colouring {
    using Classes = std::vector<std::uint8_t>;
    enum class Basis { Amount, People, Category, Measure, Hour, Speed, Mode };

    /// Two to ten selected people are told apart unless the focus asks for something else.
    static std::shared_ptr<const Colouring> of(const ViewInput& input);

    /// Speed and mode belong to fixes, and leave visits as they are.
    VisitLabels ofVisits() const { return {ofPerson.empty() && ofHour.empty() ? 0 : classCount(), ofPerson, ofHour}; }

    std::size_t classCount() const {
        return names.size() + (limits.empty() ? 0 : limits.size() - 1) + (hasRest ? 1 : 0);
    }

    Basis basis = Basis::Amount;
    /// For people, categories and modes: a row for each class, and its colour among those of a series.
    Column names;
    std::vector<std::size_t> colours;
    /// For the others: where each class begins, and where the last ends.
    std::vector<double> limits;
    /// Whether one more class holds all else.
    bool hasRest = false;

    Classes ofPerson;
    Classes ofHour;
    std::shared_ptr<const Classes> ofFix;
};

} // namespace wayglass
