#pragma once

#include "core/tasks/people_task.h"

#include <QComboBox>

namespace wayglass {

/// Chooses whose people a data set's are: those of other data sets, or nobody else's.
class PeopleChooser : public QComboBox {
public:
    /// Without a data set it is for an import, whose ids may decide.
    PeopleChooser(const std::vector<EntryInfo>& entries, const EntryInfo* dataSet);

    PeopleChoice choice() const { return m_choices.at(currentIndex()); }

    bool hasChanged() const { return currentIndex() != m_first; }

    /// Whether any other data set has people.
    bool offersOthers() const { return m_offersOthers; }

private:
    void offer(const QString& text, const PeopleChoice& choice);

    std::vector<PeopleChoice> m_choices;
    int m_first = 0;
    bool m_offersOthers = false;
};

} // namespace wayglass
