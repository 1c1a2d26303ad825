#include "core/networks/gmdh/gmdh_model.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace plab {
namespace {

int depthOf(const PolynomialNetwork& network) {
    return network.nodes.back().layer + 1;
}

/// `firstNode` is the number of nodes that earlier outputs have.
Unit unitOfSignal(const PolynomialNetwork& network, Index signal, Index firstNode) {
    return signal < network.inputCount ? Unit::input(signal)
                                       : Unit::node(firstNode + signal - network.inputCount);
}

}  // namespace

GmdhModel::GmdhModel(std::vector<PolynomialNetwork> networks, Standardiser standardiser)
    : networks_(std::move(networks)), standardiser_(std::move(standardiser)) {}

Matrix GmdhModel::predict(const Matrix& inputs) const {
    return predictInBlocks(inputs, [&](const Matrix& block) {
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

/// A link's weight is the coefficient of its signal's linear term.
std::vector<Link> GmdhModel::links() const {
    std::vector<Link> all;
    Index first = 0;
    for (Index m = 0; m < outputCount(); ++m) {
        const PolynomialNetwork& network = networks_[m];
        for (Index k = first; const CubicNode& node : network.nodes) {
            all.push_back({unitOfSignal(network, node.u, first), Unit::node(k), node.coefficients[1]});
            if (node.v) {
                all.push_back({unitOfSignal(network, *node.v, first), Unit::node(k), node.coefficients[4]});
            }
            ++k;
        }
        first += std::ssize(network.nodes);
        all.push_back({Unit::node(first - 1), Unit::output(m)});
    }
    return all;
}

/// The terms of the last cubic, but for its constant.
OutputTerms GmdhModel::outputTerms(const Matrix& inputs, int output) const {
    const PolynomialNetwork& network = networks_[output];
    const CubicNode& node = network.nodes.back();
    const Eigen::ArrayXXd values = network.signalValues(standardiser_.apply(inputs));
    Index first = 0;
    for (int m = 0; m < output; ++m) {
        first += std::ssize(networks_[m].nodes);
    }
    OutputTerms made{.termsCaption = {"Each term", "of the last cubic"},
                     .terms = Matrix(node.coefficients.size() - 1, inputs.cols()),
                     .outputCaption = {"The output", "their sum, plus the constant"}};
    for (Index term = 1; term < node.coefficients.size(); ++term) {
        const auto [i, j] = cubicTerms.at(term);
        made.terms.row(term - 1) =
            node.coefficients[term] * values.col(node.u).pow(i) * values.col(node.v.value_or(0)).pow(j);
        made.sources.push_back(unitOfSignal(network, i >= j ? node.u : *node.v, first));
        made.weights.push_back(node.coefficients[term]);
    }
    return made;
}

Parameters GmdhModel::parameters() const {
    std::vector<Parameters> outputs;
    for (const PolynomialNetwork& network : networks_) {
        std::vector<Parameters> nodes;
        for (const CubicNode& node : network.nodes) {
            std::vector signals{static_cast<double>(node.u)};
            if (node.v) {
                signals.push_back(static_cast<double>(*node.v));
            }
            nodes.push_back({{"signals", signals},
                             {"coefficients", toList(node.coefficients)},
                             {"mean", node.mean},
                             {"scale", node.deviation}});
        }
        outputs.push_back({{"nodes", nodes}});
    }
    return withScaling(standardiser_, {{"outputs", outputs}});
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
