#pragma once

#include "core/io/sheet/sheet.h"

namespace wayglass {

using NumberedRows = std::vector<std::pair<std::int64_t, std::vector<std::string>>>;

/// Every row of a sheet, with its line.
inline NumberedRows rowsOf(const Sheet& sheet, std::size_t firstRow = 0) {
    class Collector : public PartReader {
    public:
        explicit Collector(NumberedRows& all) : m_all(all) {}

        void read(const SheetRows& /*rows*/) override {}

        void commit(const SheetRows& rows, std::int64_t linesBefore, double /*fraction*/) override {
            for (std::size_t row = 0; row < rows.size(); ++row)
                m_all.emplace_back(linesBefore + rows.mark(row).line,
                                   std::vector<std::string>(rows.cells(row).begin(), rows.cells(row).end()));
        }

    private:
        NumberedRows& m_all;
    };

    NumberedRows all;
    sheet.read(firstRow, [&] { return std::make_unique<Collector>(all); }, {});
    return all;
}

} // namespace wayglass
