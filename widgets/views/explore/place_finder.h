#pragma once

#include <QLineEdit>

namespace wayglass {

class Geocoder;
class ViewPanel;
class Workspace;

/// Moves a map to a name: one that the map knows, or else one that the user's geocoder does.
class PlaceFinder : public QLineEdit {
public:
    PlaceFinder(Workspace& workspace, ViewPanel& map);

private:
    void find();

    Workspace& m_workspace;
    ViewPanel& m_map;
    Geocoder* m_geocoder = nullptr;
};

} // namespace wayglass
