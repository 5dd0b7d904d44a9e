#pragma once

#include <QString>

namespace wayglass {

/// What a roster's header says of its column.
enum class HeaderMeaning {
    /// Names, ids, contact details, birth dates or rooms, of the person or of somebody else.
    Personal,
    /// Notes, or anything about health, belief, origin, money or discipline.
    Notes,
    /// Such as a class, a dormitory or a major.
    Grouping,
    /// Such as a score or a year.
    Measure,
    /// A word that is not known here.
    Other,
    /// Such as "col3".
    Nothing
};

HeaderMeaning meaningOfHeader(const QString& header);

} // namespace wayglass
