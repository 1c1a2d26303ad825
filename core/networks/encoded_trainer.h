#pragma once

#include "core/networks/input_encoding.h"
#include "core/networks/trainer.h"

#include <functional>

namespace plab {

/// A trainer that `make` builds on what a network sees of the data: some of the inputs, with categories
/// encoded and gaps filled. Its models take the experiment's own inputs. The first two arguments are as for
/// an InputEncoding.
std::unique_ptr<Trainer> onEncodedInputs(std::vector<InputColumn> columns, const std::vector<int>& seen,
                                         const TrainingSet& data,
                                         const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make);

/// The same on the inputs and their squares.
std::unique_ptr<Trainer> onInputsAndSquares(
    const TrainingSet& data, const std::function<std::unique_ptr<Trainer>(TrainingSetPtr)>& make);

}  // namespace plab
