#pragma once

#include "core/base/setting.h"
#include "core/document/setup.h"

namespace plab {

/// The name of the control that draws another training set. It is a button, and has no setting.
inline constexpr const char* newDataControl = "new-data";
/// The name of the control that adds a script or a file of outputs.
inline constexpr const char* ownModelControl = "own-model";

/// Every setting that a step can offer. Each one's key is its whole path, as for `--set`, and its label says
/// whose it is. They hold for experiments with the same classes, components and networks.
Settings<Setup> controlsOf(const Experiment& experiment);

/// Whether a step can offer the control with this path.
bool isOffered(const std::string& path, const Settings<Setup>& offered);

/// The heading that a control is listed under.
std::string controlGroup(const std::string& path);

/// A class's proportion of the priors.
Setting<Experiment> priorSetting(int index);

}  // namespace plab
