#pragma once

#include "core/networks/combination/combination_options.h"
#include "core/networks/gmdh/gmdh_options.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/rbf/rbf_options.h"

namespace plab {

using NetworkOptions = std::variant<MlpOptions, RbfOptions, GmdhOptions, CombinationOptions>;

/// A kind of network, as documents and forms know it.
struct Family {
    std::string kind;
    std::string label;
    std::string description;
    NetworkOptions defaults;
    Settings<NetworkOptions> settings;
    bool usesSeed;  ///< Whether its training draws random numbers
};

/// In the order of NetworkOptions' alternatives.
const std::vector<Family>& families();
const Family& familyOf(const NetworkOptions& options);

/// Sets the nodes of an RBF, or of every hidden layer of an MLP. A GMDH sizes itself.
void resizeNetwork(NetworkOptions& options, int nodes);

}  // namespace plab
