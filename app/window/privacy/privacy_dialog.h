#pragma once

class QDialog;
class QWidget;

namespace wayglass {

class Workspace;

/// The project's rules, its passphrase, erasure and the access log, under four tabs.
QDialog* makePrivacyDialog(Workspace& workspace, QWidget* parent);

} // namespace wayglass
