#pragma once

#include <QHash>
#include <QStringList>

namespace wayglass {

/// An id taken apart, from `user`, `user@realm` or `DOMAIN\user`.
struct Login {
    explicit Login(const QString& id);

    /// Whether it is the outer identity with which eduroam hides the user.
    bool isAnonymous() const;

    QString user;
    /// In lower case, and empty for a bare id. A Windows domain keeps its backslash.
    QString realm;
};

/// How many rows have each spelling of an id.
using RowsBySpelling = QHash<QString, qint64>;

/// Which spellings stand for one person in a population. A plain value.
class Spelling {
public:
    explicit Spelling(QStringList homeRealms = {}) : m_homeRealms(std::move(homeRealms)) {}

    /// As a Login has it, from "uni.example", "@uni.example" or "UNI\".
    static QString realmFromText(const QString& text);

    const QStringList& homeRealms() const { return m_homeRealms; }

    /// Equal for all spellings of a person. A visitor's keeps its realm.
    QString identity(const QString& id) const;

    QString withoutHomeRealm(const QString& id) const;

    /// With the further home realms that the ids show: see docs/people.md.
    Spelling taughtBy(const RowsBySpelling& incoming, const QStringList& known) const;

private:
    QStringList m_homeRealms;
};

} // namespace wayglass
