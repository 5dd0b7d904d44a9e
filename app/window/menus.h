#pragma once

#include <QString>

#include <functional>

class QMainWindow;

namespace wayglass {

class ProjectActions;
class Workspace;

/// File, View and Help, and the sign in the corner that says whether names are shown.
void addMenus(QMainWindow& window, Workspace& workspace, ProjectActions& actions,
              const std::function<QString()>& pageOfManual);

} // namespace wayglass
