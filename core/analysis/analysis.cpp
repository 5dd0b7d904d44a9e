#include "core/analysis/analysis.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

bool provides(const EntryInfo& entry, Product product) {
    const auto analysis = std::ranges::find(allAnalyses(), entry.type, &Analysis::id);
    return entry.isResult && analysis != allAnalyses().end() && std::ranges::contains(analysis->products, product);
}

bool Input::takes(const EntryInfo& entry) const {
    return entry.isResult ? product && provides(entry, *product) : std::ranges::contains(kinds, entry.type, kindId);
}

QJsonObject Analysis::completeParameters(const QJsonObject& given) const {
    for (const QString& name : given.keys())
        if (!std::ranges::contains(parameters, name, &Parameter::id))
            throw UsageError(Tr::tr("The analysis \"%1\" has no parameter \"%2\".").arg(id, name));
    QJsonObject complete;
    for (const Parameter& parameter : parameters)
        complete[parameter.id] =
            given.contains(parameter.id) ? parameter.validated(given[parameter.id]) : parameter.defaultValue;
    return complete;
}

const EntrySchema& schemaOf(const EntryInfo& entry) {
    if (entry.isResult)
        return *analysisCalled(entry.type).schema;
    return dataSchema;
}

void conformToSchema(Entry& entry) {

    schemaOf(entry.info).conform(entry);
}

const Analysis& analysisCalled(const QString& id) {
    QStringList ids;
    for (const Analysis& analysis : allAnalyses()) {
        if (analysis.id == id)
            return analysis;
        ids.push_back(analysis.id);
    }
    throw UsageError(Tr::tr("There is no analysis called \"%1\". Choose from: %2.").arg(id, ids.join(", ")));
}

} // namespace wayglass
