#pragma once

#include "core/base/geo.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <vector>

namespace wayglass {

/// How a typed value is kept in JSON.
template <class T>
struct JsonOf {
    static T read(const QJsonValue& json) { return json.toVariant().value<T>(); }

    static QJsonValue write(const T& value) { return QJsonValue::fromVariant(QVariant::fromValue(value)); }
};

/// JSON has no NaN, and keeps null in its place.
template <>
struct JsonOf<double> {
    static double read(const QJsonValue& json) { return json.toDouble(notANumber); }

    static QJsonValue write(double value) { return value; }
};

template <>
struct JsonOf<QJsonObject> {
    static QJsonObject read(const QJsonValue& json) { return json.toObject(); }

    static QJsonValue write(const QJsonObject& value) { return value; }
};

template <class T>
struct JsonOf<std::optional<T>> {
    static std::optional<T> read(const QJsonValue& json) {
        if (json.isUndefined() || json.isNull())
            return std::nullopt;
        return JsonOf<T>::read(json);
    }

    static QJsonValue write(const std::optional<T>& value) {
        return value ? JsonOf<T>::write(*value) : QJsonValue(QJsonValue::Undefined);
    }
};

template <class T>
struct JsonOf<std::pair<T, T>> {
    static std::pair<T, T> read(const QJsonValue& json) { return {T(json[0].toInteger()), T(json[1].toInteger())}; }

    static QJsonValue write(const std::pair<T, T>& value) {
        return QJsonArray{qint64(value.first), qint64(value.second)};
    }
};

template <class T>
struct JsonOf<std::vector<T>> {
    static std::vector<T> read(const QJsonValue& json) {
        std::vector<T> values;
        for (const QJsonValue each : json.toArray())
            values.push_back(JsonOf<T>::read(each));
        return values;
    }

    static QJsonValue write(const std::vector<T>& values) {
        QJsonArray json;
        for (const T& each : values)
            json.append(JsonOf<T>::write(each));
        return json;
    }
};

} // namespace wayglass
