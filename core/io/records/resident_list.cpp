#include "core/io/records/resident_list.h"

#include "core/model/attribute.h"
#include "core/model/personal_names.h"

#include <QRegularExpression>

namespace wayglass {

namespace {

/// The first column with one of a role's usual headers, but for "id", which anything has.
int columnHeadedAs(const Layout& layout, Kind kind, Role role) {
    for (int column = 0; column < layout.headers.size(); ++column) {
        const QString key = headerKey(layout.headers[column]);
        if (key != "id" && findField(kind, role)->headers.contains(key))
            return column;
    }
    return Layout::none;
}

bool isHeadedAsOfPeople(const QString& header) {
    static const QRegularExpression ofPeople("^(first|last|(first|last|full|given|family|sur)name|gender|sex|age|major|"
                                             "roommate|dob|姓|名|姓名|性别|年龄|专业|班级)$|birth|生日|出生");
    return headerKey(header).contains(ofPeople);
}

template <class Test>
double shareOfCells(std::span<const QStringList> rows, int column, const Test& test) {
    const auto passes = [&](const QStringList& row) { return test(row.value(column)); };
    return double(std::ranges::count_if(rows, passes)) / double(rows.size());
}

bool holdsPersonalNames(std::span<const QStringList> rows, int column) {
    return shareOfCells(rows, column, looksLikePersonalName) > 1.0 / 3;
}

/// No time can be written so.
bool isWords(const QString& cell) {
    static const QRegularExpression words(R"(^\p{L}\D*\d*$)");
    return cell.contains(words);
}

/// Access points are numbered by building and floor, and with fewer digits.
bool isMatriculationNumber(const QString& cell) {
    static const QRegularExpression number(R"(^\p{L}{0,3}\d{6,10}\p{L}?$)");
    return cell.contains(number);
}

bool placesArePeople(const Layout& places, std::span<const QStringList> rows, std::span<const ColumnSample> samples) {
    if (!places.has(Role::Place))
        return false;
    const int id = places[Role::Place];
    const bool isEachAnother = samples[id].distinctShare >= 0.9;
    if (isEachAnother && id == columnHeadedAs(places, Kind::Places, Role::Place))
        return false;
    if (columnHeadedAs(places, Kind::Roster, Role::Person) != Layout::none)
        return true;
    // In a list of buildings the names are their wardens', and are left out.
    if (isEachAnother && id == columnHeadedAs(places, Kind::Places, Role::Building))
        return false;
    if (std::ranges::any_of(places.headers, isHeadedAsOfPeople))
        return true;
    // A café may be named after its owner, but a named person with a building and its position lives there.
    if ((places.has(Role::Lat) || places.has(Role::X)) && !places.has(Role::Building))
        return false;
    if (shareOfCells(rows, id, isMatriculationNumber) > 0.5)
        return true;
    for (int column = 0; column < places.headers.size(); ++column)
        if ((column == id || headerKey(places.headers[column]) == "name") && holdsPersonalNames(rows, column))
            return true;
    return false;
}

} // namespace

bool listsResidents(const Layout& guess, std::span<const QStringList> rows, std::span<const ColumnSample> samples) {
    if (!guess.hasHeader)
        return false;
    if (guess.kind == Kind::Places)
        return placesArePeople(guess, rows, samples);
    if ((guess.kind != Kind::Sessions && guess.kind != Kind::Checkins) || !guess.has(Role::Person))
        return false;
    const bool isInBuildings =
        guess.has(Role::Place) && guess[Role::Place] == columnHeadedAs(guess, Kind::Places, Role::Building);
    if (guess.has(Role::Time)) {
        // "First" and "Last" head names as well as times.
        const bool isName =
            isHeadedAsOfPeople(guess.header(Role::Time)) && shareOfCells(rows, guess[Role::Time], isWords) > 0.5;
        return isName || (isInBuildings && isHeadedAsIdentifying(guess.header(Role::Time)));
    }
    // Where people repeat, it may as well be a log whose times were not understood.
    const bool hasEachOnce = samples[guess[Role::Person]].distinctShare >= 0.9;
    const bool describesPeople = std::ranges::any_of(guess.headers, isHeadedAsOfPeople);
    return isInBuildings ? hasEachOnce || describesPeople : hasEachOnce && describesPeople;
}

} // namespace wayglass
