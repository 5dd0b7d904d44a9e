#pragma once

#include "core/base/short_text.h"
#include "core/model/table.h"

#include <boost/unordered/unordered_flat_map.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <memory>
#include <memory_resource>
#include <string_view>

namespace wayglass {

/// Gives UTF-8 text its code in a column that is being filled.
class LabelIndex {
public:
    /// `codeForNew(text)` is asked once for each distinct text.
    template <class CodeForNew>
    Code find(std::string_view text, const CodeForNew& codeForNew) {
        if (const auto found = m_codes.find(text); found != m_codes.end())
            return found->second;
        char* const copy = static_cast<char*>(m_texts->allocate(text.size() + 1, 1));
        return m_codes.emplace(std::string_view(copy, text.copy(copy, text.size())), codeForNew(text)).first->second;
    }

    void append(Column& column, std::string_view text) {
        column.codes.push_back(find(text, [&](std::string_view fresh) {
            column.labels.push_back(QString::fromUtf8(fresh));
            return Code(column.labels.size() - 1);
        }));
    }

private:
    struct Hash {
        std::size_t operator()(std::string_view text) const { return XXH3_64bits(text.data(), text.size()); }
    };

    struct Equal {
        bool operator()(std::string_view a, std::string_view b) const { return sameText(a, b); }
    };

    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_texts =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
    boost::unordered_flat_map<std::string_view, Code, Hash, Equal> m_codes;
};

} // namespace wayglass
