#include "core/analysis/analysis.h"
#include "core/analysis/routes/routes.h"
#include "core/analysis/stays/stays.h"
#include "core/analysis/ties/ties.h"

namespace wayglass {

const std::vector<Analysis>& allAnalyses() {
    static const std::vector<Analysis> analyses{
        declareStays(),
        declareRoutes(),
        declareTies(),
    };
    return analyses;
}

} // namespace wayglass
