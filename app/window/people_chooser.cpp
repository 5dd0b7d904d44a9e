#include "app/window/people_chooser.h"

#include "core/base/tr.h"

namespace wayglass {

PeopleChooser::PeopleChooser(const std::vector<EntryInfo>& entries, const EntryInfo* dataSet) {
    setObjectName("people");
    setAccessibleName(Tr::tr("People"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (!dataSet)
        offer(Tr::tr("As the ids show"), {});
    offer(Tr::tr("In no other data set"), {.areApart = true});
    std::set<Population> populations;
    std::ranges::transform(entries, std::inserter(populations, populations.end()), populationOf);
    for (const Population population : populations) {
        QStringList names = dataSetsOf(population, entries);
        names.removeAll(dataSet ? dataSet->name : QString());
        if (names.isEmpty())
            continue;
        if (dataSet && populationOf(*dataSet) == population)
            m_first = count();
        offer(Tr::tr("The same as in %1").arg(names.join(", ")), {.sameAs = names.first()});
        m_offersOthers = true;
    }
    setCurrentIndex(m_first);
}

void PeopleChooser::offer(const QString& text, const PeopleChoice& choice) {
    m_choices.push_back(choice);
    addItem(text);
}

} // namespace wayglass
