#pragma once

#include "core/io/formats/source.h"
#include "core/simulate/simulation.h"
#include "core/store/project.h"
#include "core/tasks/care_task.h"
#include "core/tasks/erasure_task.h"
#include "core/tasks/people_task.h"

#include <QTemporaryDir>

QT_BEGIN_NAMESPACE

/// GoogleTest finds it by this name, and would print each character's bytes.
inline void PrintTo(const QString& text, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}

QT_END_NAMESPACE

namespace wayglass {

/// A folder that lasts for one test.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& content) const;
    /// Reads text as a data set, in UTC unless the options say otherwise.
    Entry read(const QByteArray& text, const ImportOptions& options = {}) const;
    /// A project with this text as the data set "data".
    std::shared_ptr<Project> projectWith(const QByteArray& text, const ImportOptions& options = {.zone = "UTC"}) const;
    /// A simulation's files in this folder, and a project with its log, access points and roster, as wifi, aps and
    /// roster.
    std::shared_ptr<Project> campus(const Simulation& simulation = {.students = 150, .days = 14}) const;
    /// The sample project on a small campus.
    std::shared_ptr<Project> sample(const Simulation& simulation = {.students = 150, .days = 10}) const;

private:
    QTemporaryDir m_folder;
};

/// In UTC unless the options say otherwise.
Entry readFiles(const QStringList& paths, ImportOptions options = {});

/// Imports text as a data set, in UTC, or adds it to the one of that name.
EntryInfo addText(Project& project, const QString& name, const QByteArray& text, const PeopleChoice& people = {});

/// Erases the one person with this id or pseudonym.
ErasureOutcome eraseOne(Project& project, const QString& name, bool reruns = false);

CareOutcome markSensitive(Project& project, const QStringList& names);
CareOutcome keepDays(Project& project, int days);

QByteArray contentOf(const QString& path);
std::string csvOf(const Table& table, const QByteArray& zone = "UTC");
/// The message of the Error that `work` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& work);

/// Runs an analysis on data sets that are in no project.
Entry analyze(const QString& analysis, const QMap<QString, Entry>& inputs, const QJsonObject& parameters = {});

} // namespace wayglass
