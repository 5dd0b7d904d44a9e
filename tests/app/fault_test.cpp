#include "core/store/project.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/import_task.h"
#include "tests/app/program.h"

#include <QCryptographicHash>
#include <QDir>
#include <QElapsedTimer>
#include <QThread>

#include <random>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace wayglass {

namespace {

constexpr const char* laterPassphrase = "later";

/// Everything that a project holds, apart from when it was saved.
std::string stateOf(const QString& path) {
    const auto project = Project::open(path, laterPassphrase);
    QCryptographicHash digest(QCryptographicHash::Md5);
    for (const EntryInfo& info : project->entries())
        for (const Table& table : project->load(info.name).tables)
            digest.addData(info.name.toStdString() + csvOf(table));
    return digest.result().toHex().toStdString() + (project->isEncrypted() ? " encrypted" : "");
}

class Faults : public testing::Test {
protected:
    Faults() {
        const auto project = scratch.campus({.students = 60, .days = 6});
        runAnalysis(*project, {"ties", "ties", {{"data", "wifi"}, {"places", "aps"}}}, {});
        original = contentOf(project->path());
        before = stateOf(project->path());
        writeSimulation({.students = 90, .days = 8, .seed = 2}, scratch.path("more"), {});
    }

    QString path() const { return scratch.path("campus.wayglass"); }

    void restore() const {
        QFile::remove(path() + "-journal");
        scratch.write("campus.wayglass", original);
    }

    /// `prepare` runs in the new process.
    Outcome runWith(const QString& arguments, const std::function<void()>& prepare) const {
        QProcess program;
        program.setChildProcessModifier(prepare);
        startWayglass(program, scratch, arguments, {QString("WAYGLASS_NEW_PASSPHRASE=") + laterPassphrase});
        return outcomeOf(program);
    }

    Scratch scratch;
    QByteArray original;
    std::string before;
};

QStringList changingCommands() {
    return {"import campus.wayglass more/sessions.csv --name wifi --append",
            "analyze campus.wayglass ties --name ties --data wifi", "erase campus.wayglass --person S24000007 --rerun",
            "passphrase campus.wayglass"};
}

TEST_F(Faults, AKilledProcessLeavesTheStateBeforeOrAfter) {
    std::mt19937 random(1);
    for (const QString& command : changingCommands()) {
        SCOPED_TRACE(command.toStdString());
        restore();
        QElapsedTimer timer;
        timer.start();
        ASSERT_EQ(runWith(command, [] {}).status, 0);
        const qint64 microseconds = timer.nsecsElapsed() / 1000;
        const std::string after = stateOf(path());
        ASSERT_NE(after, before);
        for (int trial = 0; trial < 50; ++trial) {
            restore();
            QProcess program;
            startWayglass(program, scratch, command, {QString("WAYGLASS_NEW_PASSPHRASE=") + laterPassphrase});
            QThread::usleep(std::uniform_int_distribution<qint64>(microseconds / 4, microseconds)(random));
            program.kill();
            program.waitForFinished();
            ASSERT_THAT(stateOf(path()), testing::AnyOf(before, after));
            ASSERT_EQ(QDir(scratch.path("")).entryList({"*-draft*"}), QStringList());
        }
    }
}

#ifdef Q_OS_UNIX
TEST_F(Faults, AFullDiskLosesNothing) {
    const auto limitFilesTo = [](rlim_t bytes) {
        return [bytes] {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
        };
    };
    for (const QString& command : changingCommands()) {
        const Outcome outcome = runWith(command, limitFilesTo(command.startsWith("import") ? original.size() : 20'000));
        EXPECT_EQ(outcome.status, 1) << command.toStdString();
        EXPECT_THAT(outcome.error, testing::HasSubstr("full")) << command.toStdString();
        EXPECT_EQ(stateOf(path()), before) << command.toStdString();
    }
    // The access log still fits, and the export does not.
    for (const char* file : {"earlier.csv", "earlier.xlsx", "earlier.png"}) {
        scratch.write(file, "earlier");
        const QString what = QString(file).endsWith("png") ? "figure campus.wayglass wifi/map --size 9000x6000"
                                                           : "table campus.wayglass wifi";
        const Outcome outcome = runWith(what + " --out " + file, limitFilesTo(100'000));
        EXPECT_EQ(outcome.status, 1) << file;
        EXPECT_THAT(outcome.error, testing::HasSubstr("Cannot write"));
        EXPECT_EQ(contentOf(scratch.path(file)), "earlier");
    }
}

TEST_F(Faults, AReadOnlyFolderIsNamed) {
    const auto unprivileged = [] {
        // Permissions do not bind the superuser.
        if (geteuid() == 0 && setuid(65'534) != 0)
            _exit(99);
    };
    QFile::setPermissions(path(), QFile::Permissions(0x6666));
    QFile::setPermissions(scratch.path(""), QFile::Permissions(0x5555));
    EXPECT_EQ(runWith("info campus.wayglass", unprivileged).status, 0);
    for (const QString& command : changingCommands()) {
        const Outcome outcome = runWith(command, unprivileged);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.error, testing::ContainsRegex("read-only|Permission denied")) << command.toStdString();
    }
    QFile::setPermissions(scratch.path(""), QFile::Permissions(0x7700));
    EXPECT_EQ(contentOf(path()), original);
}
#endif

TEST_F(Faults, ASourceThatVanishesIsNamed) {
    const std::vector<Source> sources = findSources({scratch.path("more/sessions.csv")});
    QFile::remove(scratch.path("more/sessions.csv"));
    EXPECT_THAT(errorOf([&] { importFiles(*Project::open(path()), {sources, "wifi", {}, true}, {}); }),
                testing::HasSubstr("sessions.csv"));
    EXPECT_EQ(contentOf(path()), original);
}

TEST_F(Faults, ATruncatedOrForeignFileIsRefusedUntouched) {
    QByteArray newer = original;
    newer[63] = 99;
    QByteArray foreign = original;
    foreign[68] = 'X';
    for (const auto& [content, message] : {std::pair{original.first(original.size() / 2), "damaged"},
                                           {original.first(150), "damaged"},
                                           {newer, "newer Wayglass"},
                                           {foreign, "not a Wayglass project"},
                                           {QByteArray(5000, 'x'), "not a Wayglass project"},
                                           {QByteArray(), "not a Wayglass project"}}) {
        scratch.write("campus.wayglass", content);
        for (const QString& command : changingCommands()) {
            const Outcome outcome = runWith(command, [] {});
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.error, testing::HasSubstr(message));
            EXPECT_EQ(contentOf(path()), content);
        }
    }
}

TEST_F(Faults, ASecondProcessWaitsOrIsTold) {
    const auto project = Project::open(path());
    project->atomically([&] {
        project->remove("ties");
        EXPECT_THAT(wayglass(scratch, "delete campus.wayglass roster").error, testing::HasSubstr("another program"));
    });
    std::array<QProcess, 4> programs;
    for (int index = 0; index < 4; ++index)
        startWayglass(programs[index], scratch,
                      QString("import campus.wayglass more/sessions.csv --name log%1").arg(index));
    for (int index = 0; index < 4; ++index) {
        const Outcome outcome = outcomeOf(programs[index]);
        EXPECT_EQ(outcome.status, 0) << outcome.error;
        EXPECT_TRUE(project->find(QString("log%1").arg(index)));
    }
    EXPECT_TRUE(project->find("roster"));
}

} // namespace

} // namespace wayglass
