#include "core/store/project.h"

#include "core/base/ensure.h"
#include "core/model/data_schema.h"
#include "core/store/database.h"

#include <QJsonDocument>

namespace wayglass {

// The project's small tables. The rest of the class is in project_file, project_entries and project_changes.

std::vector<Annotation> Project::annotations(const QString& kind) const {
    const std::scoped_lock lock(m_mutex);
    return loadAnnotations(*m_database, kind);
}

void Project::putAnnotation(const Annotation& annotation) {
    ensure(!annotation.kind.isEmpty(), "an annotation has a kind");
    atomically([&] {
        const std::optional<Annotation> before = findAnnotation(*m_database, annotation);
        if (before && before->value == annotation.value)
            return;
        saveAnnotation(*m_database, annotation);
        note(Change::AnnotationStep{before, findAnnotation(*m_database, annotation)});
    });
}

void Project::removeAnnotation(const Annotation& like) {
    atomically([&] {
        const std::optional<Annotation> before = findAnnotation(*m_database, like);
        if (!before)
            return;
        deleteAnnotation(*m_database, like);
        note(Change::AnnotationStep{before, std::nullopt});
    });
}

QJsonObject Project::rules() const {
    return QJsonDocument::fromJson(setting("rules").toUtf8()).object();
}

void Project::setRules(const QJsonObject& rules) {
    atomically([&] {
        setSetting("rules", jsonText(rules));
        note(Change::LastingStep());
    });
}

int Project::smallestGroup() const {
    return rules()["smallest_group"].toInt();
}

QString Project::setting(const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    Statement query(*m_database, "SELECT value FROM settings WHERE name = ?", {name});
    return query.step() ? query.text(0) : QString();
}

void Project::setSetting(const QString& name, const QString& value) {
    atomically([&] { m_database->execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value}); });
}

QMap<QString, QString> Project::takeSettings(const QString& prefix) {
    QMap<QString, QString> taken;
    atomically([&] {
        Statement query(*m_database, "DELETE FROM settings WHERE instr(name, ?) = 1 RETURNING name, value", {prefix});
        while (query.step())
            taken.insert(query.text(0), query.text(1));
    });
    return taken;
}

QMap<Population, QStringList> Project::homeRealms() const {
    const std::scoped_lock lock(m_mutex);
    QMap<Population, QStringList> realms;
    for (Statement query(*m_database, "SELECT population, realm FROM realms ORDER BY realm"); query.step();)
        realms[Population(query.integer(0))] << query.text(1);
    return realms;
}

void Project::addHomeRealms(Population population, const QStringList& realms) {
    atomically([&] {
        for (const QString& realm : realms)
            m_database->execute("INSERT OR IGNORE INTO realms VALUES (?, ?)", {population, realm});
    });
}

std::set<ErasedDigest> Project::erasedDigests() const {
    const std::scoped_lock lock(m_mutex);
    std::set<ErasedDigest> digests;
    for (Statement query(*m_database, "SELECT population, digest FROM erased"); query.step();)
        digests.emplace(Population(query.integer(0)), QByteArrayView(query.bytes(1)).toByteArray());
    return digests;
}

void Project::addErasedDigests(const std::set<ErasedDigest>& digests) {
    atomically([&] {
        for (const auto& [population, digest] : digests)
            m_database->execute("INSERT OR IGNORE INTO erased VALUES (?, ?)", {population, digest});
    });
}

void Project::logAccess(const QString& action, const QString& detail) {
    if (m_isReadOnly)
        return;
    atomically(
        [&] { m_database->execute("INSERT INTO access_log VALUES (?, ?, ?)", {qint64(now()), action, detail}); });
}

Table Project::accessLog() const {
    std::vector<Instant> times;
    QStringList actions;
    QStringList details;
    reading([&] {
        Statement query(*m_database, "SELECT time, action, detail FROM access_log ORDER BY rowid");
        while (query.step()) {
            times.push_back(query.integer(0));
            actions.push_back(query.text(1));
            details.push_back(query.text(2));
        }
    });
    return accessLogTable.make(accessLogTable.time.from(times), accessLogTable.action.fromText(actions),
                               accessLogTable.detail.fromText(details));
}

} // namespace wayglass
