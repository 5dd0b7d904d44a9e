#include "core/views/explore/cube_numbers.h"

#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/views/explore/scene.h"

namespace wayglass {

namespace {

constexpr qsizetype mostCubePeople = 10;
constexpr std::size_t mostTrackVertices = 12'000;

struct TimedPosition {
    LatLon position;
    Instant time;
};

class CubePaths {
public:
    void begin(qsizetype person, bool isStay) { m_open = {Code(person), m_open.path + 1, isStay}; }

    void add(const TimedPosition& point) {
        m_vertices.push_back(m_open);
        m_vertices.back().point = point;
    }

    Table table(const QStringList& people) const {
        const CubeVertices& schema = cubeVertices;
        return schema.make(
            schema.person.from(m_vertices, &Vertex::person, people), schema.path.from(m_vertices, &Vertex::path),
            schema.isStay.from(m_vertices, &Vertex::isStay),
            schema.time.from(m_vertices, [](const Vertex& vertex) { return vertex.point.time; }),
            schema.lat.from(m_vertices, [](const Vertex& vertex) { return rounded(vertex.point.position.lat, 1e7); }),
            schema.lon.from(m_vertices, [](const Vertex& vertex) { return rounded(vertex.point.position.lon, 1e7); }));
    }

private:
    struct Vertex {
        Code person = 0;
        int path = 0;
        bool isStay = false;
        TimedPosition point{};
    };

    Vertex m_open;
    std::vector<Vertex> m_vertices;
};

void addTrackPaths(const FixIndex& fixes, const Selection& selection, CubePaths& paths) {
    const FixFilter filter(fixes, selection);
    const std::vector<std::int64_t> counts = countFixesByPerson(filter, {});
    const auto stride = Row(std::reduce(counts.begin(), counts.end()) / mostTrackVertices + 1);
    const auto add = [&](Row row) {
        paths.add({fromMercator(fixes[row].point()), fixes[row].second * microsPerSecond});
    };
    for (const FixIndex::Chunk& chunk : fixes.chunks()) {
        filter.forEachRun(chunk, [&](Row begin, Row end) {
            if (filter.lineStart(chunk, begin) == begin) {
                paths.begin(selection.people.indexOf(fixes.people()[chunk.person]), false);
                add(begin);
            }
            for (Row row = begin + 1; row < end; ++row)
                if (row % stride == 0 || row + 1 == end)
                    add(row);
        });
    }
}

void addVisitPaths(const Movement& movement, const Selection& selection, bool linksVisits, CubePaths& paths) {
    const VisitFilter filter(movement, selection);
    const Period& period = movement.period;
    for (qsizetype person = 0; person < selection.people.size(); ++person) {
        std::optional<TimedPosition> left;
        for (const Visit& visit : filter.candidates(Code(movement.people.indexOf(selection.people[person])))) {
            const LatLon position = movement.sites[visit.site].position;
            if (!filter.covers(visit) || !position.isKnown()) {
                left.reset();
                continue;
            }
            const TimedPosition arrived{position, std::max(period.instantAt(visit.start), selection.from)};
            if (linksVisits && left && arrived.time - left->time <= secondsPerHour * microsPerSecond) {
                paths.begin(person, false);
                paths.add(*left);
                paths.add(arrived);
            }
            left = {position, std::min(period.instantAt(visit.end), selection.to)};
            paths.begin(person, true);
            paths.add(arrived);
            paths.add(*left);
        }
    }
}

} // namespace

std::vector<Table> cubeNumbers(const ViewInput& input) {
    if (input.focus.people.size() > mostCubePeople)
        throw UsageError(Tr::tr("Select up to ten people (--person)."));
    const EntryInfo& entry = input.entry.info;
    const Scene scene(input);
    CubePaths paths;
    if (entry.type == kindId(Kind::Tracks))
        addTrackPaths(*scene.fixes(), input.focus, paths);
    addVisitPaths(*scene.movement(), input.focus, explorationKind(entry) != Kind::Tracks, paths);
    return {paths.table(input.focus.people)};
}

} // namespace wayglass
