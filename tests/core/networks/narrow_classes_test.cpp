#include <fmt/format.h>

#include "core/edits/table_edits.h"
#include "core/io/documents/json/document_json.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// What is fitted to a class is no wider than its rows.
class NarrowClassesTest : public QObject {
    Q_OBJECT

private slots:
    void aClassOnALineIsToldFromACloudAroundIt() {
        const Matrix noise =
            drawTrainingSet(dataSpec(example("two-sensors", {"training.samples=600"}))).inputs;
        for (const char* kind : {"gaussian", "mixture"}) {
            std::string text = "u,v,class\n";
            for (Index n = 0; n < noise.cols(); ++n) {
                text += n % 2 == 0 ? fmt::format("{},{},line\n", noise(0, n), 3 * noise(0, n))
                                   : fmt::format("{},{},cloud\n", noise(0, n), 3 * noise(1, n));
            }
            const DocumentContents contents =
                fromJson({{"table", {{"text", text}}}, {"networks", {{{"kind", kind}}}}});
            CHECK_BELOW(valueOf(scoresOf(contents.experiment).networks[0].error), 0.01);
        }
    }

    void fittedBumpsKeepTheirWidth() {
        Experiment known = experimentOf({{{Gaussian{-10, 0.5}}, {Gaussian{10, 0.5}}}, {{Gaussian{0, 1}}}});
        known.training.samples = 2000;
        const TrainingSet data = drawTrainingSet(dataSpec(known));
        std::string text = "u,class\n";
        for (Index n = 0; n < data.size(); ++n) {
            text += fmt::format("{:.2f},{}\n", data.inputs(0, n), static_cast<int>(data.labels[n]));
        }
        Experiment fitted = fromJson({{"table", {{"text", text}}}}).experiment;
        fitLikelihoods(fitted);
        QCOMPARE(ownProblem(fitted).likelihoods[0].size(), 2);
        for (const Component& bump : ownProblem(fitted).likelihoods[0]) {
            CHECK_NEAR(placement(bump.shape).width, 0.5, 0.05);
        }
    }
};

PLAB_SUITE(NarrowClassesTest)

}  // namespace plab::testing

#include "narrow_classes_test.moc"
