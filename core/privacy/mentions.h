#pragma once

#include "core/people/erased_people.h"

#include <QRegularExpression>

namespace wayglass {

/// Finds erased people in what was written about others: in a roster's cells, in notes and in captions.
class Mentions {
public:
    /// `names` are found wherever they stand, also within Chinese text, which has no spaces to tell words by, unless
    /// they are part of one of `otherNames` there.
    Mentions(ErasedPeople erased, Population population, Spelling spelling, const QStringList& names,
             const QStringList& otherNames);

    /// Strikes them from a table's columns of text, and returns the number of cells that had one.
    qint64 strikeFrom(Table& roster) const;

    /// Whether their id or name is part of a file's name.
    bool areInFileName(const QString& name) const;
    /// Strikes such names from a table of rejected rows.
    void strikeFromFileNames(Table& rejected) const;

    /// A list loses their pseudonyms, and notes, captions, titles and names lose whatever names them.
    QJsonObject struckFrom(QJsonObject annotation) const;

private:
    bool isErased(const QString& word) const;
    /// Without `takesAnyId`, ids that could as well be a number, an initial or a word stay.
    QString struckFrom(QString text, bool takesAnyId) const;
    qint64 strikeFrom(Column& column, const QSet<QString>& rosterIds) const;

    ErasedPeople m_erased;
    Population m_population;
    Spelling m_spelling;
    QStringList m_longerNames;
    std::optional<QRegularExpression> m_names;
};

/// The names, e-mail addresses and phone numbers in a roster.
struct RosterNames {
    RosterNames(const Table& roster, const QStringList& keys);

    /// Those that only the people with these keys have.
    QStringList theirs;
    QStringList others;
};

} // namespace wayglass
