#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// Path by path. A person's code is their position among the selected.
inline const struct CubeVertices : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    IntegerField path{this, "path"};
    IntegerField isStay{this, "stay"};
    TimeField time{this, "time"};
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
} cubeVertices{"cube", Grain::PerPerson};

/// The selected people's stays and ways, with tracks thinned. Throws UsageError for more than ten people.
std::vector<Table> cubeNumbers(const ViewInput& input);

} // namespace wayglass
