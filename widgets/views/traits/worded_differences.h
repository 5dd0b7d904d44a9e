#pragma once

#include "core/model/schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The table `differences` as it is read, in the reader's language.
inline const struct WordedDifferences : TableSchema {
    using TableSchema::TableSchema;
    TextField measure{this, "measure"};
    AttributeField highest{this, "highest"};
    TextField highestMean{this, "highest_mean"};
    AttributeField lowest{this, "lowest"};
    TextField lowestMean{this, "lowest_mean"};
    RealField explained{this, "explained"};
} wordedDifferences{"differences_in_words", Grain::Impersonal};

Table differencesInWords(const ViewInput& input);

} // namespace wayglass
