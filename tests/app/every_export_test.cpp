#include "core/privacy/exporter.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/import_task.h"
#include "core/views/saved_focus.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"
#include "widgets/catalogue/registry.h"
#include "widgets/catalogue/report_content.h"
#include "widgets/tables/table_model.h"

#include <QBuffer>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace wayglass {

namespace {

constexpr int plantedStudents = 60;
constexpr int smallGroup = 10;
constexpr std::size_t mostSweptRows = 300;

/// Everything that must not leave begins with "Planted" or is an id. Three students make up a class.
QByteArray plantedRoster() {
    QByteArray roster = "student,First,姓,Roommate,Health,class,Building\n";
    for (int student = 1; student <= plantedStudents; ++student) {
        const char* cohort = student <= 3 ? "PlantedClass" : student % 2 == 0 ? "A" : "B";
        roster += QString::asprintf("S24%06d,PlantedFirst%d,PlantedFamily%d,S24%06d,%s,%s,Hall %d\n", student,
                                    student % 40, student % 4, student % plantedStudents + 1,
                                    student % 20 == 0 ? "PlantedAsthma" : "", cohort, student % 3)
                      .toUtf8();
    }
    return roster;
}

/// Goes by the name too, so that a count which is declared as a plain number is caught.
bool countsPeople(const Table& table, const Column& column) {
    return roleOf(table, column) == FieldRole::HeadCount ||
           (column.type == ColumnType::Integer && column.name.contains("people"));
}

/// Sends every table and view that the sample offers through a file, the clipboard and a report.
class EveryExport : public testing::Test {
protected:
    void SetUp() override {
        m_project = m_scratch.sample({.students = plantedStudents, .days = 10});
        importFiles(*m_project, {findSources({m_scratch.write("planted.csv", plantedRoster())}), "planted"}, {});
        runAnalysis(*m_project, {"ties", "planted-ties", {{"data", "stays"}, {"roster", "planted"}}}, {});
        m_library = std::make_shared<Library>(m_project);
        const Disclosure revealing = Disclosure::revealing(*m_project, "test");
        for (const EntryInfo& entry : m_library->entries())
            for (const QString& key : peopleIn(*m_project, entry))
                m_ids << revealing.person(key);
        // A bare number may as well be a count.
        m_ids.removeIf([](const QString& id) { return id.toInt() != 0; });
    }

    /// `focusOn` is given everybody in an entry.
    void sweep(const std::function<Focus(const QStringList&)>& focusOn) {
        ReportPlan plan;
        for (const EntryInfo& entry : m_library->entries()) {
            const Focus focus = focusOn(*m_library->peopleIn(entry));
            for (const TableType& type : tablesOf(entry)) {
                SCOPED_TRACE((entry.name + " table " + type.schema->name()).toStdString());
                sendOut(listRows(*m_library, entry, type, focus, {}));
            }
            for (const ViewType& view : viewsOf(entry)) {
                SCOPED_TRACE((entry.name + " view " + view.id).toStdString());
                ASSERT_NE(view.derive, nullptr);
                if (!suits(view, focus))
                    continue;
                sendOut(listNumbers({.library = m_library, .entry = entry, .view = view, .focus = focus}, {}));
                plan.pins.push_back(pinOf(*m_project, entry, view.id, {focus}));
                plan.pins.back().hasTable = true;
            }
        }
        report(plan);
    }

    int withheldRows() const { return m_withheldRows; }

private:
    static bool suits(const ViewType& view, const Focus& focus) {
        return view.people <= 0 || (focus.people.size() >= view.people && focus.people.size() <= 2);
    }

    static bool isAboutTheSelected(qsizetype selected) { return selected > 0 && selected < smallGroup; }

    void expectNoName(const QString& text) const {
        static const QRegularExpression word(R"([\w:@.-]+)");
        for (const QRegularExpressionMatch& match : word.globalMatch(text))
            ASSERT_FALSE(m_ids.contains(match.captured()) || match.captured().contains("Planted"))
                << match.captured().toStdString();
    }

    void sendOut(ListedRows listed) {
        if (!listed.table->schema->isAggregate())
            listed.rows.resize(std::min(listed.rows.size(), mostSweptRows));
        Listing listing{listed, {}, Disclosure(*m_project)};
        for (const Column& column : listing.table->columns)
            listing.columns.emplace_back(column.name, column.name);
        const Table file = listing.exporter().exported(*listing.table, listing.rows);
        expectNoName(QString::fromStdString(csvOf(file)));
        const QString copied = listing.copiedText(listing.rows);
        expectNoName(copied);
        EXPECT_EQ(copied.isEmpty() ? 0U : std::size_t(copied.count('\n') + 1), file.rowCount());
        m_withheldRows += int(listing.rows.size() - file.rowCount());
        if (!isAboutTheSelected(listed.selectedPeople) &&
            listing.disclosure.smallestExportedGroup(listed.entry->info) > 0)
            expectNoSmallGroup(file);
    }

    static void expectNoSmallGroup(const Table& file) {
        const auto isSmall = [](std::int64_t people) { return people > 0 && people < smallGroup; };
        for (const Column& column : file.columns)
            EXPECT_FALSE(countsPeople(file, column) && std::ranges::any_of(column.integers, isSmall))
                << column.name.toStdString();
    }

    static void expectNoSmallGroup(const TextTable& table) {
        for (const char* title :
             {"People", "Connected", "Few observed companions", "Company declining", "Too little data", "Withheld"}) {
            const qsizetype people = table.header.indexOf(title);
            for (const QStringList& row : table.rows)
                EXPECT_FALSE(row.value(people).toInt() > 0 && row.value(people).toInt() < smallGroup)
                    << row.join('|').toStdString();
        }
    }

    void report(const ReportPlan& plan) const {
        QStringList problems;
        const Report report = composeReport(m_library, plan, {}, &problems);
        EXPECT_EQ(problems.join('\n').toStdString(), "");
        for (const Report::Block& block : report.blocks) {
            if (!block.figure.view)
                continue;
            const Pin& pin = plan.pins[block.pin];
            SCOPED_TRACE((pin.entry + " figure " + pin.view).toStdString());
            if (!isAboutTheSelected(peopleInPin(pin)) &&
                Disclosure(*m_project).smallestExportedGroup(m_project->info(pin.entry)) > 0)
                expectNoSmallGroup(block.figure.view->numbers());
        }
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        ReportPages(report).writePdf(pdf, {});
        expectNoName(pdfText(pdf.data()));
    }

    Scratch m_scratch;
    std::shared_ptr<Project> m_project;
    LibraryPtr m_library;
    QSet<QString> m_ids;
    int m_withheldRows = 0;
};

TEST_F(EveryExport, OfEverybodyNamesNobodyAndNoSmallGroup) {
    sweep([](const QStringList&) { return Focus{.colourBy = "planted/class"}; });
    EXPECT_GT(withheldRows(), 100);
}

// The smallest crowd under the rule, so that every count is small unless it has them all.
TEST_F(EveryExport, OfACrowdOnWeekdayMorningsLikewise) {
    sweep([](const QStringList& people) {
        Focus focus{{people.mid(0, smallGroup)}};
        focus.weekdays = 0b11111;
        focus.toHour = 12;
        focus.colourBy = "planted/姓";
        return focus;
    });
    EXPECT_GT(withheldRows(), 100);
}

TEST_F(EveryExport, OfAPairHasOnlyTheirPseudonyms) {
    sweep([](const QStringList& people) { return Focus{{people.mid(0, 2)}}; });
}

} // namespace

} // namespace wayglass
