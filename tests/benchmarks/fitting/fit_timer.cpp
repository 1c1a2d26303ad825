// Times one network for classifiers.py: its fit from the raw samples, and its answers at the scored points.
//
//     plab_fit_timer SOURCE SAMPLES NETWORKS [FOLDER]
//
// It prints the least seconds of a few tries. With a folder, it first writes the samples, their labels and
// the points there, as the doubles that the peer is to read.
#include <fmt/format.h>

#include <QCoreApplication>
#include <chrono>

#include "core/base/machine.h"
#include "core/io/documents/assignments.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "core/runs/scene.h"

namespace plab {
namespace {

void writeNumbers(const std::string& path, const Matrix& numbers) {
    writeFile(path, {reinterpret_cast<const char*>(numbers.data()), sizeof(double) * numbers.size()});
}

double secondsToFitAndAnswer(const Experiment& experiment, const TrainingSet& drawn, const Matrix& points) {
    Matrix samples = drawn.inputs;
    const auto start = std::chrono::steady_clock::now();
    const auto data = std::make_shared<SharedData>(
        dataSpec(experiment),
        [&](const DataSpec&, const ProgressCallback&) { return drawn.withInputs(std::move(samples)); });
    std::vector<TrainedNetworkPtr> trained(experiment.networks.size());
    trainWithMembers(experiment, static_cast<int>(trained.size()) - 1, trained, [&](int network) {
        return TrainingRun(trainingSpec(experiment, network), data).trainedAt(lastTick);
    });
    trained.back()->snapshot.model->predict(points);
    const auto end = std::chrono::steady_clock::now();
    // A recalibration has also drawn its held-out samples, which the peer is given.
    if (const std::optional<WorldSpec>& heldOut = trained.back()->spec.heldOut) {
        worldSamples(*heldOut, Purpose::HeldOut, HeldOutFor::Calibration);
    }
    return std::chrono::duration<double>((end - start) - (std::chrono::steady_clock::now() - end)).count();
}

void timeNetwork(const std::vector<std::string>& arguments) {
    const Experiment experiment =
        withAssignments(loadSource(arguments.at(1)),
                        {{"training.samples", arguments.at(2)}, {"networks", arguments.at(3)}})
            .experiment;
    const TrainingSet drawn = drawTrainingSet(dataSpec(experiment));
    const Matrix points = truthOf(experiment)->points().inputs;
    if (arguments.size() > 4) {
        writeNumbers(arguments[4] + "/samples", drawn.inputs);
        writeNumbers(arguments[4] + "/labels", toPoints({drawn.labels.begin(), drawn.labels.end()}));
        writeNumbers(arguments[4] + "/points", points);
    }
    constexpr double enoughSeconds = 0.1;
    double least = std::numeric_limits<double>::infinity();
    for (double total = 0; total < enoughSeconds;) {
        const double seconds = secondsToFitAndAnswer(experiment, drawn, points);
        least = std::min(least, seconds);
        total += seconds;
    }
    fmt::print("{}\n", least);
}

}  // namespace
}  // namespace plab

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    plab::prepareHeap();
    try {
        plab::timeNetwork({argv, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
