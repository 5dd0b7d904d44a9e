#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// Those of `movementInputs`, and "map".
std::vector<Input> categorizedMovementInputs();

/// The user's categories go first. A site that then lacks one takes that of the nearest fitting feature of the input
/// "map", which also names the places of tracks. The user's names are left to those who show a result.
void categorizePlaces(const Inputs& inputs, bool isOfTracks, std::vector<Site>& sites, const Progress& progress);

/// Where a person spends their nights, and their weekdays; `noCode` where the visits do not tell.
struct Anchors {
    Code home = noCode;
    Code work = noCode;
};

std::vector<Anchors> findAnchors(const Movement& movement, const Progress& progress);

/// What a site is to a person: its own category, or else "home", "work" or "other". The anchors must outlive it.
class CategoryCodes {
public:
    CategoryCodes(const Movement& movement, const std::vector<Anchors>& anchors);

    Code at(std::size_t person, Code site) const {
        return m_ofSite[site] != noCode         ? m_ofSite[site]
               : site == m_anchors[person].home ? 0
               : site == m_anchors[person].work ? 1
                                                : 2;
    }

    QStringList labels{"home", "work", "other"};

private:
    const std::vector<Anchors>& m_anchors;
    std::vector<Code> m_ofSite;
};

/// Those that Wayglass assigns.
QStringList usualCategories();

/// In the reader's language, for the categories that Wayglass assigns; any other as it is.
QString categoryTitle(const QString& category);

} // namespace wayglass
