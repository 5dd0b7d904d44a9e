#include "core/io/records/layout.h"

#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/io/records/column_sample.h"
#include "core/io/records/resident_list.h"
#include "core/io/values/values.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace wayglass {

namespace {

using Look = ColumnSample::Shape;

constexpr std::size_t mostTitleRows = 50;

qsizetype filledCells(const QStringList& row) {
    return row.size() - row.count(QString());
}

qsizetype knownHeaders(const QStringList& row, const ImportOptions& options) {
    static const QSet<QString> known = [] {
        QSet<QString> keys;
        for (const Kind kind : allKinds)
            for (const Field& field : fieldsOf(kind))
                for (const QString& key : field.headers + field.weakHeaders)
                    keys.insert(key);
        return keys;
    }();
    return std::ranges::count_if(row, [&](const QString& cell) {
        return known.contains(headerKey(cell)) ||
               (!cell.isEmpty() && cell.toInt() == 0 && std::ranges::contains(options.columns, cell));
    });
}

bool holdsValue(const QString& cell) {
    const std::vector<QStringList> rows{{cell}};
    return !cell.isEmpty() && (readNumber(cell.toStdString()) || sampleColumn(rows, 0).shape == Look::Time);
}

/// Passes over title rows to the header, or to the first data if there is none.
Layout locateData(const std::vector<QStringList>& head, const ImportOptions& options) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : head)
        widths.push_back(filledCells(row));
    const qsizetype usualWidth = median(widths);
    const auto candidates = std::views::iota(std::size_t{0}, std::min(head.size(), mostTitleRows));
    const auto headerScore = [&](std::size_t row) {
        const qsizetype known = widths[row] + 1 < usualWidth ? 0 : knownHeaders(head[row], options);
        return std::ranges::count_if(head[row], holdsValue) >= known && row > 0 ? 0 : known;
    };
    std::size_t first = std::ranges::max(candidates, {}, headerScore);
    Layout layout{.hasHeader = headerScore(first) > 0};
    if (!layout.hasHeader)
        first = std::ranges::find_if(widths, [&](qsizetype width) { return width >= usualWidth; }) - widths.begin();
    const qsizetype values = std::ranges::count_if(head[first], holdsValue);
    const bool differsFromData = values == 0 && std::ranges::any_of(head.back(), holdsValue);
    layout.hasHeader = differsFromData || headerScore(first) > values || (layout.hasHeader && headerScore(first) > 1);
    layout.firstDataRow = first + (layout.hasHeader ? 1 : 0);
    for (qsizetype column = 0; column < head[first].size(); ++column)
        layout.headers.push_back(layout.hasHeader ? head[first][column] : QString::number(column + 1));
    layout.columns.fill(Layout::none);
    return layout;
}

/// Assigns one kind's roles: as the user says, then by header, then by the look of the values.
class RoleMatcher {
public:
    RoleMatcher(Layout layout, Kind kind, std::span<const ColumnSample> samples)
        : m_layout(std::move(layout)), m_samples(samples) {
        m_layout.kind = kind;
    }

    /// False if this kind lacks one of the roles.
    bool follow(const QMap<QString, QString>& choices) {
        static const QMap<QString, Role> aliases{{"ap", Role::Place},
                                                 {"place", Role::Place},
                                                 {"time", Role::Time},
                                                 {"start", Role::Time},
                                                 {"person", Role::Person}};
        for (const auto& [name, header] : choices.asKeyValueRange()) {
            const auto named = std::ranges::find(fieldsOf(m_layout.kind), name, &Field::name);
            const Field* field = named != fieldsOf(m_layout.kind).end() ? &*named
                                 : aliases.contains(name)               ? findField(m_layout.kind, aliases[name])
                                                                        : nullptr;
            if (!field)
                return false;
            m_settled.insert(field->role);
            m_layout[field->role] = header.isEmpty() ? Layout::none : columnCalled(header);
        }
        return true;
    }

    void matchHeaders(bool hasDeclaredSystem) {
        QStringList keys;
        for (const QString& header : std::as_const(m_layout.headers))
            keys.push_back(headerKey(header));
        for (const auto& [list, points] : {std::pair{&Field::headers, 2}, {&Field::weakHeaders, 1}})
            for (const Field& field : fieldsOf(m_layout.kind))
                for (const QString& key : field.*list)
                    if (const auto column = int(keys.indexOf(key));
                        column >= 0 && field.role != Role::Date && assign(field.role, column))
                        m_score += points;
        const int x = int(keys.indexOf("x"));
        const int y = int(keys.indexOf("y"));
        if (x >= 0 && y >= 0 && isOpen(Role::Lat) && isOpen(Role::Lon) && !m_settled.contains(Role::X)) {
            // Left to themselves, x and y may be metres on a plan. They still speak for a log with positions.
            if (hasDeclaredSystem)
                m_layout[Role::X] = m_layout[Role::Y] = Layout::none;
            if (hasDeclaredSystem && assign(Role::Lat, y) && assign(Role::Lon, x))
                m_score += 4;
            else if (hasTimes(m_layout.kind))
                ++m_score;
        }
        // A list of buildings has no other id.
        if (m_layout.kind == Kind::Places && isOpen(Role::Place))
            std::swap(m_layout[Role::Place], m_layout[Role::Building]);
    }

    void matchValues() {
        using enum Role;
        if (const std::vector<int> clocks = unused(Look::TimeOfDay); !clocks.empty() && !m_layout.has(Time))
            assign(Time, clocks.front());
        const std::vector<int> times = unused(Look::Time);
        if (m_layout.has(Time) && m_samples[m_layout[Time]].shape == Look::TimeOfDay) {
            if (!times.empty())
                assign(Date, times.front());
        } else if (times.size() == 1 || (!times.empty() && !m_layout.hasHeader)) {
            assign(Time, m_layout.kind == Kind::Sessions ? times.front() : times.back());
            if (!m_layout.hasHeader)
                assign(End, times.back());
        }
        if (m_layout.hasHeader)
            return;
        if (const std::vector<int> decimals = unused(Look::Decimal); decimals.size() >= 2) {
            const bool longitudeFirst = m_samples[decimals[0]].largestMagnitude > 90;
            assign(Lat, decimals[longitudeFirst ? 1 : 0]);
            assign(Lon, decimals[longitudeFirst ? 0 : 1]);
        }
        const std::vector<int> ids = unused(Look::Id, Look::Time);
        for (const Role role : {Person, Other, Device, Place})
            for (const int column : ids)
                if (role != Device || ids.size() > 2)
                    assign(role, column);
        m_score = int(std::ranges::count_if(m_layout.columns, [](int column) { return column != Layout::none; }));
    }

    /// The first role that the kind needs and the sheet lacks.
    std::optional<Role> missingRole() const {
        using enum Role;
        const auto has = [&](Role role) { return m_layout.has(role); };
        const Kind kind = m_layout.kind;
        const bool isLog = isPersonalLog(kind);
        // Buildings can be placed later, but decimals under an unknown header may be the positions.
        const bool namesBuildings = kind == Kind::Places && has(Building) && unused(Look::Decimal).empty();
        const bool hasOtherPosition = kind == Kind::Checkins ? has(Place) : (has(X) && has(Y)) || namesBuildings;
        // The file's name is the person only where no column could be.
        const bool personIsOptional =
            isLog && (has(Device) || m_settled.contains(Person) || unused(Look::Id, Look::Time).empty());
        for (const Role role : {Time, Other, Place, Lat, Lon, AccelerationX, AccelerationY, AccelerationZ, Shape, Ring,
                                MapClass, Name, Credit, Person}) {
            const bool isOptional = (role == Place && kind == Kind::Checkins) || (role == Person && personIsOptional) ||
                                    ((role == Lat || role == Lon) && hasOtherPosition && !has(Lat) && !has(Lon));
            if (findField(kind, role) && !has(role) && !isOptional)
                return role;
        }
        return std::nullopt;
    }

    /// How well the kind explains the sheet; 0 if not at all.
    double fit() const {
        const Kind kind = m_layout.kind;
        const bool isDense =
            m_layout.has(Role::Time) && m_samples[m_layout[Role::Time]].usualStep <= 120 * microsPerSecond;
        if (kind == Kind::Roster &&
            (!m_layout.hasHeader || missingRole() || m_samples[m_layout[Role::Person]].distinctShare < 0.9))
            return 0;
        if ((kind == Kind::Map && !m_layout.has(Role::Ring)) ||
            (kind == Kind::Motion && !m_layout.has(Role::AccelerationZ)))
            return 0;
        // Without a header, three columns are far more often an edge list than a WiFi log.
        const bool isFavoured = kind == Kind::Tracks ? isDense : kind == Kind::Interactions && !m_layout.hasHeader;
        return m_score == 0 ? 0 : m_score + (isFavoured ? 0.5 : 0);
    }

    const Layout& layout() const { return m_layout; }

private:
    bool isOpen(Role role) const {
        return findField(m_layout.kind, role) && !m_layout.has(role) && !m_settled.contains(role);
    }

    bool assign(Role role, int column) {
        if (!isOpen(role) || m_layout.uses(column))
            return false;
        m_layout[role] = column;
        return true;
    }

    std::vector<int> unused(Look shape, std::optional<Look> orShape = {}) const {
        std::vector<int> columns;
        for (int column = 0; column < std::ssize(m_samples); ++column)
            if (!m_layout.uses(column) && (m_samples[column].shape == shape || m_samples[column].shape == orShape))
                columns.push_back(column);
        return columns;
    }

    int columnCalled(const QString& header) const {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
            if (const qsizetype column = m_layout.headers.indexOf(header, 0, sensitivity); column >= 0)
                return int(column);
        if (const int number = header.toInt(); number >= 1 && number <= m_layout.headers.size())
            return number - 1;
        throw UsageError(
            Tr::tr("There is no column \"%1\". The columns are: %2.").arg(header, m_layout.headers.join(", ")));
    }

    Layout m_layout;
    std::span<const ColumnSample> m_samples;
    QSet<Role> m_settled;
    int m_score = 0;
};

/// Two columns of words without a header are more often properties and values, unless a word stands in both.
bool looksLikeEdgeList(std::span<const QStringList> rows) {
    static const QRegularExpression digit(R"(\d)");
    QSet<QString> firsts;
    for (const QStringList& row : rows)
        firsts << row.value(0);
    return rows.front().filter(digit).size() >= 2 ||
           std::ranges::any_of(rows, [&](const QStringList& row) { return firsts.contains(row.value(1)); });
}

/// 0 unless the times count from the start of a recording.
double elapsedUnitOf(const Layout& layout, const ColumnSample& times) {
    if (layout.kind != Kind::Motion || times.usualNumberStep <= 0)
        return 0;
    if (const auto unit = secondsPerUnitOf(layout.header(Role::Time)))
        return times.largestMagnitude * *unit < 3e8 ? *unit : 0;
    // Each unit has its own range of steps, since phones sample between 2 and 2,000 times a second.
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9})
        if (const double step = times.usualNumberStep * unit; step >= 5e-4 && step < 0.5)
            return times.largestMagnitude * unit < 3e8 ? unit : 0;
    return times.shape == Look::Time ? 0 : 1;
}

QString describeMissing(const Layout& layout, Role role) {
    if (role == Role::Lat && layout.headers.contains("y", Qt::CaseInsensitive))
        return Tr::tr("The positions are given as x and y.") + ' ' +
               Tr::tr("Name their coordinate system (--coordinates EPSG:CODE).");
    return Tr::tr("Read as \"%1\", the file has no column for \"%2\". Say which it is (--column %3=HEADER). The "
                  "columns are: %4.")
        .arg(kindTitle(layout.kind), fieldTitle(layout.kind, role), findField(layout.kind, role)->name,
             layout.headers.join(", "));
}

} // namespace

Layout proposeLayout(const std::vector<QStringList>& head, const ImportOptions& options) {
    if (head.empty())
        throw Error(Tr::tr("The file is empty."));
    const Layout blank = locateData(head, options);
    std::vector<ColumnSample> samples;
    for (int column = 0; column < blank.headers.size(); ++column)
        samples.push_back(sampleColumn(std::span(head).subspan(blank.firstDataRow), column));

    std::vector<RoleMatcher> matchers;
    for (const Kind kind : allKinds) {
        RoleMatcher matcher(blank, kind, samples);
        if (options.kind.value_or(kind) != kind || !matcher.follow(options.columns))
            continue;
        matcher.matchHeaders(!options.coordinates.isEmpty());
        matcher.matchValues();
        matchers.push_back(matcher);
    }
    if (matchers.empty())
        throw UsageError(
            Tr::tr("This kind of data does not have all of these roles: %1.").arg(options.columns.keys().join(", ")));

    // A kind that lacks a column still wins if it explains more: a WiFi log with an odd header is no roster.
    const RoleMatcher& fittest = *std::ranges::max_element(
        matchers, {}, [](const RoleMatcher& matcher) { return matcher.fit() - (matcher.missingRole() ? 0.75 : 0); });
    const bool isGuessed = !options.kind && options.columns.isEmpty();
    const bool isRoster =
        isGuessed && listsResidents(fittest.layout(), std::span(head).subspan(blank.firstDataRow), samples);
    const auto kindOf = [](const RoleMatcher& matcher) { return matcher.layout().kind; };
    const RoleMatcher& best = isRoster ? *std::ranges::find(matchers, Kind::Roster, kindOf) : fittest;
    Layout layout = best.layout();
    if (layout.firstDataRow == head.size())
        layout.problem = Tr::tr("The file has a header but no rows.");
    else if (isGuessed && !isRoster &&
             (best.fit() < (best.missingRole() ? 3 : 2) ||
              (layout.kind == Kind::Pairs && !layout.hasHeader &&
               !looksLikeEdgeList(std::span(head).subspan(layout.firstDataRow)))))
        layout.problem = Tr::tr("The columns fit no known kind of data. Say which kind it is (--kind) and what its "
                                "columns hold (--column).");
    else if (const auto role = best.missingRole())
        layout.problem = describeMissing(layout, *role);
    else if (layout.has(Role::Time))
        layout.elapsedUnitSeconds = elapsedUnitOf(layout, samples[layout[Role::Time]]);
    return layout;
}

} // namespace wayglass
