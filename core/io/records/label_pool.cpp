#include "core/io/records/label_pool.h"

#include "core/base/parallel.h"

namespace wayglass {

std::shared_ptr<LabelPool::Indexes> LabelPool::borrow() {
    const std::scoped_lock lock(m_mutex);
    if (m_idle.empty())
        m_idle.push_back(&m_indexes.emplace_back());
    Indexes* indexes = m_idle.back();
    m_idle.pop_back();
    return {indexes, [this](Indexes* returned) {
                const std::scoped_lock returning(m_mutex);
                m_idle.push_back(returned);
            }};
}

Code LabelPool::add(std::size_t column, const QString& label) {
    const std::scoped_lock lock(m_mutex);
    m_labels.resize(std::max(m_labels.size(), column + 1));
    m_labels[column].push_back(label);
    return Code(m_labels[column].size() - 1);
}

void LabelPool::label(Table& records) const {
    forEachIndex(m_labels.size(), 1, {}, [&](std::size_t column) {
        records.columns[column].labels = m_labels[column];
        records.columns[column].tidyLabels();
    });
}

} // namespace wayglass
