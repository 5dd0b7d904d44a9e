#pragma once

#include "core/model/json_value.h"

#include <QSet>

namespace wayglass {

/// One thing that a page has open or has set, such as a route or a threshold. Pins keep it under its name.
template <class T>
struct PageKey {
    const char* name;
    /// Whether it stays when the selection is cleared.
    bool isSetting = false;
};

/// What the page of one entry shows beyond the shared selection, by keys that the page declares. It holds nobody's id.
class PageState {
public:
    PageState() = default;

    explicit PageState(QJsonObject saved) : m_values(std::move(saved)) {}

    /// Empty or zero until it is set.
    template <class T>
    T operator[](const PageKey<T>& key) const {
        return JsonOf<T>::read(m_values[QLatin1StringView(key.name)]);
    }

    template <class T>
    void set(const PageKey<T>& key, const std::type_identity_t<T>& value) {
        m_values.remove(QLatin1StringView(key.name));
        if (value != T())
            m_values.insert(QLatin1StringView(key.name), JsonOf<T>::write(value));
        if (key.isSetting)
            m_settings.insert(key.name);
    }

    PageState onlySettings() const {
        PageState kept;
        kept.m_settings = m_settings;
        for (const QString& name : m_settings)
            kept.m_values.insert(name, m_values[name]);
        return kept;
    }

    const QJsonObject& toJson() const { return m_values; }

    bool operator==(const PageState& other) const { return m_values == other.m_values; }

private:
    QJsonObject m_values;
    QSet<QString> m_settings;
};

/// The row and column of the chosen cell, on a page with a confusion matrix.
inline constexpr PageKey<std::optional<std::pair<int, int>>> chosenCellKey{"cell"};
/// The roster column that people are grouped by, on a page that groups them.
inline constexpr PageKey<QString> groupByKey{"group_by", true};

} // namespace wayglass
