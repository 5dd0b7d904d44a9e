#include "core/analysis/ties/truth.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

PrecisionRecall scoreAgainstTruth(const std::vector<Tie>& ties, const QStringList& people, const Entry& truth) {
    const Column& first = truth.records()["a"];
    const Column& second = truth.records()["b"];
    const std::vector<Code> firstCodes = first.codesAmong(people);
    const std::vector<Code> secondCodes = second.codesAmong(people);
    const auto unordered = [](Code a, Code b) { return std::pair(std::min(a, b), std::max(a, b)); };
    std::vector<std::pair<Code, Code>> known;
    std::vector<bool> isNamed(people.size());
    for (Row row = 0; row < first.size(); ++row) {
        const auto pair = unordered(firstCodes[first.codes[row]], secondCodes[second.codes[row]]);
        if (pair.second == noCode || pair.first == pair.second)
            continue;
        known.push_back(pair);
        isNamed[pair.first] = isNamed[pair.second] = true;
    }
    sortUnique(known);
    if (known.empty())
        throw Error(
            Tr::tr("None of the pairs in \"%1\" is of two people in the data. Check that both use the same ids.")
                .arg(truth.info.name));
    std::vector<bool> isHit;
    for (const Tie& tie : ties)
        if (isNamed[tie.a] && isNamed[tie.b])
            isHit.push_back(std::ranges::binary_search(known, unordered(tie.a, tie.b)));
    return scoreRanking(isHit, known.size());
}

} // namespace wayglass
