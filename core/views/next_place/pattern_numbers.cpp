#include "core/views/next_place/pattern_numbers.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/views/next_place/moment.h"

namespace wayglass {

namespace {

struct PatternLine {
    PatternKind kind = PatternKind::Places;
    int depth = 0;
    Code item = 0;
    double support = 0;
    PatternBearing bearing = PatternBearing::None;
};

/// What is left of the matched path beneath a node; without a value off that path.
using PathAhead = std::optional<std::span<const Code>>;

/// How many of a node's children are listed beside the one on the path.
int roomBeneath(int depth, PathAhead ahead) {
    if (depth == 0)
        return 3;
    if (ahead)
        return ahead->empty() ? 4 : 1;
    return depth < 2 ? 2 : 0;
}

void listPatterns(PatternKind kind, const PatternTree& tree, const PatternTree::Node& node, int depth, PathAhead ahead,
                  std::vector<PatternLine>& lines) {
    const bool isPathsEnd = ahead && ahead->empty() && depth > 0;
    int room = roomBeneath(depth, ahead);
    for (const std::uint32_t index : node.children) {
        const PatternTree::Node& child = tree[index];
        if (ahead && !ahead->empty() && ahead->front() == child.item) {
            lines.emplace_back(kind, depth, child.item, child.support, PatternBearing::Matches);
            listPatterns(kind, tree, child, depth + 1, ahead->subspan(1), lines);
        } else if (room > 0) {
            --room;
            lines.emplace_back(kind, depth, child.item, child.support,
                               isPathsEnd ? PatternBearing::Follows : PatternBearing::None);
            listPatterns(kind, tree, child, depth + 1, std::nullopt, lines);
        }
    }
}

std::vector<PatternLine> patternsAround(const PathMoment& moment) {
    const NextPlaceModel& model = *moment.model;
    const SemanticPredictor predictor(model.histories, model.patterns, model.settings);
    Sequence matchedPlaces;
    Sequence matchedCategories;
    for (const Stop& stop : std::span(moment.path).last(predictor.matchedStops(moment.person, moment.path))) {
        matchedPlaces.push_back(stop.site);
        matchedCategories.push_back(stop.category);
    }
    const PatternTree& places = model.patterns->ofGroup[model.patterns->groupOf[moment.person]];
    const PatternTree& categories = model.patterns->ofPerson[moment.person];
    std::vector<PatternLine> lines;
    listPatterns(PatternKind::Places, places, places.root(), 0, matchedPlaces, lines);
    listPatterns(PatternKind::Categories, categories, categories.root(), 0, matchedCategories, lines);
    return lines;
}

} // namespace

std::vector<Table> patternNumbers(const ViewInput& input) {
    const PathMoment moment(input.library, input.entry.info, input.focus);
    if (moment.person == noCode)
        throw UsageError(Tr::tr("Select a person (--person)."));
    const std::vector<PatternLine> lines = patternsAround(moment);
    QStringList places;
    QStringList categories;
    for (const PatternLine& line : lines) {
        const bool isPlace = line.kind == PatternKind::Places;
        places << (isPlace ? moment.site(line.item).name : QString());
        categories << (isPlace ? QString() : moment.model->histories.categories[line.item]);
    }
    const auto& schema = listedPatterns;
    return {schema.make(schema.person.fromText(QStringList(places.size(), input.focus.people.first())),
                        schema.tree.from(lines, &PatternLine::kind), schema.depth.from(lines, &PatternLine::depth),
                        schema.place.fromText(places), schema.category.fromText(categories),
                        schema.support.from(lines, &PatternLine::support),
                        schema.bearing.from(lines, &PatternLine::bearing))};
}

std::vector<Table> similarPeopleNumbers(const ViewInput& input) {
    const auto model = modelOf(input.library, input.entry.info);
    const Patterns& patterns = *model->patterns;
    std::vector<double> firstSimilarities(patterns.merged.size(), notANumber);
    for (const Merge& merge : patterns.merges)
        for (const std::uint32_t node : {merge.a, merge.b})
            if (node < firstSimilarities.size())
                firstSimilarities[node] = merge.similarity;
    const auto& people = hierarchyPeople;
    const auto& merges = hierarchyMerges;
    return {people.make(people.person.from(patterns.merged, {}, model->histories.people),
                        people.group.from(patterns.merged, [&](Code person) { return patterns.groupOf[person] + 1; }),
                        people.similarity.from(firstSimilarities)),
            merges.make(merges.a.from(patterns.merges, &Merge::a), merges.b.from(patterns.merges, &Merge::b),
                        merges.similarity.from(patterns.merges, &Merge::similarity))};
}

} // namespace wayglass
