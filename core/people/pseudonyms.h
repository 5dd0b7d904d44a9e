#pragma once

#include <QByteArray>
#include <QStringList>

namespace wayglass {

/// Stands in for ids under a project's secret key, so that names are stable within a project and unrelated between two.
class Pseudonyms {
public:
    explicit Pseudonyms(QByteArray key = {}) : m_key(std::move(key)) {}

    /// HMAC-SHA-256 of the id.
    QByteArray digest(const QString& id) const;
    /// Such as "Jade Wren 7K2QD9": 42 bits, so that two of 50,000 people share one in 1 project of 3,500.
    QString person(const QString& key) const;
    QStringList people(const QStringList& keys) const;
    /// Whether text has the shape of what `person` returns, in any letter case.
    static bool isShapedLikeOne(const QString& text);

    /// Such as "#7K2QD9XW4B", for a device or a name.
    QString token(const QString& value) const;

private:
    QByteArray m_key;
};

} // namespace wayglass
