#pragma once

class QDialog;
class QWidget;

namespace wayglass {

class Workspace;

// A tab that changes the project closes the dialog.

QWidget* makeRulesTab(Workspace& workspace, QDialog& dialog);
QWidget* makeRostersTab(Workspace& workspace, QDialog& dialog);
QWidget* makePassphraseTab(Workspace& workspace, QDialog& dialog);
QWidget* makeErasureTab(Workspace& workspace, QDialog& dialog);

} // namespace wayglass
