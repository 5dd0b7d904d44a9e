#pragma once

#include "core/model/label_index.h"

#include <deque>
#include <memory>
#include <mutex>

namespace wayglass {

/// The labels of one file's columns, shared by the threads that read it. A log in order of time names every person in
/// every part, so what a thread has learnt is handed on to the next part instead of being worked out again.
class LabelPool {
public:
    /// One index for each column, for one thread at a time.
    using Indexes = std::vector<LabelIndex>;

    /// Goes back to the pool when it is let go. The pool must outlive it.
    std::shared_ptr<Indexes> borrow();
    Code add(std::size_t column, const QString& label);
    /// Gives the columns the labels that their codes refer to, once reading has ended.
    void label(Table& records) const;

private:
    std::mutex m_mutex;
    std::deque<Indexes> m_indexes;
    std::vector<Indexes*> m_idle;
    std::vector<QStringList> m_labels;
};

} // namespace wayglass
