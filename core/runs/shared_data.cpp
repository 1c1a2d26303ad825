#include "core/runs/shared_data.h"

#include "core/experiment/table_split.h"

namespace plab {

Truth makeTruth(const TruthSpec& spec, const Checkpoint& checkpoint) {
    checkpoint(0);
    if (spec.source.rows) {
        return {heldOutPoints(spec), spec.source.outputSets};
    }
    std::vector<ClassSpec> classes;
    for (const std::vector<Component>& likelihood : spec.source.likelihoods) {
        classes.push_back({"", spec.priors[classes.size()], likelihood});
    }
    return Truth(std::move(classes), spec.source.outputSets);
}

}  // namespace plab
