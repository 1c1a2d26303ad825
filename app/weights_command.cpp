#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/reports/weights.h"

namespace plab {
namespace {

void printWeights(const Arguments& arguments) {
    const DocumentContents contents = arguments.contents();
    const std::vector<NetworkSpec>& networks = contents.experiment.networks;
    if (networks.empty()) {
        throw InputError("The document has no networks");
    }
    const std::string name = arguments.has("network") ? arguments.text("network")
                                                      : networks[chosenNetwork(contents).value_or(0)].name;
    const std::optional<int> network = findNamed(networks, name);
    if (!network) {
        throw InputError("--network", inQuotes(name), "one of " + joined(namesOf(networks)));
    }
    print(weightsJson(trainedScene(contents.experiment), *network));
}

}  // namespace

Command weightsCommand() {
    return {.name = "weights",
            .operand = "SOURCE",
            .summary = "Trains the networks and prints the parameters of one as JSON.",
            .options = withSourceOptions(
                {{"network", "The default is view.network, or else the first that is shown.", "NAME"}}),
            .run = printWeights};
}

}  // namespace plab
