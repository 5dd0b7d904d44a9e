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
/// Bare numbers that all lie above this, and a hundred times above how many they are, were issued too.
constexpr qint64 leastIssuedNumber = 10'000;
constexpr qint64 sparsestCount = 100;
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

/// The numbers that follow each prefix.
using Series = QHash<QString, QSet<qint64>>;

Series seriesIn(const QSet<QString>& ids) {
    Series series;
    for (const QString& id : ids)
        if (const std::optional<Numbered> parts = numbered(id))
            series[parts->first] << parts->second;
    return series;
}

/// Whether whoever made a data set could have counted these off, or drawn them from a count.
bool isRunning(const QString& prefix, const QSet<qint64>& numbers, qsizetype idsInAll) {
    const qint64 least = std::ranges::min(numbers);
    if (prefix.isEmpty())
        return least < std::max(leastIssuedNumber, sparsestCount * numbers.size());
    // Among other ids, "ann2" is a name.
    return least < latestStartOfACount && (numbers.size() > 1 || idsInAll == 1);
}

} // namespace

Overlap::Overlap(const QSet<QString>& first, const QSet<QString>& second) : shared((first & second).size()) {
    if (shared == 0)
        return;
    const Series theirs = seriesIn(second);
    qsizetype running = 0;
    double byChance = 0;
    for (const auto& [prefix, ours] : seriesIn(first).asKeyValueRange()) {
        const QSet<qint64> others = theirs.value(prefix);
        if (others.isEmpty() || !(isRunning(prefix, ours, first.size()) || isRunning(prefix, others, second.size())))
            continue;
        running += (ours & others).size();
        // With one side's numbers shifted, every match is chance.
        for (const qint64 number : ours)
            for (const int shift : shifts)
                byChance += others.contains(number + shift) ? 1.0 / shifts.size() : 0;
    }
    const double excess = double(running) - byChance;
    const bool isBeyondChance = excess >= 4 + 3 * std::sqrt(byChance);
    telling = std::max<qsizetype>(shared - running, 0) + (isBeyondChance ? qsizetype(excess) : 0);
}

bool isSmallNumber(const QString& id) {
    constexpr qsizetype mostDigits = 4;
    return isNumber(id) && foldedId(id).size() <= mostDigits;
}

} // namespace wayglass
