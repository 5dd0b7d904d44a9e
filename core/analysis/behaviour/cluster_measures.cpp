#include "core/analysis/behaviour/cluster_measures.h"

#include <QLocale>

namespace wayglass {

Compactness measureCompactness(const HabitProfiles& profiles, const Partition& partition) {
    const HabitProfiles centres = profiles.centres(partition.members);
    Compactness measured;
    for (std::size_t person = 0; person < profiles.size(); ++person) {
        measured.distances.push_back(std::sqrt(profiles.divergence(person, centres, partition.clusterOf[person])));
        measured.f += measured.distances.back() / double(profiles.size());
    }
    for (std::size_t a = 0; a < centres.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            measured.d += 2 * std::sqrt(centres.divergence(a, b)) / double(centres.size() * (centres.size() - 1));
    return measured;
}

Agreement measureAgreement(const Partition& partition, std::span<const Code> labels, std::size_t labelCount) {
    Agreement agreement{std::vector(partition.size(), std::vector<qint64>(labelCount))};
    std::vector<qint64> withLabel(labelCount);
    for (std::size_t person = 0; person < labels.size(); ++person) {
        if (labels[person] == noCode)
            continue;
        ++agreement.counts[partition.clusterOf[person]][labels[person]];
        ++withLabel[labels[person]];
        ++agreement.people;
    }
    if (agreement.people < 2)
        return agreement;
    const auto pairs = [](qint64 count) { return double(count) * double(count - 1) / 2; };
    double inBoth = 0;
    double inClusters = 0;
    double inLabels = 0;
    for (const std::vector<qint64>& row : agreement.counts) {
        agreement.precision += double(std::ranges::max(row)) / double(agreement.people);
        inClusters += pairs(std::reduce(row.begin(), row.end()));
    }
    for (std::size_t label = 0; label < labelCount; ++label) {
        qint64 most = 0;
        for (const std::vector<qint64>& row : agreement.counts) {
            most = std::max(most, row[label]);
            inBoth += pairs(row[label]);
        }
        agreement.recall += double(most) / double(agreement.people);
        inLabels += pairs(withLabel[label]);
    }
    const double expected = inClusters * inLabels / pairs(agreement.people);
    const double room = (inClusters + inLabels) / 2 - expected;
    agreement.adjustedRand = room > 0 ? (inBoth - expected) / room : 1;
    return agreement;
}

QString scoreText(double score) {
    return QLocale().toString(score, 'f', 3);
}

} // namespace wayglass
