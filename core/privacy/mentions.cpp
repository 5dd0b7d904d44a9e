#include "core/privacy/mentions.h"

#include "core/people/overlap.h"

#include <QJsonArray>

namespace wayglass {

namespace {

constexpr QStringView struckOut(u"…");
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isHeadedAsPeople(const Column& column) {
    static const QRegularExpression header(
        "mate|roomie|friend|buddy|partner|mentor|tutor|advis|supervis|sibling|twin|peer|contact|(^|[^a-z])id($|[^a-z])|"
        "室友|好友|朋友|同学|搭档|导师|学号",
        anyCase);
    return header.match(column.name).hasMatch();
}

bool holdsOwnNames(const Column& column) {
    static const QRegularExpression header(
        R"(^((full|student|user|first|last|given|family|sur)[ _]?)?name$|mail|phone|mobile|姓名|名字|邮箱|电话|手机)",
        anyCase);
    return header.match(column.name).hasMatch() && !isHeadedAsPeople(column);
}

/// Whether an id could as well be a number, an initial or a word of a sentence.
bool isCommonplace(const QString& id) {
    static const QStringList words =
        QString(
            "admin april art august bill can chase dean faith grace grant guest hall hope june law lee long mark max "
            "may min new page park rose staff student summer sun test the user will young")
            .split(' ');
    return isSmallNumber(id) || (id.size() <= 2 && id.toUtf8().size() == id.size()) ||
           words.contains(id, Qt::CaseInsensitive);
}

/// As "Music" is in a column of faculties, whatever somebody's id.
bool isCategory(const Column& column, Code code) {
    constexpr int fewestRows = 3;
    return std::ranges::all_of(column.labels[code], [](QChar letter) { return letter.isLetter(); }) &&
           std::ranges::count(column.codes, code) >= fewestRows;
}

QString withoutMatches(const QString& text, const QRegularExpression& pattern,
                       const std::function<bool(const QString&)>& isMention) {
    QString kept;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.capturedStart(1) < copied || !isMention(match.captured(1)))
            continue;
        kept += text.sliced(copied, match.capturedStart(1) - copied);
        kept += struckOut;
        copied = match.capturedEnd(1);
    }
    return kept + text.sliced(copied);
}

} // namespace

Mentions::Mentions(ErasedPeople erased, Population population, Spelling spelling, const QStringList& names,
                   const QStringList& otherNames)
    : m_erased(std::move(erased)), m_population(population), m_spelling(std::move(spelling)) {
    QStringList wanted = names;
    wanted.removeIf(isCommonplace);
    for (const QString& other : otherNames) {
        const auto isPart = [&](const QString& name) {
            return other.size() > name.size() && other.contains(name, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(wanted, isPart) && !isErased(other))
            m_longerNames << other;
    }
    QStringList patterns;
    std::ranges::transform(wanted + m_longerNames, std::back_inserter(patterns),
                           [](const QString& name) { return QRegularExpression::escape(name); });
    std::ranges::sort(patterns, std::greater(), &QString::size);
    // Only Latin letters and digits make a name part of a longer word.
    if (!patterns.isEmpty())
        m_names.emplace(
            QString(R"((?<![A-Z0-9\\]|[A-Z0-9][._-])(%1)(?![A-Z0-9@]|[._-][A-Z0-9]))").arg(patterns.join('|')),
            anyCase);
}

bool Mentions::isErased(const QString& word) const {
    // In a note, an id with a realm that the logs have not shown is more likely theirs than a visitor's.
    const Login login(word);
    return m_erased.hasId(word, m_population, m_spelling) ||
           (!login.realm.isEmpty() && m_erased.hasId(login.user, m_population, m_spelling));
}

QString Mentions::struckFrom(QString text, bool takesAnyId) const {
    static const QRegularExpression pseudonym(R"((?<![A-Z])(?=([A-Z]{3,5} [A-Z]{3,6} [0-9A-Z]{6})))", anyCase);
    static const QRegularExpression listed(R"(([^\s,;/|、，；](?:[^,;/|、，；]*[^\s,;/|、，；])?))");
    static const QRegularExpression word(R"(([A-Z0-9](?:[A-Z0-9._@\\-]*[A-Z0-9])?))", anyCase);
    const auto isTheirId = [&](const QString& id) { return (takesAnyId || !isCommonplace(id)) && isErased(id); };
    text = withoutMatches(text, pseudonym, [&](const QString& name) { return m_erased.hasPseudonym(name); });
    text = withoutMatches(text, listed, isTheirId);
    text = withoutMatches(text, word, isTheirId);
    const auto isTheirName = [&](const QString& name) { return !m_longerNames.contains(name, Qt::CaseInsensitive); };
    return m_names ? withoutMatches(text, *m_names, isTheirName) : text;
}

qint64 Mentions::strikeFrom(Column& column, const QSet<QString>& rosterIds) const {
    const bool holdsPeople = isHeadedAsPeople(column);
    const bool holdsOtherIds = std::ranges::any_of(std::as_const(column.labels), [&](const QString& label) {
        return rosterIds.contains(m_spelling.identity(label)) && !isErased(label);
    });
    std::vector<bool> isChanged(column.labels.size());
    for (Code code = 0; code < column.labels.size(); ++code) {
        const QString struck = struckFrom(column.labels[code], holdsPeople);
        if (struck == column.labels[code] || (!holdsPeople && !holdsOtherIds && isCategory(column, code)))
            continue;
        column.labels[code] = struck;
        isChanged[code] = true;
    }
    qint64 cells = 0;
    for (Code& code : column.codes) {
        if (code == noCode || !isChanged[code])
            continue;
        ++cells;
        code = column.labels[code] == struckOut ? noCode : code;
    }
    column.tidyLabels();
    return cells;
}

qint64 Mentions::strikeFrom(Table& roster) const {
    if (m_erased.isEmpty())
        return 0;
    QSet<QString> rosterIds;
    for (const QString& key : peopleInTable(roster))
        rosterIds << m_spelling.identity(idInKey(key));
    qint64 cells = 0;
    for (Column& column : roster.columns)
        if (column.isCoded() && column.type != ColumnType::Person && !holdsOwnNames(column))
            cells += strikeFrom(column, rosterIds);
    return cells;
}

bool Mentions::areInFileName(const QString& name) const {
    static const QRegularExpression word(R"([A-Z0-9]+|[^\x00-\x7F]+)", anyCase);
    static const QRegularExpression separator("[._-]");
    std::vector<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.push_back(match);
    // An id may have separators of its own, so each run of words is tried.
    for (std::size_t first = 0; first < words.size(); ++first) {
        for (std::size_t last = first; last < words.size(); ++last) {
            const qsizetype start = words[first].capturedStart();
            const QString run = name.sliced(start, words[last].capturedEnd() - start);
            if ((!isCommonplace(run) || run == name.section('.', 0, 0)) && isErased(run))
                return true;
        }
    }
    const QString spaced = QString(name).replace(separator, " ");
    return struckFrom(spaced, false) != spaced;
}

void Mentions::strikeFromFileNames(Table& rejected) const {
    for (Column& files : rejected.columns) {
        if (files.name != "file" || files.type != ColumnType::Identifier)
            continue;
        for (QString& name : files.labels)
            if (areInFileName(name))
                name = struckOut.toString();
        files.tidyLabels();
    }
}

QJsonObject Mentions::struckFrom(QJsonObject annotation) const {
    static const QStringList prose{"note", "caption", "heading", "title", "name", "activity"};
    for (const QString& field : annotation.keys()) {
        const QJsonValue value = annotation[field];
        if (prose.contains(field))
            annotation[field] = struckFrom(value.toString(), field == "note");
        if (!value.isArray())
            continue;
        QJsonArray kept;
        for (const QJsonValue item : value.toArray())
            if (!m_erased.hasPseudonym(item.toString()))
                kept.append(item);
        annotation[field] = kept;
    }
    return annotation;
}

RosterNames::RosterNames(const Table& roster, const QStringList& keys) {
    const Column& ids = roster.columns.front();
    for (const Column& column : std::span(roster.columns).subspan(1)) {
        if (!column.isCoded() || !holdsOwnNames(column))
            continue;
        QSet<QString> own;
        QSet<QString> rest;
        for (Row row = 0; row < ids.size(); ++row)
            if (!column.isMissing(row))
                (keys.contains(ids.label(row)) ? own : rest) << column.label(row);
        // One Latin word, such as a first name, may be anybody's.
        static const QRegularExpression tooLittle(R"(^([\p{Latin}'-]*|.)$)");
        for (const QString& name : own - rest)
            if (!tooLittle.match(name).hasMatch())
                theirs << name;
        others += rest.values();
    }
}

} // namespace wayglass
