#include "core/io/formats/json.h"

#include "core/base/geo.h"

namespace wayglass {

double numberIn(const Json& value) {
    double number = 0;
    return value.get(number) == simdjson::SUCCESS ? number : notANumber;
}

void setCell(ListedSheet& sheet, std::string_view header, const Json& value) {
    if (value.is_string())
        sheet.set(header, textIn(value));
    else if (value.is_int64() || value.is_uint64() || value.is_bool())
        sheet.set(header, simdjson::minify(value.value_unsafe()));
    else if (value.is_number() || value.is_null())
        sheet.set(header, numberIn(value));
}

void setCells(ListedSheet& sheet, const Json& object) {
    if (simdjson::dom::object members; object.get(members) == simdjson::SUCCESS)
        for (auto [key, value] : members)
            setCell(sheet, key, Json(simdjson::dom::element(value)));
}

} // namespace wayglass
