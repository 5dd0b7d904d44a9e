#include "core/model/attribute.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace wayglass {

namespace {

constexpr QChar endOfRosterColumn(0x1F);

} // namespace

QString attributeLabel(const AttributeValue& value) {
    return value.rosterColumn + endOfRosterColumn + value.text;
}

AttributeValue attributeAt(const Column& column, Code code) {
    const QString& label = column.labels[code];
    const qsizetype end = label.indexOf(endOfRosterColumn);
    if (end < 0)
        return {column.name, label};
    return {label.first(end), label.sliced(end + 1)};
}

Column renamedColumn(Column column, const QString& name) {
    if (column.type == ColumnType::Attribute)
        for (Code code = 0; code < column.labels.size(); ++code)
            column.labels[code] = attributeLabel(attributeAt(column, code));
    column.name = name;
    return column;
}

void markAttributes(Table& roster) {
    for (Column& column : std::span(roster.columns).subspan(1))
        if (column.isCoded())
            column.type = ColumnType::Attribute;
}

bool isHeadedAsIdentifying(const QString& header) {
    static const QRegularExpression ignored(R"([(\[].*[)\]]|[^\p{L}\p{N}])");
    static const QRegularExpression identifying(
        "(^|first|last|full|given|family|sur|middle|nick|user|student|parent|guardian)name$|"
        "mail|phone|mobile|address|birth|^dob$|passport|^ssn$|^mac|姓名|名字|电话|手机|邮箱|住址|身份证|生日|出生");
    return header.normalized(QString::NormalizationForm_KC).toLower().remove(ignored).contains(identifying);
}

bool groupsPeople(const Column& column) {
    if (column.type != ColumnType::Attribute)
        return column.type == ColumnType::Text || column.type == ColumnType::Integer || column.type == ColumnType::Real;
    if (isHeadedAsIdentifying(column.name))
        return false;
    const std::size_t filled = column.size() - std::ranges::count(column.codes, noCode);
    const bool isNearlyUnique = 4 * std::size_t(column.labels.size()) > 3 * filled;
    const auto isSmall = [](const QString& label) { return std::abs(numberInLabel(label).value_or(1e9)) < 10'000; };
    return !isNearlyUnique || std::ranges::all_of(column.labels, isSmall);
}

std::optional<double> numberInLabel(const QString& label) {
    bool isRead = false;
    const double number = label.normalized(QString::NormalizationForm_KC).replace(',', '.').toDouble(&isRead);
    return isRead && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace wayglass
