#include "core/analysis/parameter.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QStringList>

#include <cmath>

namespace wayglass {

QJsonValue Parameter::validated(const QJsonValue& value) const {
    if (std::ranges::contains(choices, value.toString(), &Choice::id) || (!columnOf.isEmpty() && value.isString()))
        return value;
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (choices.empty() && columnOf.isEmpty() && isNumber && number >= least && number <= most &&
        (!isWhole || number == std::floor(number)))
        return number;
    throw UsageError(Tr::tr("--%1 cannot be \"%2\". %3").arg(id, value.toVariant().toString(), describeRange()));
}

QString Parameter::describe(const QJsonValue& value) const {
    if (const auto chosen = std::ranges::find(choices, value.toString(), &Choice::id); chosen != choices.end())
        return chosen->title;
    return zeroIsAutomatic && value.toDouble() == 0 ? Tr::tr("Automatic")
                                                    : (value.toVariant().toString() + ' ' + unit).trimmed();
}

QString Parameter::describeRange() const {
    if (!columnOf.isEmpty())
        return Tr::tr("By default the first that fits.");
    const QString initial = defaultValue.toVariant().toString();
    if (!choices.empty()) {
        QStringList ids;
        for (const Choice& choice : choices)
            ids.push_back(choice.id);
        return Tr::tr("One of %1; by default %2.").arg(ids.join(", "), initial);
    }
    const QString highest = (QString::number(most, 'g', 10) + ' ' + unit).trimmed();
    return (zeroIsAutomatic ? Tr::tr("From %1 to %2; by default %3, which means automatic.")
                            : Tr::tr("From %1 to %2; by default %3."))
        .arg(QString::number(least), highest, initial);
}

Binding::Binding(double& member, Parameter declared)
    : parameter(std::move(declared)), assign([&member](const QJsonValue& value) { member = value.toDouble(); }) {
    parameter.defaultValue = member;
}

Binding::Binding(int& member, Parameter declared)
    : parameter(std::move(declared)), assign([&member](const QJsonValue& value) { member = value.toInt(); }) {
    parameter.defaultValue = member;
    parameter.isWhole = true;
}

Binding::Binding(QString& member, Parameter declared)
    : parameter(std::move(declared)), assign([&member](const QJsonValue& value) { member = value.toString(); }) {
    parameter.defaultValue = member;
}

Parameter seedParameter() {
    return {.id = "seed",
            .title = Tr::tr("Seed"),
            .help = Tr::tr("The same seed gives the same result."),
            .most = 1'000'000};
}

Parameter foldsParameter() {
    return {.id = "folds",
            .title = Tr::tr("Folds"),
            .help = Tr::tr("People are dealt into this many groups, and each group is held out in turn."),
            .least = 2,
            .most = 100};
}

} // namespace wayglass
