#include "core/networks/families.h"

namespace plab {
namespace {

template <class Options>
Family describeFamily(const char* kind, const char* label, const char* description, bool usesSeed) {
    return {kind,
            label,
            description,
            Options{},
            liftSettings<NetworkOptions>(Options::settings(),
                                         [](auto& any) -> auto& { return std::get<Options>(any); }),
            usesSeed};
}

}  // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> all{
        describeFamily<MlpOptions>("mlp", "MLP", "Multilayer perceptron", true),
        describeFamily<RbfOptions>("rbf", "RBF", "Radial basis function network", false),
        describeFamily<GmdhOptions>("gmdh", "GMDH", "Polynomial network", false),
        describeFamily<CombinationOptions>("combination", "Combination", "Several networks' outputs as one",
                                           false),
    };
    return all;
}

void resizeNetwork(NetworkOptions& options, int nodes) {
    if (auto* mlp = std::get_if<MlpOptions>(&options)) {
        mlp->hidden.assign(std::max<std::size_t>(1, mlp->hidden.size()), nodes);
    } else if (auto* rbf = std::get_if<RbfOptions>(&options)) {
        rbf->nodes = nodes;
    }
}

const Family& familyOf(const NetworkOptions& options) {
    return families()[options.index()];
}

}  // namespace plab
