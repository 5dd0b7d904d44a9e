#pragma once

#include "core/analysis/parameter.h"
#include "core/base/progress.h"
#include "core/model/data_schema.h"
#include "core/model/entry.h"
#include "core/model/kind.h"

namespace wayglass {

/// A data set that an analysis takes. The first is called "data" and is required; the others are optional.
struct Input {
    QString id;
    QString title;
    QString help;
    std::vector<Kind> kinds;
    /// The id of an analysis whose results it takes too.
    QString resultOf;

    bool takes(const EntryInfo& entry) const {
        return entry.isResult ? entry.type == resultOf : std::ranges::contains(kinds, entry.type, kindId);
    }
};

/// By input id; an input that was left out is null. The user's edits to places come as one more: see PlaceEdits.
using Inputs = QMap<QString, EntryPtr>;

struct Findings {
    QJsonObject facts;
    std::vector<Table> tables;
};

/// Everything that the window and the command line know about an analysis.
struct Analysis {
    QString id;
    QString title;
    /// One sentence on what it is for.
    QString purpose;
    std::vector<Input> inputs;
    std::vector<Parameter> parameters;
    /// A function of its arguments alone, for any thread. The parameters must be complete.
    std::function<Findings(const Inputs&, const QJsonObject& parameters, const Progress&)> run;
    /// What was found and how far to trust it, in plain words.
    std::function<QString(const EntryInfo&)> summarize;

    /// For reports: how it works, and what it cannot show.
    QString method;
    QString limits;
    /// Its page of the manual, under docs.
    QString manual = "methods.md";
    /// Whether the project's holidays are left out of the input "data".
    bool skipsHolidays = false;

    /// Its results' tables and facts.
    const ResultSchema* schema = nullptr;

    /// Validated, with defaults for what is not given. Throws UsageError.
    QJsonObject completeParameters(const QJsonObject& given) const;

    /// Derives `parameters` and `run` from the typed settings that the algorithm takes.
    template <class Settings>
    void implement(Bindings (*bind)(Settings&),
                   Findings (*algorithm)(const Inputs&, const Settings&, const Progress&)) {
        Settings defaults;
        for (Binding& binding : bind(defaults))
            parameters.push_back(std::move(binding.parameter));
        run = [=](const Inputs& data, const QJsonObject& values, const Progress& progress) {
            Settings settings;
            for (const Binding& binding : bind(settings))
                binding.assign(values[binding.parameter.id]);
            return algorithm(data, settings, progress);
        };
    }
};

/// The settings that a result was run with. One that it lacks has its default.
template <class Settings>
Settings savedSettings(Bindings (*bind)(Settings&), const EntryInfo& result) {
    Settings settings;
    for (const Binding& binding : bind(settings))
        if (result.parameters.contains(binding.parameter.id))
            binding.assign(result.parameters[binding.parameter.id]);
    return settings;
}

/// Gives the tables of a data set or result their schemas. Throws Error if it does not have what they declare.
void conformToSchema(Entry& entry);
const EntrySchema& schemaOf(const EntryInfo& entry);

/// Every analysis, in the order of the window's pages.
const std::vector<Analysis>& allAnalyses();
/// Throws UsageError for an unknown id.
const Analysis& analysisCalled(const QString& id);

} // namespace wayglass
