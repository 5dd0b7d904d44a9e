#pragma once

class QWidget;

namespace wayglass {

class Workspace;

/// If records have expired and the project can be changed, says how many and asks whether to destroy them.
void offerToDestroyExpired(Workspace& workspace, QWidget* parent);

} // namespace wayglass
