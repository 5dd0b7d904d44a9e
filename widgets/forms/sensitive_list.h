#pragma once

#include "core/base/query.h"
#include "core/tasks/care_task.h"
#include "core/views/library.h"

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

    /// Only what the user has ticked and unticked, so that a mark made elsewhere meanwhile stays.
    CareChange change() const;

private:
    void relist();

    QLineEdit* m_search;
    QListWidget* m_list;
    QStringList m_names;
    QStringList m_loaded;
    QStringList m_marked;
    Query m_loading;
};

} // namespace wayglass
