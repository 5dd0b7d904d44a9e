#include "core/views/next_place/accuracy_by_person.h"

#include "core/base/ragged.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

struct AccuracyPercentile {
    bool isOfSelection = false;
    std::size_t method = 0;
    int percentile = 0;
    double top1 = 0;
};

void addPercentiles(const Table& people, const std::vector<Row>& rows, bool isOfSelection,
                    std::vector<AccuracyPercentile>& percentiles) {
    for (std::size_t method = 0; method < nextPlaceSchema.people.top1.size(); ++method) {
        const std::vector<double>& all = people[nextPlaceSchema.people.top1[method]];
        std::vector<double> shares;
        for (const Row row : rows)
            if (!std::isnan(all[row]))
                shares.push_back(all[row]);
        std::ranges::sort(shares, std::greater());
        for (int percent = 0; percent <= 100 && !shares.empty(); ++percent) {
            const std::size_t person = std::min(shares.size() * percent / 100, shares.size() - 1);
            percentiles.emplace_back(isOfSelection, method, percent, shares[person]);
        }
    }
}

} // namespace

std::vector<Table> foreseenByPersonNumbers(const ViewInput& input) {
    const Table& people = input.entry[nextPlaceSchema.people];
    std::vector<AccuracyPercentile> rows;
    addPercentiles(people, indicesBelow(people.rowCount()), false, rows);
    if (!input.focus.people.isEmpty())
        addPercentiles(people, selectedRows(input, people), true, rows);
    const auto& schema = accuracyPercentiles;
    return {schema.make(schema.isOfSelection.from(rows, &AccuracyPercentile::isOfSelection),
                        schema.method.from(rows, &AccuracyPercentile::method),
                        schema.percentile.from(rows, &AccuracyPercentile::percentile),
                        schema.top1.from(rows, &AccuracyPercentile::top1))};
}

} // namespace wayglass
