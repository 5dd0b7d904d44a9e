#include "widgets/forms/sensitive_list.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QLineEdit>
#include <QListWidget>

namespace wayglass {

SensitiveList::SensitiveList()
    : m_search(new QLineEdit), m_list(new QListWidget),
      m_loading([this](const QString& message) { (new QListWidgetItem(message, m_list))->setFlags(Qt::NoItemFlags); }) {
    m_search->setPlaceholderText(Tr::tr("Search, or type a position as LAT, LON"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("sensitive");
    m_list->setAccessibleName(Tr::tr("Sensitive places"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeStack({m_search, m_list}, smallGap, 0, this);
    connect(m_search, &QLineEdit::textChanged, this, &SensitiveList::relist);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_marked.removeAll(item->text());
        if (item->checkState() == Qt::Checked)
            m_marked << item->text();
    });
}

void SensitiveList::load(const LibraryPtr& library) {
    m_loading.start(
        [library](const Progress& progress) {
            return std::pair(markablePlaces(library->project(), progress),
                             Care::load(library->project()).sensitiveNames());
        },
        [this](const std::pair<QStringList, QStringList>& loaded) {
            m_names = loaded.first;
            m_loaded = loaded.second;
            m_marked = loaded.second;
            relist();
        });
}

CareChange SensitiveList::change() const {
    return [loaded = m_loaded, marked = m_marked](Care& care) {
        QStringList names = care.sensitiveNames();
        names.removeIf([&](const QString& name) { return loaded.contains(name) && !marked.contains(name); });
        std::ranges::copy_if(marked, std::back_inserter(names),
                             [&](const QString& name) { return !loaded.contains(name); });
        care.setSensitiveNames(names);
    };
}

void SensitiveList::relist() {
    constexpr int mostListed = 300;
    const QString wanted = m_search->text().trimmed();
    QStringList names = (m_marked + m_names).filter(wanted, Qt::CaseInsensitive);
    if (positionInName(wanted).isKnown())
        names << wanted;
    names.removeDuplicates();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const QString& name : names.mid(0, mostListed))
        (new QListWidgetItem(name, m_list))->setCheckState(m_marked.contains(name) ? Qt::Checked : Qt::Unchecked);
    if (names.size() > mostListed)
        (new QListWidgetItem(Tr::tr("Search for the other %1.").arg(countText(names.size() - mostListed)), m_list))
            ->setFlags(Qt::NoItemFlags);
}

} // namespace wayglass
