#include "core/runs/shared_data.h"

#include "core/experiment/source/table_split.h"

namespace plab {

Truth makeTruth(const TruthSpec& spec, const ProgressCallback& onProgress) {
    onProgress(0);
    const auto* known = std::get_if<KnownProblem>(&spec.data.source);
    return known != nullptr ? Truth(Problem(*known, spec.priors), spec.data.outputSets, onProgress)
                            : Truth(heldOutPoints(spec), spec.data.outputSets);
}

}  // namespace plab
