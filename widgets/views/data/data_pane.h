#pragma once

class QWidget;

namespace wayglass {

class Workspace;

/// A data set's figures, views and tables.
QWidget* makeDataPane(Workspace& workspace);

} // namespace wayglass
