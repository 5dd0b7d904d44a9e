#pragma once

#include "core/base/clock.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace wayglass {

class Database;

/// One piece of the user's own work: a decision, a note, a name, a pin. Kind, subject and people tell it from the rest.
struct Annotation {
    QString kind;
    QString subject;
    /// The pseudonyms of those it is about. It goes when one of them is erased.
    QStringList people;
    /// A list in it may hold pseudonyms too, and loses those of erased people.
    QJsonObject value;
    QString author;
    Instant time = 0;

    bool operator==(const Annotation&) const = default;
};

// Within the caller's transaction.

/// By subject. Without a kind, all.
std::vector<Annotation> loadAnnotations(const Database& database, const QString& kind);
/// The stored one with the same kind, subject and people.
std::optional<Annotation> findAnnotation(const Database& database, const Annotation& like);
void saveAnnotation(const Database& database, const Annotation& annotation);
void deleteAnnotation(const Database& database, const Annotation& like);

} // namespace wayglass
