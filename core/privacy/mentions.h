#pragma once

#include <QJsonValue>

namespace wayglass {

/// What users wrote and decided, without one person: a list loses the items that have the pseudonym as a value, and
/// notes, captions and titles lose the pseudonym and the id.
QJsonValue withoutMentions(const QJsonValue& value, const QString& id, const QString& pseudonym);

} // namespace wayglass
