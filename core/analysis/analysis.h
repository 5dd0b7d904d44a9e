#pragma once

#include "core/analysis/parameter.h"
#include "core/base/progress.h"
#include "core/model/data_schema.h"
#include "core/model/entry.h"
#include "core/model/kind.h"

namespace wayglass {

/// What one analysis makes and another can take.
enum class Product {
    /// Where each person was and when, as it was tuned.
    Visits,
    /// A table `people`, with a row for each person.
    PersonAttributes,
    /// What each person did and when.
    Episodes,
    ActivityModel,
    /// A table `legs`, with the mode of each.
    TravelModes,
};

/// Whether an entry is a result of an analysis that makes this product.
bool provides(const EntryInfo& entry, Product product);

/// What an analysis takes. The first is called "data" and is required; the others are optional.
struct Input {
    QString id;
    QString title;
    QString help;
    /// The data sets that give what it asks for.
    std::vector<Kind> kinds;
    /// What it asks for, if a result can provide that too.
    std::optional<Product> product;

    bool takes(const EntryInfo& entry) const;
};

/// How the visits of a result of stays were made.
struct Tuning {
    QJsonObject parameters;
    /// May be null.
    EntryPtr places;
};

class VisitCache;

/// By input id; an input that was left out is null. Stays come as the log that they were found in, and a result that
/// serves as a roster has its attributes for records. The user's edits to places come as one more: see PlaceEdits.
struct Inputs : QMap<QString, EntryPtr> {
    using QMap::QMap;

    /// For the inputs that were given as stays.
    QMap<QString, Tuning> tunings;
    /// Set if other analyses of the same log run before or after this one.
    VisitCache* sharedVisits = nullptr;
};

/// What the columns of an analysis's table `people` are to others, where their type does not tell.
struct AttributeColumns {
    /// Numbers that stand for a cluster or a group.
    QStringList categories;
    /// Those that only lay out a view, and say nothing of the person.
    QStringList leftOut;
    /// Words a value in the reader's language. Without it, each stands as it is.
    QString (*titleOf)(const QString& column, const QString& value) = nullptr;
};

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
    /// What was found and how far to trust it, in plain words. It gives away no count of people under `smallestGroup`.
    std::function<QString(const EntryInfo&, int smallestGroup)> summarize;

    /// For reports: how it works, and what it cannot show.
    QString method;
    QString limits;
    /// Its page of the manual, under docs.
    QString manual = "methods.md";
    /// Whether the project's holidays are left out of the input "data".
    bool skipsHolidays = false;
    std::vector<Product> products;
    AttributeColumns attributes;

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

/// The settings that saved parameters stand for. One that they lack has its default.
template <class Settings>
Settings savedSettings(Bindings (*bind)(Settings&), const QJsonObject& parameters) {
    Settings settings;
    for (const Binding& binding : bind(settings))
        if (parameters.contains(binding.parameter.id))
            binding.assign(parameters[binding.parameter.id]);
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
