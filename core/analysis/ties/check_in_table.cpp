#include "core/analysis/ties/check_in_table.h"

#include "core/analysis/ties/ties_schema.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

struct Grounds {
    Code person = 0;
    Status status{};
    double coverage = 0;
    int outings = 0;
    Instant since = noInteger;
    int accompanied = 0;
    int expected = 0;
    std::int64_t accompaniedBefore = noInteger;
};

Grounds groundsOf(Code person, const Standing& standing, double coverage, const Period& period) {
    Grounds grounds{person, standing.status, coverage, standing.outings};
    if (standing.status == Status::FewCompanions) {
        grounds.accompanied = standing.accompanied;
        grounds.expected = qRound(standing.typical);
        return grounds;
    }
    double typicalSince = 0;
    for (const CompanyWeek& week : std::span(standing.weeks).subspan(standing.declineFrom)) {
        grounds.accompanied += week.accompanied;
        typicalSince += week.typical;
    }
    const int before = standing.accompanied - grounds.accompanied;
    grounds.since = period.startOfDay(7 * standing.weeks[standing.declineFrom].week);
    grounds.expected = qRound(before * typicalSince / (standing.typical - typicalSince));
    grounds.accompaniedBefore = before;
    return grounds;
}

} // namespace

Table checkInTable(const Movement& movement, const Coverage& coverage, const std::vector<Standing>& standings) {
    std::vector<Grounds> listed;
    for (Code person = 0; person < standings.size(); ++person)
        if (standings[person].status == Status::FewCompanions || standings[person].status == Status::Declining)
            listed.push_back(groundsOf(person, standings[person], coverage.share[person], movement.period));
    const auto& schema = tiesSchema.checkIn;
    return schema.make(schema.person.from(listed, &Grounds::person, movement.people),
                       schema.status.from(listed, &Grounds::status), schema.coverage.from(listed, &Grounds::coverage),
                       schema.outings.from(listed, &Grounds::outings), schema.since.from(listed, &Grounds::since),
                       schema.accompanied.from(listed, &Grounds::accompanied),
                       schema.expected.from(listed, &Grounds::expected),
                       schema.accompaniedBefore.from(listed, &Grounds::accompaniedBefore));
}

QString checkInReason(const Entry& result, Row row, ReasonLength length) {
    const auto& schema = tiesSchema.checkIn;
    const Table& listed = result[schema];
    if (const Column* worded = schema.reason.findIn(listed))
        return worded->label(row);

    const auto number = [&](const IntegerField& field) { return QString::number(listed[field][row]); };
    const Instant since = listed[schema.since][row];
    QString reason =
        since == noInteger
            ? Tr::tr("With a regular companion on %1 of %2 outings, where about %3 would be typical.")
                  .arg(number(schema.accompanied), number(schema.outings), number(schema.expected))
            : Tr::tr("With a companion on %1 outings before %2, but on %3 since, where about %4 were due.")
                  .arg(number(schema.accompaniedBefore), Clock(result.info.zone).format(since, Tr::tr("d MMM")),
                       number(schema.accompanied), number(schema.expected));
    if (length == ReasonLength::WithCoverage)
        reason += ' ' + Tr::tr("Observed %1 of the time.").arg(percentText(listed[schema.coverage][row]));
    return reason;
}

} // namespace wayglass
