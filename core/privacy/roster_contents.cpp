#include "core/privacy/roster_contents.h"

#include "core/base/ragged.h"
#include "core/model/attribute.h"
#include "core/model/person.h"
#include "core/model/personal_names.h"
#include "core/model/rows.h"
#include "core/people/overlap.h"
#include "core/privacy/roster_headers.h"

#include <QRegularExpression>

#include <cmath>

namespace wayglass {

namespace {

/// Under a header that is not known, a longer list of words could as well be of names.
constexpr qsizetype mostUnknownCategories = 12;
/// A larger whole number could as well be a room, unless its header says what it measures.
constexpr double largestUnlabelledMeasure = 100;
constexpr double largestMeasure = 9999;

bool saysNothing(const QString& label) {
    static const QRegularExpression blank(R"(^(none|nil|null|n/?a|nan|unknown|missing|无|未知|[-–—?./]+)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return label.contains(blank);
}

bool isSentence(const QString& label) {
    static const QRegularExpression sentence(R"((\S+\s+){8}|\p{Han}{20}|[。！？\n])");
    return label.contains(sentence);
}

/// An id, a phone number, a date or a room.
bool isCodeOrDate(const QString& label) {
    static const QRegularExpression code(R"(\d{3}|\d+[-/.月]\d+)");
    return label.contains(code);
}

/// Capitalised, and so perhaps somebody's name that no list here has.
bool isProperName(const QString& label) {
    static const QRegularExpression capitalised(R"(^\p{Lu}\p{L}{2})");
    return label.contains(capitalised);
}

/// A hall may have a surname for its name, but not a given name too.
bool isFullName(const QString& label) {
    static const QRegularExpression severalParts(R"( |\p{Han}{2})");
    return label.contains(severalParts) && looksLikePersonalName(label);
}

bool isYear(const QString& label) {
    static const QRegularExpression year(R"(^\D*20\d\d([-/–]20\d\d)?\D*$)");
    return label.contains(year);
}

bool isKnownCategory(const QString& label) {
    static const QRegularExpression known(
        R"(^[a-z]{0,2}[ -]?\d{1,2}$|^[a-z][+-]?$|^[男女是否高中低]$|^大[一二三四]$|.学$|工程|管理|本科|硕士|博士|\b()"
        "male|female|man|woman|other|nonbinary|non-binary|yes|no|true|false|high|medium|low|autumn|fall|spring|"
        "summer|winter|freshman|sophomore|junior|senior|undergraduate|graduate|postgraduate|bachelor|master|phd|"
        "staff|student|domestic|international|full-time|part-time|arts|biology|business|chemistry|computing|"
        "design|economics|education|engineering|english|finance|geography|history|languages|law|literature|"
        "management|math|maths|mathematics|medicine|music|nursing|philosophy|physics|politics|psychology|"
        "sciences?|sociology|statistics|studies"
        R"()\b)",
        QRegularExpression::CaseInsensitiveOption);
    return label.contains(known) || namesPlaceOrGroup(label) || isYear(label);
}

/// Leading zeros and a plus are those of a phone number or a code.
std::optional<double> measureInLabel(const QString& label) {
    static const QRegularExpression code(R"(^(0\d|\+\d{3}))");
    const std::optional<double> number = numberInLabel(label);
    return number && std::abs(*number) <= largestMeasure && !label.contains(code) ? number : std::nullopt;
}

/// The latitudes of homes differ only in their decimals.
bool areCoordinates(const std::vector<double>& numbers) {
    const auto [least, most] = std::ranges::minmax(numbers);
    const auto isFine = [](double number) { return std::abs(std::remainder(number * 1000, 1)) > 1e-6; };
    return most - least < 2 && std::min(std::abs(least), std::abs(most)) > 5 && std::ranges::any_of(numbers, isFine);
}

bool areMeasures(const std::vector<double>& numbers, HeaderMeaning header) {
    if (header == HeaderMeaning::Measure)
        return true;
    const auto isLargeAndWhole = [](double number) {
        return std::abs(number) > largestUnlabelledMeasure && number == std::round(number);
    };
    return 4 * std::ranges::count_if(numbers, isLargeAndWhole) <= std::ssize(numbers) && !areCoordinates(numbers);
}

/// Judged by a sample that is spread over the labels, since there may be one for each person.
template <class Test>
double shareOfLabels(const QStringList& labels, const Test& test) {
    constexpr qsizetype sampleSize = 200;
    int tried = 0;
    int found = 0;
    for (qsizetype index = 0; index < labels.size(); index += labels.size() / sampleSize + 1) {
        ++tried;
        found += test(labels[index]) ? 1 : 0;
    }
    return double(found) / tried;
}

/// For values that are no measures, under a header that does not say that they are groups.
RosterContent contentOfWords(const QStringList& labels, HeaderMeaning header) {
    if (shareOfLabels(labels, looksLikePersonalName) >= 0.3)
        return RosterContent::Personal;
    if (shareOfLabels(labels, isKnownCategory) > 0.5)
        return RosterContent::Categories;
    if (shareOfLabels(labels, isCodeOrDate) >= 0.3)
        return RosterContent::Personal;
    if (shareOfLabels(labels, isSentence) >= 0.3)
        return RosterContent::FreeText;
    if (shareOfLabels(labels, isProperName) >= 0.3)
        return RosterContent::Unknown;
    const bool isShortList = header != HeaderMeaning::Nothing && labels.size() <= mostUnknownCategories;
    return isShortList ? RosterContent::Categories : RosterContent::Unknown;
}

} // namespace

RosterContents::RosterContents(const Table& roster) : m_people(roster.columns.front()) {
    m_ids.reserve(m_people.labels.size());
    for (const QString& key : m_people.labels)
        m_ids << foldedId(idInKey(key));
}

RosterContent RosterContents::of(const Column& column) const {
    const HeaderMeaning header = meaningOfHeader(column.name);
    if (header == HeaderMeaning::Personal)
        return RosterContent::Personal;
    if (header == HeaderMeaning::Notes)
        return RosterContent::FreeText;
    QStringList labels = column.labels;
    labels.removeIf(saysNothing);
    if (labels.isEmpty())
        return RosterContent::Categories;
    // One class may be called as somebody is, but not most.
    if (shareOfLabels(labels, [&](const QString& label) { return isPersonalValue(label); }) > 0.5)
        return RosterContent::Personal;
    std::vector<double> numbers;
    for (const QString& label : std::as_const(labels))
        if (const std::optional<double> number = measureInLabel(label))
            numbers.push_back(*number);
    if (5 * std::ssize(numbers) >= 4 * labels.size()) {
        const bool isExplained = header == HeaderMeaning::Measure || header == HeaderMeaning::Grouping;
        if (!isExplained && numbersPeople(numbers))
            return RosterContent::Personal;
        if (areMeasures(numbers, header))
            return RosterContent::Measures;
    }
    if (header != HeaderMeaning::Grouping)
        return contentOfWords(labels, header);
    return shareOfLabels(labels, isFullName) > 0.5 ? RosterContent::Personal : RosterContent::Categories;
}

QSet<QString> RosterContents::harmlessValues(const Column& column, RosterContent content, int smallestGroup) const {
    QSet<QString> harmless;
    if (content != RosterContent::Measures && content != RosterContent::Categories)
        return harmless;
    const std::vector<int> people = peopleByLabel(column);
    for (Code code = 0; code < people.size(); ++code) {
        const QString& label = column.labels[code];
        const bool isMeasure = content == RosterContent::Measures && measureInLabel(label);
        if (isMeasure || (people[code] >= smallestGroup && !isPersonalValue(label) && !isSentence(label)))
            harmless << label;
    }
    return harmless;
}

std::vector<int> RosterContents::peopleByLabel(const Column& column) const {
    std::vector<int> people(column.labels.size());
    std::vector<Code> lastCounted(column.labels.size(), noCode);
    const Ragged<Row> rowsOfPerson = rowsByCode(m_people);
    for (const Row row : rowsOfPerson.items) {
        if (column.isMissing(row) || lastCounted[column.codes[row]] == m_people.codes[row])
            continue;
        lastCounted[column.codes[row]] = m_people.codes[row];
        ++people[column.codes[row]];
    }
    return people;
}

bool RosterContents::isPersonalValue(const QString& label) const {
    return label.contains('@') || (!isSmallNumber(label) && m_ids.contains(foldedId(label)));
}

/// Where ids are running numbers, a score is somebody's id too. Only other people's ids are as many and reach as high.
bool RosterContents::numbersPeople(const std::vector<double>& numbers) const {
    constexpr qsizetype longestScale = 7;
    const auto isId = [&](double number) { return m_ids.contains(QString::number(number)); };
    return std::ssize(numbers) > std::max(longestScale, m_ids.size() / 10) &&
           10 * std::ranges::count_if(numbers, isId) >= 9 * std::ssize(numbers) &&
           4 * std::ranges::max(numbers) >= 3 * double(m_ids.size());
}

} // namespace wayglass
