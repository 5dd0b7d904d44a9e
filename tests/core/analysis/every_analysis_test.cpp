#include "core/analysis/analysis.h"
#include "core/base/parallel.h"
#include "core/model/data_facts.h"
#include "core/model/rows.h"
#include "core/store/project.h"
#include "core/tasks/analysis_task.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"
#include "widgets/catalogue/registry.h"
#include "widgets/figure/figure.h"

#include <QRegularExpression>

#include <gtest/gtest.h>

namespace wayglass {

namespace {

/// Those in the first table that is about people; later ones may list whoever was left out.
QStringList peopleWithFindings(const Entry& result) {
    for (const Table& table : result.tables)
        if (const auto people = std::ranges::find(table.columns, ColumnType::Person, &Column::type);
            people != table.columns.end())
            return people->labels;
    return {};
}

/// Each analysis has a result in the sample, which says what it takes.
class EveryAnalysis : public testing::Test {
protected:
    void forEach(const Simulation& simulation,
                 const std::function<void(const Analysis&, const EntryInfo& result)>& check) {
        m_project = m_scratch.sample(simulation);
        const std::vector<EntryInfo> entries = m_project->entries();
        for (const Analysis& analysis : allAnalyses()) {
            SCOPED_TRACE(analysis.id.toStdString());
            const auto result = std::ranges::find_if(
                entries, [&](const EntryInfo& entry) { return entry.isResult && entry.type == analysis.id; });
            ASSERT_NE(result, entries.end());
            check(analysis, *result);
        }
    }

    /// With the first rows of each of the first people.
    Entry excerpt(const QString& name, Code people, std::size_t rowsEach) const {
        Entry data = m_project->load(name);
        const Ragged<Row> rowsOf = rowsByCode(data.records().columns.front());
        std::vector<Row> rows;
        for (Code person = 0; person < std::min<std::size_t>(people, rowsOf.size()); ++person)
            std::ranges::copy(rowsOf[person].first(std::min(rowsEach, rowsOf[person].size())),
                              std::back_inserter(rows));
        data.tables.front() = takeRows(data.records(), rows);
        for (Column& column : data.tables.front().columns)
            column.tidyLabels();
        if (!data.info.isResult)
            describeDataSet(data);
        return data;
    }

    QMap<QString, Entry> inputsOf(const EntryInfo& result) const {
        QMap<QString, Entry> inputs;
        for (const auto& [role, name] : result.inputs.asKeyValueRange())
            inputs[role] = m_project->load(name);
        return inputs;
    }

    /// Whether there is a result. Its words and tables must then be free of NaN, and every view that it offers must
    /// draw.
    bool endsInResultOrMessage(const EntryInfo& model, Entry data) const {
        data.info.name = "odd";
        m_project->save(data);
        AnalysisRequest request{model.type, "odd result", model.inputs, model.parameters};
        request.inputs["data"] = "odd";
        EntryInfo result;
        if (!errorOf([&] { result = runAnalysis(*m_project, request, {}); }).empty())
            return false;
        static const QRegularExpression notFinite(R"(\b(nan|inf)\b)", QRegularExpression::CaseInsensitiveOption);
        QString said = summarize(result);
        for (const Table& table : m_project->load(result.name).tables)
            said += QString::fromStdString(csvOf(table));
        const QStringList people = peopleWithFindings(m_project->load(result));
        for (const ViewType& type : viewsOf(result)) {
            if (type.people > people.size())
                continue;
            const Focus focus{{people.mid(0, std::max(type.people, 0))}};
            const auto draw = [&] {
                said += encodeFigure({viewOf(m_project, result.name, type.id, focus, false)}, "svg");
            };
            EXPECT_EQ(errorOf(draw), "") << type.id.toStdString();
        }
        EXPECT_FALSE(said.contains(notFinite))
            << said.mid(std::max<qsizetype>(said.indexOf(notFinite) - 200, 0), 300).toStdString();
        return true;
    }

private:
    Scratch m_scratch;
    std::shared_ptr<Project> m_project;
};

/// Every value of a column is its first.
void flatten(Entry& data, const std::function<bool(const Column&)>& isChosen) {
    for (Column& column : data.tables.front().columns) {
        if (isChosen(column))
            column.withValues([&](auto values) { std::ranges::fill(column.*values, auto((column.*values).front())); });
        column.tidyLabels();
    }
    if (!data.info.isResult)
        describeDataSet(data);
}

TEST_F(EveryAnalysis, GivesTheSameResultOnAnyNumberOfThreads) {
    forEach({.students = 120, .days = 8}, [&](const Analysis& analysis, const EntryInfo& model) {
        std::array<std::string, 2> outputs;
        for (const int threads : {1, 4})
            withThreads(threads, [&] {
                for (const Entry result = analyze(analysis.id, inputsOf(model), model.parameters);
                     const Table& table : result.tables)
                    outputs[threads / 4] += table.name == "comparison" ? "" : csvOf(table);
            });
        EXPECT_TRUE(outputs[0] == outputs[1]);
    });
}

TEST_F(EveryAnalysis, TakesEveryParameterAtItsBounds) {
    // These leave nothing to analyse, and say so.
    const QStringList refused{"behaviour min-interactions most", "next-place stay-time most", "next-place eps most"};
    forEach({.students = 20, .days = 4}, [&](const Analysis& analysis, const EntryInfo& model) {
        QMap<QString, Entry> inputs = inputsOf(model);
        inputs.remove("truth");
        if (inputs["data"].records().rowCount() > 20'000 && analysis.id == "next-place")
            inputs["data"] = excerpt(model.inputs["data"], 4, 3000);
        for (const Parameter& parameter : analysis.parameters) {
            QMap<QString, QJsonValue> values;
            for (const Choice& choice : parameter.choices)
                values[choice.id] = choice.id;
            if (values.isEmpty() && parameter.columnOf.isEmpty())
                values = {{"least", parameter.least}, {"most", parameter.most}};
            for (const auto& [bound, value] : values.asKeyValueRange()) {
                const QString trial = analysis.id + ' ' + parameter.id + ' ' + bound;
                QJsonObject parameters = model.parameters;
                parameters[parameter.id] = value;
                const std::string message = errorOf([&] { analyze(analysis.id, inputs, parameters); });
                EXPECT_EQ(!message.empty(), refused.contains(trial)) << trial.toStdString() << ": " << message;
            }
            EXPECT_THROW(parameter.validated(parameter.most + 1), UsageError);
        }
    });
}

TEST_F(EveryAnalysis, TakesTheOddestData) {
    forEach({.students = 20, .days = 4}, [&](const Analysis&, const EntryInfo& model) {
        const QString name = model.inputs["data"];
        EXPECT_FALSE(endsInResultOrMessage(model, excerpt(name, 0, 0)));
        for (const auto& [people, rows] : {std::pair{1, 1}, {1, 5000}, {12, 1}}) {
            SCOPED_TRACE(QString("%1 people, %2 rows").arg(people).arg(rows).toStdString());
            endsInResultOrMessage(model, excerpt(name, people, rows));
        }
        Entry onePlace = excerpt(name, 12, 3000);
        Entry oneInstant = onePlace;
        flatten(onePlace, [](const Column& column) {
            return column.type == ColumnType::Real || column.name == "place" || column.name == "receiver";
        });
        flatten(oneInstant, [](const Column& column) { return column.type == ColumnType::Time; });
        endsInResultOrMessage(model, onePlace);
        endsInResultOrMessage(model, oneInstant);
    });
}

} // namespace

} // namespace wayglass
