#pragma once

#include "core/people/pseudonyms.h"
#include "core/people/spelling.h"
#include "core/store/project.h"

namespace wayglass {

/// Who must stay out of a project, as keyed digests from which no id can be read. A plain value.
class ErasedPeople {
public:
    /// Nobody.
    explicit ErasedPeople(Pseudonyms pseudonyms = Pseudonyms()) : m_pseudonyms(std::move(pseudonyms)) {}

    static ErasedPeople of(const Project& project);

    bool isEmpty() const { return m_digests.empty(); }

    const std::set<ErasedDigest>& digests() const { return m_digests; }

    /// Takes in every spelling of the person, and their pseudonym.
    void add(const QString& key, const Spelling& spelling);
    void addDevice(const QString& device);
    /// The digests by which those erased from one population would stay out of another.
    std::set<ErasedDigest> carriedOver(Population from, Population to) const;

    /// In any spelling.
    bool hasId(const QString& id, Population population, const Spelling& spelling) const;
    bool hasDevice(const QString& device) const;
    bool hasPseudonym(const QString& pseudonym) const;

private:
    bool holds(Population population, const QString& text) const;

    Pseudonyms m_pseudonyms;
    std::set<ErasedDigest> m_digests;
};

} // namespace wayglass
