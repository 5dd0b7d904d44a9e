#include "tests/support/scratch.h"

#include "core/analysis/analysis.h"
#include "core/base/output_file.h"
#include "core/io/data_set.h"
#include "core/io/export/table_writer.h"
#include "core/tasks/import_task.h"
#include "core/tasks/sample_project.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace wayglass {

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), [&](QIODevice& out) { out.write(content); });
    return path(name);
}

Entry Scratch::read(const QByteArray& text, const ImportOptions& options) const {
    return readFiles({write("input.csv", text)}, options);
}

Entry readFiles(const QStringList& paths, ImportOptions options) {
    options.zone = options.zone.isEmpty() ? "UTC" : options.zone;
    Entry data = readDataSet(findSources(paths, options.kind), options, {});
    data.info.name = "input";
    return data;
}

std::shared_ptr<Project> Scratch::campus(const Simulation& simulation) const {
    writeSimulation(simulation, path(""), {});
    auto project = Project::create(path("campus.wayglass"));
    for (const auto& [file, name] :
         {std::pair{"sessions.csv", "wifi"}, {"access_points.csv", "aps"}, {"roster.csv", "roster"}})
        importFiles(*project, {findSources({path(file)}), name, {.zone = Simulation::zone}}, {});
    return project;
}

std::shared_ptr<Project> Scratch::sample(const Simulation& simulation) const {
    // Made once for each build of the program, since it takes half a minute under the sanitisers.
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const QString kept = QString("%1-sample-%2-%3-%4.wayglass")
                             .arg(program.filePath())
                             .arg(simulation.students)
                             .arg(simulation.days)
                             .arg(simulation.seed);
    if (QFileInfo(kept).lastModified() > program.lastModified())
        return Project::open(write("sample.wayglass", contentOf(kept)));
    auto project = makeSampleProject(path("sample.wayglass"), {}, simulation, {});
    writeFile(kept, [&](QIODevice& out) { out.write(contentOf(project->path())); });
    return project;
}

std::shared_ptr<Project> Scratch::projectWith(const QByteArray& text, const ImportOptions& options) const {
    auto project = Project::create(path("data.wayglass"));
    importFiles(*project, {findSources({write("data.csv", text)}), "data", options}, {});
    return project;
}

EntryInfo addText(Project& project, const QString& name, const QByteArray& text, const PeopleChoice& people) {
    const Scratch scratch;
    return importFiles(project, {findSources({scratch.write("more.csv", text)}), name, {.zone = "UTC"}, true, people},
                       {});
}

ErasureOutcome eraseOne(Project& project, const QString& name, bool reruns) {
    const QStringList pseudonyms = pseudonymsToErase(project, name, {});
    if (pseudonyms.size() != 1)
        throw std::runtime_error("several people have the id " + name.toStdString());
    return eraseFromProject(project, pseudonyms, reruns, {});
}

CareOutcome markSensitive(Project& project, const QStringList& names) {
    return changeCare(project, [&](Care& care) { care.setSensitiveNames(names); }, {});
}

CareOutcome keepDays(Project& project, int days) {
    return changeCare(project, [&](Care& care) { care.retentionDays = days; }, {});
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::string csvOf(const Table& table, const QByteArray& zone) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    writeCsv(table, Clock(zone), out);
    return out.data().toStdString();
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

Entry analyze(const QString& id, const QMap<QString, Entry>& inputs, const QJsonObject& parameters) {
    const Analysis& analysis = analysisCalled(id);
    Inputs shared;
    for (const auto& [role, data] : inputs.asKeyValueRange())
        shared[role] = std::make_shared<Entry>(data);
    Findings findings = analysis.run(shared, analysis.completeParameters(parameters), {});
    return {{.isResult = true, .type = id, .facts = findings.facts}, std::move(findings.tables)};
}

} // namespace wayglass
