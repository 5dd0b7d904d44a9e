#pragma once

#include <QDialog>

namespace wayglass {

/// Turns online tiles and the geocoder on and off. When it is accepted, the choice has been saved.
QDialog* makeOnlineMapDialog(QWidget* parent);

} // namespace wayglass
