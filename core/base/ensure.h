#pragma once

#include <source_location>

namespace wayglass {

[[noreturn]] void failToEnsure(const char* claim, const std::source_location& where);

/// States what must hold whatever the user does. If it does not, a debug build aborts, and a release throws
/// std::logic_error, which rolls the change under way back.
inline void ensure(bool holds, const char* claim, const std::source_location& where = std::source_location::current()) {
    if (!holds) [[unlikely]]
        failToEnsure(claim, where);
}

} // namespace wayglass
