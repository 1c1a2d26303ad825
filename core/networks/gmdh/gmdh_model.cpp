#include "core/networks/gmdh/gmdh_model.h"

#include <fmt/core.h>

#include "core/base/text.h"

namespace plab {
namespace {

int depthOf(const PolynomialNetwork& network) {
    return network.nodes.back().layer + 1;
}

}  // namespace

GmdhModel::GmdhModel(std::vector<PolynomialNetwork> networks, Standardiser standardiser)
    : networks_(std::move(networks)), standardiser_(std::move(standardiser)) {}

Matrix GmdhModel::predict(const Matrix& inputs) const {
    return predictInBlocks(inputs, outputCount(), [&](const Matrix& block) {
        const Matrix standard = standardiser_.apply(block);
        Matrix outputs(outputCount(), block.cols());
        for (Index m = 0; m < outputCount(); ++m) {
            const PolynomialNetwork& network = networks_[m];
            outputs.row(m) = network.estimate(network.signalValues(standard), std::ssize(network.nodes) - 1);
        }
        return outputs;
    });
}

Anatomy GmdhModel::anatomy(const Matrix& inputs) const {
    Anatomy parts{.caption = "each cubic node's estimate, darker in later layers",
                  .responses = Matrix(0, inputs.cols())};
    const Matrix standard = standardiser_.apply(inputs);
    for (Index m = 0; m < outputCount(); ++m) {
        const PolynomialNetwork& network = networks_[m];
        const Eigen::ArrayXXd values = network.signalValues(standard);
        for (Index k = 0; k < std::ssize(network.nodes); ++k) {
            parts.responses.conservativeResize(parts.responses.rows() + 1, Eigen::NoChange);
            parts.responses.bottomRows(1) = network.estimate(values, k).transpose();
            parts.layers.push_back(std::max(0, network.nodes[k].layer));
            parts.outputs.push_back(static_cast<int>(m));
        }
    }
    return parts;
}

Index GmdhModel::parameterCount() const {
    Index count = 0;
    for (const PolynomialNetwork& network : networks_) {
        count += network.coefficientCount(network.nodes.back());
    }
    return count;
}

std::string GmdhModel::topology() const {
    const auto [shallowest, deepest] = std::ranges::minmax_element(networks_, {}, depthOf);
    Index nodes = 0;
    for (const PolynomialNetwork& network : networks_) {
        nodes += depthOf(network) > 0 ? std::ssize(network.nodes) : 0;
    }
    const std::string from =
        depthOf(*shallowest) < depthOf(*deepest) ? fmt::format("{} to ", depthOf(*shallowest)) : "";
    return fmt::format("{}{}, {}", from, countText(depthOf(*deepest), "layer"), countText(nodes, "node"));
}

}  // namespace plab
