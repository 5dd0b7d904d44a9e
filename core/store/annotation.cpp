#include "core/store/annotation.h"

#include "core/model/entry.h"
#include "core/store/database.h"

#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr QLatin1StringView sameAnnotation("kind = ? AND subject = ? AND people = ?");

QVariantList identityOf(const Annotation& annotation) {
    return {annotation.kind, annotation.subject, annotation.people.join(',')};
}

std::vector<Annotation> annotationsWhere(const Database& database, const QString& condition,
                                         const QVariantList& values) {
    std::vector<Annotation> found;
    Statement query(database,
                    "SELECT kind, subject, people, value, author, time FROM annotations WHERE " + condition +
                        " ORDER BY kind, subject, people",
                    values);
    while (query.step())
        found.emplace_back(query.text(0), query.text(1), query.text(2).split(',', Qt::SkipEmptyParts),
                           QJsonDocument::fromJson(query.text(3).toUtf8()).object(), query.text(4), query.integer(5));
    return found;
}

} // namespace

std::vector<Annotation> loadAnnotations(const Database& database, const QString& kind) {
    return kind.isEmpty() ? annotationsWhere(database, "true", {}) : annotationsWhere(database, "kind = ?", {kind});
}

std::optional<Annotation> findAnnotation(const Database& database, const Annotation& like) {
    const std::vector<Annotation> found = annotationsWhere(database, sameAnnotation, identityOf(like));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void saveAnnotation(const Database& database, const Annotation& annotation) {
    database.execute("INSERT OR REPLACE INTO annotations VALUES (?, ?, ?, ?, ?, ?)",
                     identityOf(annotation) +
                         QVariantList{jsonText(annotation.value), annotation.author, qint64(annotation.time)});
}

void deleteAnnotation(const Database& database, const Annotation& like) {
    database.execute("DELETE FROM annotations WHERE " + sameAnnotation, identityOf(like));
}

} // namespace wayglass
