#include "core/tasks/sample_project.h"

#include "core/base/tr.h"
#include "core/simulate/checkin_app.h"
#include "core/simulate/commutes.h"
#include "core/simulate/phone_use.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/campus_review.h"
#include "core/tasks/import_task.h"

#include <QTemporaryDir>

namespace wayglass {

namespace {

void addPhoneUse(const std::shared_ptr<Project>& project, const Simulation& simulation, const QTemporaryDir& folder,
                 const Progress& progress) {
    writePhoneUse(simulation, folder.path());
    for (const auto& [file, name] : {std::pair{"phone_week.csv", "synthetic-week"},
                                     {"phone_study.csv", "synthetic-study"},
                                     {"phone_traits.csv", "synthetic-traits"}})
        importFiles(*project, {findSources({folder.filePath(file)}), name, {.zone = Simulation::zone}},
                    progress.part(0, 0.3));
    runAnalysis(*project, {"activity", "activity", {{"data", "synthetic-study"}, {"apply", "synthetic-week"}}},
                progress.part(0.3, 0.9));
    runAnalysis(
        *project,
        {"traits", "traits", {{"data", "activity"}, {"roster", "synthetic-traits"}}, {{"trait", "sociability"}}},
        progress.part(0.9, 1));
}

void fillSample(const std::shared_ptr<Project>& project, const Simulation& simulation, const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("Cannot create %1: %2").arg(QDir::tempPath(), folder.errorString()));
    writeSimulation(simulation, folder.path(), progress.part(0, 0.1, Tr::tr("Simulating the campus")));
    writeCheckinApp(simulation, folder.path(), progress.part(0.1, 0.1));
    for (const auto& [file, name] : {std::pair{"sessions.csv", "wifi"},
                                     {"access_points.csv", "access-points"},
                                     {"messages.csv", "messages"},
                                     {"habits.csv", "habits"},
                                     {"roster.csv", "roster"},
                                     {"friends.csv", "friends"},
                                     {"campus.geojson", "campus-map"},
                                     {"app_checkins.csv", "check-in-app"},
                                     {"app_accounts.csv", "app-accounts"}})
        importFiles(*project, {findSources({folder.filePath(file)}), name, {.zone = Simulation::zone}},
                    progress.part(0.1, 0.25));
    const QMap<QString, QString> inputs{{"data", "wifi"},
                                        {"places", "access-points"},
                                        {"roster", "roster"},
                                        {"truth", "friends"},
                                        {"map", "campus-map"}};
    SharedCleaning shared;
    runAnalysis(*project, {"stays", "stays", inputs}, progress.part(0.25, 0.3), &shared);
    runAnalysis(*project, {"routes", "routes", inputs}, progress.part(0.3, 0.5), &shared);
    runAnalysis(*project, {"ties", "ties", inputs}, progress.part(0.5, 0.6), &shared);
    runAnalysis(*project,
                {"link",
                 "link",
                 {{"data", "check-in-app"}, {"other", "wifi"}, {"places", "access-points"}, {"truth", "app-accounts"}}},
                progress.part(0.6, 0.8));
    writeCommutes(simulation, folder.path());
    importFiles(*project, {findSources({folder.filePath("commutes.csv")}), "commutes", {.zone = Simulation::zone}},
                progress.part(0.8, 0.8));
    runAnalysis(*project, {"next-place", "next-place", {{"data", "commutes"}, {"map", "campus-map"}}},
                progress.part(0.8, 0.9));
    runAnalysis(*project, {"travel-mode", "travel-mode", {{"data", "commutes"}}}, progress.part(0.9, 0.93));
    runAnalysis(*project, {"behaviour", "behaviour", {{"data", "messages"}, {"roster", "habits"}}},
                progress.part(0.93, 0.95));
    addPhoneUse(project, simulation, folder, progress.part(0.95, 1));
}

} // namespace

std::shared_ptr<Project> makeSampleProject(const QString& path, const QString& passphrase, const Simulation& simulation,
                                           const Progress& progress) {
    std::shared_ptr<Project> project = Project::create(path, passphrase);
    try {
        project->atomically([&] {
            fillSample(project, simulation, progress);
            changeReportPlan(*project,
                             [&](ReportPlan& plan) { plan.pins = CampusResults::among(project->entries()).pins(); });
        });
    } catch (...) {
        project.reset();
        QFile::remove(path);
        throw;
    }
    return project;
}

} // namespace wayglass
