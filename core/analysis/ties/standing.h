#pragma once

#include "core/analysis/ties/occasions.h"
#include "core/analysis/ties/tie_ranking.h"

namespace wayglass {

enum class Status { Connected, FewCompanions, Declining, InsufficientData };

const QStringList& statusIds();
QString statusTitle(Status status);

struct CompanyWeek {
    int week = 0;
    double observedHours = 0;
    /// Outings with a companion.
    int accompanied = 0;
    /// What a typical person had that week in as many observed hours.
    double typical = 0;
};

/// How much company a person was seen to have.
struct Standing {
    Status status = Status::InsufficientData;
    int companions = 0;
    int outings = 0;
    int accompanied = 0;
    double typical = 0;
    std::vector<CompanyWeek> weeks;
    /// For `Declining`, the position in `weeks` at which the decline begins.
    std::size_t declineFrom = 0;
};

/// A person is listed only if chance would hardly give so little company, so thin data lists nobody.
std::vector<Standing> assessPeople(const Movement& movement, const Coverage& coverage,
                                   const std::vector<Occasion>& occasions, const std::vector<Tie>& ties,
                                   const TieSettings& settings, const Progress& progress);

} // namespace wayglass
