#include "core/views/inferred_ways.h"

#include "core/base/tr.h"
#include "core/model/kind.h"

namespace wayglass {

namespace {

std::array<double, 4> keyOf(const Leg& leg) {
    return {leg.first.x, leg.first.y, leg.second.x, leg.second.y};
}

bool hasShapes(const EntryInfo& info) {
    return !info.isResult && info.type == kindId(Kind::Map) && !isPicture(info);
}

} // namespace

InferredWays::InferredWays(const Library& library, std::vector<Leg> legs, const Progress& progress) {
    std::erase_if(legs, [](const Leg& leg) { return leg.first == leg.second; });
    std::ranges::sort(legs, {}, keyOf);
    legs.erase(std::ranges::unique(legs).begin(), legs.end());
    for (const EntryInfo& info : library.entries()) {
        if (!hasShapes(info))
            continue;
        std::vector<std::vector<Point>> ways = followWalkways(library.load(info)->records(), legs, progress);
        for (std::size_t leg = 0; leg < legs.size(); ++leg)
            if (!ways[leg].empty())
                m_ways.try_emplace(keyOf(legs[leg]), std::move(ways[leg]));
    }
    m_isMostlyMapped = !m_ways.empty() && 2 * m_ways.size() >= legs.size();
}

std::vector<Point> InferredWays::follow(std::span<const Point> line) const {
    std::vector<Point> followed(line.begin(), line.begin() + (line.empty() ? 0 : 1));
    for (std::size_t end = 1; end < line.size(); ++end) {
        const auto way = m_ways.find(keyOf({line[end - 1], line[end]}));
        if (way == m_ways.end())
            followed.push_back(line[end]);
        else
            followed.insert(followed.end(), way->second.begin() + 1, way->second.end());
    }
    return followed;
}

std::shared_ptr<const InferredWays> inferWays(const ViewInput& input, QByteArray variant,
                                              const std::function<std::vector<Leg>()>& listLegs) {
    for (const EntryInfo& info : input.library.entries())
        if (hasShapes(info))
            variant += '/' + QByteArray::number(info.id);
    return input.library.derived<InferredWays>(
        input.entry.info, "ways",
        [&] { return std::make_shared<InferredWays>(input.library, listLegs(), input.progress); }, variant);
}

QString inferredWaysNote() {
    return Tr::tr("The way between two places is inferred: it is the shortest along the map's paths.");
}

} // namespace wayglass
