#pragma once

#include "core/model/attribute.h"
#include "core/privacy/care.h"
#include "core/privacy/roster_contents.h"

#include <QHash>

#include <mutex>

namespace wayglass {

/// How much of one roster's column is shown, and why.
struct ColumnRuling {
    QString roster;
    QString column;
    RosterContent content = RosterContent::Unknown;
    /// Set if the user has said whether it is shown.
    std::optional<bool> usersWord;
    qsizetype values = 0;
    qsizetype hiddenValues = 0;

    /// In a few words.
    QString describe() const;
};

/// Which values of a project's rosters may be shown. A project has one, which all its Disclosures share, so that a
/// roster is judged once and none of them goes by an older state than the newest. For any thread.
class ShownAttributes {
public:
    /// Judges the rosters anew if they or the rules have changed.
    static std::shared_ptr<const ShownAttributes> of(const Project& project);

    /// False for whatever no roster has.
    bool contains(const AttributeValue& value) const;

    /// For each column of each roster.
    std::vector<ColumnRuling> rulings() const;

private:
    /// Of all the columns of one name.
    struct Values {
        QSet<QString> harmless;
        /// In a column that is hidden as a whole, which outweighs what another says.
        QSet<QString> barred;
        bool areMeasures = true;
    };

    struct Judgement {
        void add(const EntryInfo& entry, const Table& people);

        Care care;
        /// The epoch, and the ids and names of the entries that were judged.
        QStringList basis;
        QHash<QString, Values> byColumn;
        std::vector<ColumnRuling> rulings;
    };

    void update(const Project& project);
    std::shared_ptr<const Judgement> judgement() const;

    mutable std::mutex m_mutex;
    std::shared_ptr<const Judgement> m_judgement = std::make_shared<Judgement>();
};

/// Says which of a data set's columns are hidden, wholly or in part; empty if none is.
QString describeHiddenColumns(const Project& project, const EntryInfo& dataSet);

} // namespace wayglass
