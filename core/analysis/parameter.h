#pragma once

#include <QJsonValue>
#include <QString>

#include <QStringList>
#include <functional>
#include <vector>

namespace wayglass {

struct Choice {
    QString id;
    QString title;
};

inline QStringList idsOf(const std::vector<Choice>& choices) {
    QStringList ids;
    for (const Choice& choice : choices)
        ids << choice.id;
    return ids;
}

/// One setting of an analysis: a number within a range, one of some choices, or a column. The form, the command-line
/// option, its help, validation and the saved record all follow from this.
struct Parameter {
    QString id;
    QString title;
    QString help;
    QString unit;
    double least = 0;
    double most = 0;
    /// Zero asks for a value worked out from the data.
    bool zeroIsAutomatic = false;
    std::vector<Choice> choices;
    bool isAdvanced = true;
    bool isWhole = false;
    QJsonValue defaultValue;
    /// With the id of an input, the value names one of its columns; empty for the first that fits.
    QString columnOf;
    /// Set if it says how visits are made: the id of the parameter of stays that settles it when those are the data.
    QString idInStays;

    /// The value as it is saved. Takes numbers as text too. Throws UsageError if it is not allowed.
    QJsonValue validated(const QJsonValue& value) const;
    /// A saved value in words, with its unit.
    QString describe(const QJsonValue& value) const;
    /// The allowed values and the default, in words.
    QString describeRange() const;
};

/// A parameter tied to a member of a typed settings struct, whose initial value is the default.
struct Binding {
    Binding(double& member, Parameter declared);
    Binding(int& member, Parameter declared);
    Binding(QString& member, Parameter declared);

    /// The choices stand in the order of the enumerators.
    template <class Enum>
        requires std::is_enum_v<Enum>
    Binding(Enum& member, Parameter declared) : parameter(std::move(declared)) {
        parameter.defaultValue = parameter.choices.at(std::size_t(member)).id;
        assign = [&member, choices = parameter.choices](const QJsonValue& value) {
            for (std::size_t index = 0; index < choices.size(); ++index)
                if (choices[index].id == value.toString())
                    member = Enum(index);
        };
    }

    Parameter parameter;
    std::function<void(const QJsonValue&)> assign;
};

using Bindings = std::vector<Binding>;

Parameter seedParameter();
/// For tests with whole people held out.
Parameter foldsParameter();

} // namespace wayglass
