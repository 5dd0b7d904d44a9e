#pragma once

#include "core/io/sheet/listed_sheet.h"

#include <simdjson.h>

namespace wayglass {

/// A value, or the lack of one: asking a missing value for a member gives another.
using Json = simdjson::simdjson_result<simdjson::dom::element>;

/// Empty if the value is no string.
inline std::string_view textIn(const Json& value) {
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

/// NaN if the value is no number.
double numberIn(const Json& value);

template <class Use>
void forEachIn(const Json& list, const Use& use) {
    if (simdjson::dom::array items; list.get(items) == simdjson::SUCCESS)
        for (const simdjson::dom::element item : items)
            use(Json(simdjson::dom::element(item)));
}

/// Sets a cell to a string, number or truth value. Anything else is passed over.
void setCell(ListedSheet& sheet, std::string_view header, const Json& value);
/// Does so for each member of an object.
void setCells(ListedSheet& sheet, const Json& object);

} // namespace wayglass
