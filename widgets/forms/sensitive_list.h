#pragma once

#include "core/base/job.h"
#include "widgets/common/library.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace wayglass {

/// A project's buildings, venues and categories, of which the sensitive ones are ticked.
class SensitiveList : public QWidget {
public:
    SensitiveList();

    /// Starts from those that the project has marked.
    void load(const LibraryPtr& library);

    /// Without a value until it has loaded.
    const std::optional<QStringList>& marked() const { return m_marked; }

private:
    void relist();

    QLineEdit* m_search;
    QListWidget* m_list;
    QStringList m_names;
    std::optional<QStringList> m_marked;
    Job m_loading;
};

} // namespace wayglass
