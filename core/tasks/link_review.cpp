#include "core/tasks/link_review.h"

#include "core/base/ragged.h"
#include "core/tasks/annotating.h"

#include <map>

namespace wayglass {

namespace {

Decision decisionIn(const Annotation& match) {
    return Decision(std::max<qsizetype>(decisionIds().indexOf(match.value["decision"].toString()), 0));
}

struct ReviewedPair {
    Code a;
    Code b;
    double confidence;
    Decision decision;
};

} // namespace

QStringList decisionIds() {
    return {"open", "confirmed", "rejected"};
}

LinkReview::LinkReview(const Project& project) : m_pseudonyms(project.key()) {
    for (const Annotation& match : project.annotations(annotations::match))
        m_decisions[{match.people.value(0), match.people.value(1)}] = decisionIn(match);
}

Decision LinkReview::about(const QString& a, const QString& b) const {
    return m_decisions.value({m_pseudonyms.person(a), m_pseudonyms.person(b)});
}

void decideMatch(Project& project, const QString& a, const QString& b, Decision decision) {
    const Annotation decided{
        annotations::match, {}, Pseudonyms(project.key()).people({a, b}), {{"decision", decisionIds()[int(decision)]}}};
    project.atomically([&] {
        if (decision == Decision::Open)
            return project.removeAnnotation(decided);
        for (const Annotation& other : project.annotations(annotations::match)) {
            const bool isRival =
                (other.people.value(0) == decided.people[0]) != (other.people.value(1) == decided.people[1]);
            if (isRival && decision == Decision::Confirmed && decisionIn(other) == Decision::Confirmed)
                project.removeAnnotation(other);
        }
        annotate(project, decided);
    });
}

Table LinkReview::reviewedPairs(const Entry& result, double threshold) const {
    const Table& candidates = result[linkSchema.candidates];
    const std::array<const Column*, 2> people{&candidates[linkSchema.candidates.a],
                                              &candidates[linkSchema.candidates.b]};
    std::array<QHash<QString, Code>, 2> codeOfName;
    for (int side = 0; side < 2 && !m_decisions.isEmpty(); ++side)
        for (Code code = 0; code < people[side]->labels.size(); ++code)
            codeOfName[side].insert(m_pseudonyms.person(people[side]->labels[code]), code);
    std::map<std::pair<Code, Code>, Decision> decided;
    for (const auto& [names, decision] : m_decisions.asKeyValueRange())
        decided[{codeOfName[0].value(names.first, noCode), codeOfName[1].value(names.second, noCode)}] = decision;

    std::vector<ReviewedPair> listed;
    std::array<QSet<Code>, 2> settled;
    for (Row row = 0; !decided.empty() && row < candidates.rowCount(); ++row)
        if (const auto found = decided.find({people[0]->codes[row], people[1]->codes[row]}); found != decided.end()) {
            listed.emplace_back(found->first.first, found->first.second, candidates[linkSchema.candidates.score][row],
                                found->second);
            if (found->second == Decision::Confirmed) {
                settled[0].insert(found->first.first);
                settled[1].insert(found->first.second);
            }
        }
    const Table& pairs = result[linkSchema.pairs];
    const std::vector<Code> firsts = pairs[linkSchema.pairs.a].codesAmong(people[0]->labels);
    const std::vector<Code> seconds = pairs[linkSchema.pairs.b].codesAmong(people[1]->labels);
    for (Row row = 0; row < pairs.rowCount() && pairs[linkSchema.pairs.confidence][row] >= threshold; ++row) {
        const Code a = firsts[pairs[linkSchema.pairs.a].codes[row]];
        const Code b = seconds[pairs[linkSchema.pairs.b].codes[row]];
        if (!decided.contains({a, b}) && !settled[0].contains(a) && !settled[1].contains(b))
            listed.emplace_back(a, b, pairs[linkSchema.pairs.confidence][row], Decision::Open);
    }
    std::ranges::stable_sort(listed, std::greater(), &ReviewedPair::confidence);
    const auto& schema = reviewedPairsTable;
    return schema.make(schema.a.from(listed, &ReviewedPair::a, people[0]->labels),
                       schema.b.from(listed, &ReviewedPair::b, people[1]->labels),
                       schema.confidence.from(listed, &ReviewedPair::confidence),
                       schema.decision.from(listed, &ReviewedPair::decision));
}

} // namespace wayglass
