#include "widgets/panels/selectors.h"

#include <numbers>

namespace wayglass {

Selector placeSelector(LatLon position, Kind kind) {
    constexpr int corners = 16;
    std::vector<LatLon> ring;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        ring.push_back(
            LocalPlane(position).toLatLon(Point{std::cos(angle), std::sin(angle)} * (kind == Kind::Tracks ? 100 : 5)));
    }
    return [ring](Focus& focus) { focus.area = focus.area == ring ? std::vector<LatLon>() : ring; };
}

Selector personSelector(const QString& id) {
    return [id](Focus& focus) { focus.people = focus.people == QStringList{id} ? QStringList() : QStringList{id}; };
}

} // namespace wayglass
