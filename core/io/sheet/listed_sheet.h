#pragma once

#include "core/io/sheet/sheet.h"

#include <string>

namespace wayglass {

/// Rows held in memory, for the formats that a library parses whole. A column comes into being with its first value.
class ListedSheet : public Sheet {
public:
    /// Copies the value. The first that a row has under a header counts.
    void set(std::string_view header, std::string_view value);
    void set(std::string_view header, double value);
    /// `line` is the record's number where the format has no lines.
    void endRow(std::int64_t line);

    bool isEmpty() const { return m_parts.front().size() == 0; }

protected:
    PartSource open() const override;
    void split(SheetPart& part, SheetRows& rows) const override;

private:
    std::vector<std::string> m_headers;
    std::vector<std::string_view> m_row;
    std::size_t m_latestColumn = 0;
    std::deque<SheetRows> m_parts{1};
};

} // namespace wayglass
