#include "core/people/overlap.h"

#include "core/model/person.h"

#include <QHash>

#include <cmath>
#include <optional>

namespace wayglass {

namespace {

/// Numbers of more digits are issued by some registry, and two data sets do not share them by chance.
constexpr qsizetype mostRunningDigits = 6;
/// A series such as P01, P02… that starts below this was counted off by whoever made the data set.
constexpr qint64 latestStartOfACount = 102;
constexpr std::array shifts{-3, -2, -1, 1, 2, 3};

using Numbered = std::pair<QString, qint64>;

std::optional<Numbered> numbered(const QString& id) {
    qsizetype start = id.size();
    while (start > 0 && isNumber(QStringView(id).sliced(start - 1, 1)))
        --start;
    if (start == id.size() || id.size() - start > mostRunningDigits)
        return std::nullopt;
    return Numbered(id.first(start), QStringView(id).sliced(start).toLongLong());
}

/// The ids of a set that are bare numbers, or a prefix and a count.
QSet<Numbered> runningNumbersIn(const QSet<QString>& ids) {
    constexpr qsizetype longestPrefixOfOne = 12;
    QHash<QString, std::vector<qint64>> series;
    for (const QString& id : ids)
        if (const std::optional<Numbered> parts = numbered(id))
            series[parts->first].push_back(parts->second);
    QSet<Numbered> running;
    for (const auto& [prefix, numbers] : series.asKeyValueRange()) {
        // Among many ids, "ann2" is a name.
        const bool isSeries = numbers.size() > 1 || (ids.size() == 1 && prefix.size() <= longestPrefixOfOne);
        if (prefix.isEmpty() || (isSeries && std::ranges::min(numbers) < latestStartOfACount))
            for (const qint64 number : numbers)
                running.insert({prefix, number});
    }
    return running;
}

} // namespace

Overlap::Overlap(const QSet<QString>& first, const QSet<QString>& second) {
    const QSet<QString> common = first & second;
    shared = common.size();
    if (shared == 0)
        return;
    const QSet<Numbered> ours = runningNumbersIn(first);
    const QSet<Numbered> theirs = runningNumbersIn(second);
    qsizetype running = 0;
    for (const QString& id : common)
        if (const std::optional<Numbered> parts = numbered(id);
            parts && ours.contains(*parts) && theirs.contains(*parts))
            ++running;
    // With one side's numbers shifted, every match is chance.
    double byChance = 0;
    for (const auto& [prefix, number] : ours)
        for (const int shift : shifts)
            byChance += theirs.contains({prefix, number + shift}) ? 1.0 / shifts.size() : 0;
    const double excess = double(running) - byChance;
    telling = shared - running + (excess >= 5 + 3 * std::sqrt(byChance) ? qsizetype(excess) : 0);
}

bool isSmallNumber(const QString& id) {
    constexpr qsizetype mostDigits = 4;
    return isNumber(id) && foldedId(id).size() <= mostDigits;
}

} // namespace wayglass
