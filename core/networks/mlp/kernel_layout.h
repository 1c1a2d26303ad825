#pragma once

#include "core/kernels/mlp_layout.h"
#include "core/networks/mlp/mlp_shape.h"

namespace plab {

inline kernels::MlpLayout kernelLayout(const MlpShape& shape) {
    kernels::MlpLayout layout{{static_cast<std::size_t>(shape.layers.front().inputs)},
                              shape.activation,
                              {shape.cost, static_cast<float>(shape.power)}};
    for (const MlpLayer& layer : shape.layers) {
        layout.sizes.push_back(layer.nodes);
    }
    return layout;
}

}  // namespace plab
