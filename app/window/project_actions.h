#pragma once

#include "core/io/formats/source.h"
#include "core/model/entry.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QWidget;

namespace wayglass {

struct ImportRequest;
class Workspace;

/// The steps and dialogs by which projects are made and opened, and files imported.
class ProjectActions : public QObject {
public:
    ProjectActions(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window) {}

    void createProject(const std::function<void()>& then = {});
    void chooseProject();
    void openProject(const QString& path, const QString& passphrase = {});
    void openSample();
    /// Opens the campus review, in a new project if none is open.
    void startReview();
    /// With a `target`, the files are added to that data set, or without an id make one of its name and kind.
    void chooseFiles(const std::optional<EntryInfo>& target = {});
    /// Previews each group of like files in turn, in a new project if none is open.
    void importPaths(const QStringList& paths, const std::optional<EntryInfo>& target = {});
    void chooseFolder();
    void rename(const EntryInfo& entry);
    void remove(const EntryInfo& entry);
    /// Asks whose people a data set's are.
    void choosePeople(const EntryInfo& dataSet);

    /// By its id.
    std::function<void(const QString&)> showPage;

private:
    using SourceGroups = std::vector<std::vector<Source>>;

    void askPassphrase(const QString& path, const QString& problem);
    void previewNext(SourceGroups groups, const std::optional<EntryInfo>& target);
    void import(const ImportRequest& request, const std::function<void()>& then);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace wayglass
