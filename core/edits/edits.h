#pragma once

#include "core/edits/component_edits.h"
#include "core/experiment/experiment.h"

// Edits that touch more than one field. Each keeps the rest of the experiment consistent.
namespace plab {

/// Adds a class to the right of the others, with an equal proportion of the priors.
void addClass(Experiment& experiment);
void removeClass(Experiment& experiment, int index);
void renameClass(Experiment& experiment, int index, const std::string& name);

double priorProportion(const Experiment& experiment, int index);
/// Gives a class this proportion of the priors. The others keep their proportions.
void setPriorProportion(Experiment& experiment, int index, double proportion);
/// Gives a component this proportion of its mixture. The others keep their proportions.
void setWeightProportion(Mixture& mixture, int component, double proportion);

void setLoss(Experiment& experiment, int trueClass, int decided, double loss);

/// Does as `setLoss`. A threshold on the largest output becomes the cost of rejecting that it stood for
/// (Chow's rule).
void setLossAndRejectByIt(Experiment& experiment, int trueClass, int decided, double loss);

/// Adds an output for a pair of classes.
void addOutput(Experiment& experiment);
/// Adds a class to an output's set, or takes it out. A name that lists the set follows.
void toggleMember(Experiment& experiment, int output, int member);

/// Adds a network under `name`, or under that name with a number if it is taken.
void addNetwork(Experiment& experiment, const std::string& name, const NetworkOptions& options);
/// Adds a network with the family's defaults. A combination starts with every network that is not derived
/// from others, and any other wrapper with the first.
/// A wrapper of one network is made of the `preferred` one, if it can be.
void addNetworkOf(Experiment& experiment, const Family& family, const std::string& preferred = {});
/// Gives the outputs in a file a network, unless one has them already.
void addOutputsFile(Experiment& experiment, const std::string& path, const std::string& name);
/// Gives the script a network, unless it has one.
void addScript(Experiment& experiment, const std::string& path, const std::string& name);

/// What a network sees with one input added or taken away. Empty stands for all, so from there it starts
/// anew.
std::vector<int> toggledInput(std::vector<int> seen, int input, int inputs);
/// It leaves the wrappers that it was in, and one that is left empty goes too.
void removeNetwork(Experiment& experiment, int index);
void renameNetwork(Experiment& experiment, int index, const std::string& name);

}  // namespace plab
