#include "core/io/text/json.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace plab::testing {

class WeightsCommandTest : public QObject {
    Q_OBJECT

    static Array arrayOf(const Json& list) { return toPoints(list.get<std::vector<double>>()).transpose(); }

private slots:
    void anMlpsWeightsGiveItsOutputs() {
        const QStringList source{
            "two-inputs-three-class", "--set",
            R"(networks=[{"hidden": [4, 3], "activation": "tanh", "cost": "normalized-likelihood"}])",
            "--set", "training.samples=200"};
        const Json weights =
            parseJson(runProgram(QStringList{"weights", "--network", "MLP"} + source).out.toStdString());
        QVERIFY(weights["kind"] == "mlp" && weights["layers"][1]["activation"] == "tanh" &&
                weights["layers"][2]["activation"] == "softmax");
        Array values = (0.5 - arrayOf(weights["input_mean"])) / arrayOf(weights["input_scale"]);
        for (const Json& layer : weights["layers"]) {
            Array sums = arrayOf(layer["biases"]);
            for (Index node = 0; node < sums.size(); ++node) {
                sums[node] += (arrayOf(layer["weights"][node]) * values).sum();
            }
            values =
                layer["activation"] == "tanh" ? Array(sums.tanh()) : Array(sums.exp() / sums.exp().sum());
        }
        CHECK_NEAR(runProgram(QStringList{"predict", "--grid=0.5:0.5:1"} + source)
                       .lines()[1]
                       .split(',')
                       .back()
                       .toDouble(),
                   values[2], 1e-12);
    }

    void everyKindHasItsParameters() {
        for (const auto& [kind, key] : {std::pair("rbf", "centres"),
                                        {"gmdh", "outputs"},
                                        {"gaussian", "classes"},
                                        {"mixture", "classes"},
                                        {"parzen", "classes"},
                                        {"knn", "k"},
                                        {"logistic", "layers"}}) {
            const Json weights =
                parseJson(runProgram({"weights", "pair", "--set", "training.samples=50", "--set",
                                      QString(R"(networks=[{"kind": "%1"}])").arg(kind)})
                              .out.toStdString());
            QVERIFY2(weights["kind"] == kind && !weights[key].empty(), kind);
        }
    }

    void anUnknownNetworkIsRefused() {
        const Outcome outcome = runProgram({"weights", "pair", "--network", "mlp"});
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.err, "one of MLP, RBF, GMDH");
    }
};

PLAB_SUITE(WeightsCommandTest)

}  // namespace plab::testing

#include "weights_command_test.moc"
