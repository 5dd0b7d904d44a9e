#include "core/tasks/link_review.h"

#include "core/base/ragged.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace wayglass {

namespace {

constexpr QLatin1StringView decisionsSetting("people/link-decisions");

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

LinkReview::LinkReview(const Project& project)
    : m_pseudonyms(project.key()), m_saved(project.setting(decisionsSetting)) {
    for (const QJsonValue each : QJsonDocument::fromJson(m_saved.toUtf8()).array())
        if (const qsizetype decision = decisionIds().indexOf(each[2].toString()); decision > 0)
            m_decisions[{each[0].toString(), each[1].toString()}] = Decision(decision);
}

Decision LinkReview::about(const QString& a, const QString& b) const {
    return m_decisions.value({m_pseudonyms.person(a), m_pseudonyms.person(b)});
}

Edit LinkReview::deciding(const QString& a, const QString& b, Decision decision) const {
    const std::pair decided{m_pseudonyms.person(a), m_pseudonyms.person(b)};
    QJsonArray kept;
    for (const auto& [pair, earlier] : m_decisions.asKeyValueRange()) {
        const bool isRival = pair.first == decided.first || pair.second == decided.second;
        if (pair != decided && !(isRival && decision == Decision::Confirmed && earlier == Decision::Confirmed))
            kept.append(QJsonArray{pair.first, pair.second, decisionIds()[int(earlier)]});
    }
    if (decision != Decision::Open)
        kept.append(QJsonArray{decided.first, decided.second, decisionIds()[int(decision)]});
    return {{0, m_saved}, {0, jsonText(kept)}, decisionsSetting};
}

Table LinkReview::reviewedPairs(const Entry& result, double threshold) const {
    const Table& candidates = result.table("candidates");
    const std::array<const Column*, 2> people{&candidates["a"], &candidates["b"]};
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
            listed.emplace_back(found->first.first, found->first.second, candidates["score"].reals[row], found->second);
            if (found->second == Decision::Confirmed) {
                settled[0].insert(found->first.first);
                settled[1].insert(found->first.second);
            }
        }
    const Table& pairs = result.table("pairs");
    const std::vector<Code> firsts = pairs["a"].codesAmong(people[0]->labels);
    const std::vector<Code> seconds = pairs["b"].codesAmong(people[1]->labels);
    for (Row row = 0; row < pairs.rowCount() && pairs["confidence"].reals[row] >= threshold; ++row) {
        const Code a = firsts[pairs["a"].codes[row]];
        const Code b = seconds[pairs["b"].codes[row]];
        if (!decided.contains({a, b}) && !settled[0].contains(a) && !settled[1].contains(b))
            listed.emplace_back(a, b, pairs["confidence"].reals[row], Decision::Open);
    }
    std::ranges::stable_sort(listed, std::greater(), &ReviewedPair::confidence);
    Table table{"reviewed"};
    table.add(makeColumn<ColumnType::Person>("a", listed, &ReviewedPair::a, people[0]->labels),
              makeColumn<ColumnType::Person>("b", listed, &ReviewedPair::b, people[1]->labels),
              makeColumn<ColumnType::Real>("confidence", listed, &ReviewedPair::confidence),
              makeColumn<ColumnType::Text>("decision", listed, &ReviewedPair::decision, decisionIds()));
    return table;
}

} // namespace wayglass
