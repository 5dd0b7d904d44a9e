#include "core/people/spelling.h"

#include "core/model/person.h"

#include <QMap>
#include <QSet>

namespace wayglass {

namespace {

/// Fewer could all be visitors.
constexpr qsizetype fewestForAMajority = 20;
/// Fewer could be visitors who happen to have the ids of people at home.
constexpr qsizetype fewestInCommon = 3;

struct RealmUse {
    QString realm;
    QSet<QString> users;
    /// Of the ids that are coming in.
    qsizetype incoming = 0;
    qint64 rows = 0;
};

bool isDomain(const QString& realm) {
    return realm.endsWith('\\');
}

/// As UNI\ and uni.example are, and UNI\ and ad.uni.example.
bool areTwins(const QString& first, const QString& second) {
    if (isDomain(first) == isDomain(second))
        return false;
    const QString domain = (isDomain(first) ? first : second).chopped(1);
    const QString realm = isDomain(first) ? second : first;
    return realm == domain || realm.section('.', 0, -2).split('.').contains(domain);
}

bool areNested(const QString& first, const QString& second) {
    return first.endsWith('.' + second) || second.endsWith('.' + first);
}

/// Finds the home realms one at a time, the best supported first.
class RealmSurvey {
public:
    RealmSurvey(const RowsBySpelling& incoming, const QStringList& known, QStringList home)
        : m_home(std::move(home)), m_isFirstDataSet(known.isEmpty()) {
        for (const QString& id : known)
            add(Login(id), 0);
        for (const auto& [id, rows] : incoming.asKeyValueRange())
            add(Login(id), rows);
    }

    QStringList homeRealms() {
        for (QString next = nextHomeRealm(); !next.isEmpty(); next = nextHomeRealm()) {
            m_home << next;
            m_usersAtHome += m_others.take(next).users;
        }
        return m_home;
    }

private:
    void add(const Login& login, qint64 rows) {
        if (login.isAnonymous())
            return;
        const QString user = foldedId(login.user);
        m_allUsers << user;
        if (rows > 0)
            m_incomingUsers << user;
        if (login.realm.isEmpty() || m_home.contains(login.realm)) {
            m_usersAtHome << user;
            return;
        }
        RealmUse& use = m_others[login.realm];
        use.realm = login.realm;
        use.users << user;
        use.incoming += rows > 0;
        use.rows += rows;
    }

    bool hasMajority(const RealmUse& use) const {
        const bool areEnough = m_isFirstDataSet || m_incomingUsers.size() >= fewestForAMajority;
        return 2 * use.users.size() > m_allUsers.size() || (areEnough && 2 * use.incoming > m_incomingUsers.size());
    }

    bool isHome(const RealmUse& use) const {
        const auto anyAtHome = [&](const auto& test) { return std::ranges::any_of(m_home, test); };
        if (anyAtHome([&](const QString& home) { return areTwins(home, use.realm); }))
            return true;
        const qsizetype common = (use.users & m_usersAtHome).size();
        const bool mostAreAtHome = 2 * common >= use.users.size();
        if (isDomain(use.realm))
            return mostAreAtHome || (m_home.isEmpty() && hasMajority(use));
        if (anyAtHome(std::not_fn(isDomain)))
            return mostAreAtHome && anyAtHome([&](const QString& home) { return areNested(home, use.realm); });
        if (m_home.isEmpty())
            return mostAreAtHome || hasMajority(use);
        return (mostAreAtHome && common >= fewestInCommon) || (hasMajority(use) && use.users.size() >= fewestInCommon);
    }

    std::tuple<bool, bool, qsizetype, qint64> support(const RealmUse& use) const {
        const auto isTwin = [&](const QString& other) { return areTwins(other, use.realm); };
        return {std::ranges::any_of(m_home, isTwin) || std::ranges::any_of(m_domains, isTwin), isDomain(use.realm),
                use.users.size(), use.rows};
    }

    /// Empty if there is none, or two that rule each other out are level.
    QString nextHomeRealm() {
        m_domains = m_others.keys();
        m_domains.removeIf(std::not_fn(isDomain));
        std::vector<const RealmUse*> candidates;
        for (const RealmUse& use : std::as_const(m_others))
            if (isHome(use))
                candidates.push_back(&use);
        std::ranges::stable_sort(candidates, std::greater(), [&](const RealmUse* use) { return support(*use); });
        if (candidates.empty())
            return {};
        const RealmUse& best = *candidates.front();
        const bool hasRival = candidates.size() > 1 && support(*candidates[1]) == support(best);
        return hasRival && m_home.isEmpty() && !isDomain(best.realm) ? QString() : best.realm;
    }

    QStringList m_home;
    bool m_isFirstDataSet;
    QMap<QString, RealmUse> m_others;
    QStringList m_domains;
    QSet<QString> m_usersAtHome;
    QSet<QString> m_allUsers;
    QSet<QString> m_incomingUsers;
};

bool hasRealm(const QString& id) {
    return id.contains('@') || id.contains('\\');
}

} // namespace

Login::Login(const QString& id) : user(id) {
    if (const qsizetype at = id.lastIndexOf('@'); at >= 0 && at + 1 < id.size()) {
        // "@name" is a handle, and "@uni.example" a realm without its user.
        if (at == 0 && !id.contains('.'))
            return;
        user = id.first(at);
        realm = id.sliced(at + 1).toCaseFolded();
    }
    if (const qsizetype slash = user.indexOf('\\'); slash > 0 && slash + 1 < user.size()) {
        if (realm.isEmpty())
            realm = user.first(slash + 1).toCaseFolded();
        user = user.sliced(slash + 1);
    }
}

bool Login::isAnonymous() const {
    return user.isEmpty() || user.compare("anonymous", Qt::CaseInsensitive) == 0;
}

QString Spelling::realmFromText(const QString& text) {
    const QString realm = text.trimmed().toCaseFolded().remove('@');
    return realm.contains('.') || isDomain(realm) ? realm : realm + '\\';
}

QString Spelling::withoutHomeRealm(const QString& id) const {
    if (!hasRealm(id))
        return id;
    const Login login(id);
    return m_homeRealms.contains(login.realm) && !login.user.isEmpty() ? login.user : id;
}

QString Spelling::identity(const QString& id) const {
    return foldedId(withoutHomeRealm(id));
}

Spelling Spelling::taughtBy(const RowsBySpelling& incoming, const QStringList& known) const {
    if (std::none_of(incoming.keyBegin(), incoming.keyEnd(), hasRealm) && std::ranges::none_of(known, hasRealm))
        return *this;
    return Spelling(RealmSurvey(incoming, known, m_homeRealms).homeRealms());
}

} // namespace wayglass
