#include "core/analysis/activity/activity.h"
#include "core/analysis/analysis.h"
#include "core/analysis/behaviour/behaviour.h"
#include "core/analysis/link/link.h"
#include "core/analysis/next_place/next_place.h"
#include "core/analysis/routes/routes.h"
#include "core/analysis/stays/stays.h"
#include "core/analysis/ties/ties.h"
#include "core/analysis/traits/traits.h"
#include "core/analysis/travel_mode/travel_mode.h"

namespace wayglass {

const std::vector<Analysis>& allAnalyses() {
    static const std::vector<Analysis> analyses{
        declareStays(),     declareRoutes(),     declareTies(),     declareLink(),   declareBehaviour(),
        declareNextPlace(), declareTravelMode(), declareActivity(), declareTraits(),
    };
    return analyses;
}

} // namespace wayglass
