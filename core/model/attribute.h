#pragma once

#include "core/model/table.h"

#include <optional>

namespace wayglass {

/// What a roster says of somebody. Only Disclosure makes text of one.
struct AttributeValue {
    QString rosterColumn;
    QString text;
};

/// A column of type Attribute that keeps its roster's name holds plain values. One of another name, or with values from
/// several, holds these labels, which say where each value is from.
QString attributeLabel(const AttributeValue& value);

/// Reads either kind of label.
AttributeValue attributeAt(const Column& column, Code code);

/// Under another name, with a roster's values still saying where they are from.
Column renamedColumn(Column column, const QString& name);

/// Gives all of a roster's columns but its ids the type Attribute.
void markAttributes(Table& roster);

/// Whether a header says that the column holds full names, contact details or birth dates.
bool isHeadedAsIdentifying(const QString& header);

/// Whether a roster's column can sort people into groups, which their names and phone numbers cannot. Its values may
/// still be hidden.
bool groupsPeople(const Column& column);

/// With a decimal point or comma, and digits of either width.
std::optional<double> numberInLabel(const QString& label);

} // namespace wayglass
