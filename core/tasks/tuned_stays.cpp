#include "core/tasks/tuned_stays.h"

#include "core/base/ensure.h"
#include "core/base/tr.h"
#include "core/model/expiry.h"
#include "core/model/person.h"
#include "core/tasks/analysis_task.h"

namespace wayglass {

TunedStays::TunedStays(Draft& draft, EntryInfo stays)
    : result(std::move(stays)), tuning{result.parameters},
      selection(Selection::fromJson(result.facts["selection"].toObject())) {
    ensure(!result.isOutdated, "stays lead to the log that they were made from");
    if (result.inputs.contains("places"))
        tuning.places = std::make_shared<Entry>(draft.load(result.inputs["places"], {}, "records"));
    if (!selection.people.isEmpty())
        selection.people = peopleInTable(draft.load(result.name, {}, selectedPeopleTable).table(selectedPeopleTable));
    seen = selection;
    const Instant oldestSeen = oldestRecord(result).value_or(INT64_MIN);
    if (draft.info(log()).instant("first").value_or(oldestSeen) < oldestSeen)
        seen.from = std::max(seen.from, oldestSeen);
}

void TunedStays::settle(const Analysis& analysis, const QJsonObject& given, QJsonObject& parameters) const {
    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.idInStays.isEmpty())
            continue;
        const QJsonValue saved = result.parameters[parameter.idInStays];
        const QJsonValue value = saved.isUndefined() ? parameter.defaultValue : saved;
        if (given.contains(parameter.id) && parameters.value(parameter.id) != value)
            throw UsageError(Tr::tr("--%1 is settled by \"%2\", which has %3. Run Stays again with another value, or "
                                    "analyse the log itself.")
                                 .arg(parameter.id, result.name, parameter.describe(value)));
        parameters[parameter.id] = value;
    }
}

} // namespace wayglass
