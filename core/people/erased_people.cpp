#include "core/people/erased_people.h"

namespace wayglass {

namespace {

constexpr Population everyPopulation = 0;

} // namespace

ErasedPeople ErasedPeople::of(const Project& project) {
    ErasedPeople erased{Pseudonyms(project.key())};
    erased.m_digests = project.erasedDigests();
    return erased;
}

void ErasedPeople::add(const QString& key, const Spelling& spelling) {
    const QString id = idInKey(key);
    for (const QString& text : {id, foldedId(id), spelling.identity(id)})
        m_digests.emplace(populationOfKey(key), m_pseudonyms.digest(text));
    m_digests.emplace(everyPopulation, m_pseudonyms.digest(m_pseudonyms.person(key).toCaseFolded()));
}

void ErasedPeople::addDevice(const QString& device) {
    m_digests.emplace(everyPopulation, m_pseudonyms.digest(m_pseudonyms.token(device)));
}

std::set<ErasedDigest> ErasedPeople::carriedOver(Population from, Population to) const {
    std::set<ErasedDigest> carried;
    for (const auto& [population, digest] : m_digests)
        if (population == from)
            carried.emplace(to, digest);
    return carried;
}

bool ErasedPeople::holds(Population population, const QString& text) const {
    if (isEmpty())
        return false;
    const QByteArray digest = m_pseudonyms.digest(text);
    return m_digests.contains({population, digest}) || m_digests.contains({everyPopulation, digest});
}

bool ErasedPeople::hasId(const QString& id, Population population, const Spelling& spelling) const {
    if (isEmpty())
        return false;
    const QString user = spelling.withoutHomeRealm(id);
    QStringList forms{spelling.identity(id), foldedId(id), id};
    // What was erased in formats 1 and 2 has a digest of only that spelling, so the usual ones are tried.
    for (const QString& cased : {user, user.toLower(), user.toUpper()}) {
        forms << cased;
        for (const QString& realm : spelling.homeRealms())
            forms << (realm.endsWith('\\') ? realm.toUpper() + cased : cased + '@' + realm);
    }
    forms.removeDuplicates();
    return std::ranges::any_of(forms, [&](const QString& form) { return holds(population, form); });
}

bool ErasedPeople::hasDevice(const QString& device) const {
    // A device that was exported is known by its token.
    return !isEmpty() && (holds(everyPopulation, device) || holds(everyPopulation, m_pseudonyms.token(device)));
}

bool ErasedPeople::hasPseudonym(const QString& pseudonym) const {
    return holds(everyPopulation, pseudonym.toCaseFolded());
}

} // namespace wayglass
