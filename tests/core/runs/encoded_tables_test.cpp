#include "core/edits/edits.h"
#include "core/edits/table_edits.h"
#include "core/experiment/source/table_split.h"
#include "core/io/documents/json/document_json.h"
#include "core/networks/input_encoding.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace plab::testing {

class EncodedTablesTest : public QObject {
    Q_OBJECT

    /// The soil decides the class, and `u` has gaps.
    static std::string soils() {
        std::string text = "u,soil,v,wet,class\n";
        for (int i = 0; i < 120; ++i) {
            text += fmt::format("{},{},{}.5,{},{}\n", i % 10 == 0 ? "" : std::to_string(i % 7),
                                std::array{"clay", "sand", "peat"}[i % 3], i % 11, i % 5 < 2 ? "yes" : "no",
                                i % 3 == 0 ? "a" : "b");
        }
        return text;
    }

    static DocumentContents documentOn(const std::string& table, const std::string& fields) {
        Json document{{"version", 2}, {"table", {{"file", "t.csv"}, {"text", table}}}};
        document.merge_patch(parseJson(fields));
        return fromJson(document);
    }

private slots:
    void theEncodingComesFromTheTrainingRowsAlone() {
        Matrix training(3, 4);
        training << 1, 2, 9, gap, 0, 0, 0, 1, 0, 1, 2, 2;
        const InputEncoding encoding({{"u"}, {"pair", {"a", "b"}}, {"four", {"p", "q", "r", "s"}}}, {},
                                     training);
        QCOMPARE(toList(encoding.apply(Eigen::Vector3d(gap, 1, 1))), (std::vector<double>{2, 1, 0, 1, 0}));
        QCOMPARE(toList(encoding.apply(Eigen::Vector3d(5, gap, 3))),
                 (std::vector<double>{5, 0.25, 0.25, 0.25, 0.5}));
        CHECK_CONTAINS(encoding.unseenNote().c_str(), "\"s\" in four");
    }

    void everyKindLearnsFromACategoryAndDrawsEveryPlot() {
        for (const char* inputs :
             {R"(["u", "soil", "v"])", R"(["soil"])", R"(["soil", "wet"])", R"(["u", "soil"])"}) {
            DocumentContents contents =
                documentOn(soils(), std::string(R"({"table": {"inputs": )") + inputs +
                                        R"(}, "networks": [], "view": {"targets": true}})");
            for (const Family& family : families()) {
                // A document holds eight networks. Naive Bayes is a Gaussian too, and logistic regression is
                // linear.
                if (isBuiltIn(family) && family.kind != "naive-bayes" && family.kind != "linear") {
                    addNetworkOf(contents.experiment, family);
                }
            }
            const Scene scene = finishedScene(contents.experiment, true);
            for (const Scores& scores : scoreScene(scene, TrainingSetScores::Include).networks) {
                CHECK_BELOW(valueOf(scores.error), 0.1);
            }
            for (const PlotInfo& plot : plotCatalogue()) {
                for (const Panel& panel : figureOf(plot.id, scene).panels) {
                    QVERIFY2(std::isfinite(panel.x.range.length() + panel.y.range.length()),
                             panel.id.c_str());
                }
            }
            QVERIFY(parseDocument(documentText(contents)) == contents);
        }
    }

    void aNetworkSeesACategoryAsOneColumn() {
        const SceneScores scores = scoresOf(
            documentOn(
                soils(),
                R"({"networks": [{"kind": "logistic", "inputs": [1]}, {"kind": "logistic", "inputs": [0, 2]}]})")
                .experiment);
        QCOMPARE(scores.networks[0].error, 0);
        CHECK_BELOW(0.2, valueOf(scores.networks[1].error));
    }

    void predictTakesLevelsAndFillsGaps() {
        const Scratch files;
        const Outcome outcome = runProgram(
            {"predict", files.put("t.csv", soils()), "--set", R"(networks=[{"kind": "logistic"}])", "--at",
             files.put("p.csv", "soil,u,v,wet\nclay,,1,yes\nsand,2,1,no\nchalk,2,1,no\n")});
        QCOMPARE(outcome.lines().size(), 4);
        QVERIFY(outcome.lines()[1].startsWith(",clay,1,yes,0.9") &&
                outcome.lines()[2].startsWith("2,sand,1,no,0.0") &&
                outcome.lines()[3].startsWith("2,chalk,1,no,0."));
        CHECK_CONTAINS(outcome.err, "\"chalk\" in soil");
        CHECK_CONTAINS(runProgram({"run", files.path("t.csv")}).err,
                       "Label: class. Inputs: u, soil, v, wet.");
    }

    void aVersion1DocumentKeepsItsColumnsAndRowsThroughASave() {
        const DocumentContents old = documentOn(soils(), R"({"version": 1})");
        QCOMPARE(ownTable(old.experiment).data->inputNames, (std::vector<std::string>{"u", "v"}));
        QCOMPARE(ownTable(old.experiment).data->incompleteRows, 12);
        QVERIFY(parseDocument(documentText(old)) == old);
    }

    void givenOutputsAreScoredAsTheyStand() {
        const std::string table = "truth,p\n0,0.2\n0,0.6\n1,0.9\n1,1.1\n0,\n";
        const DocumentContents contents = documentOn(
            table, R"({"table": {"held_out": 1}, "networks": [{"kind": "given", "columns": {"1": "p"}}]})");
        const Scores scores = scoresOf(contents.experiment).networks[0];
        CHECK_NEAR(valueOf(scores.error), 0.25, 1e-12);
        CHECK_NEAR(valueOf(scores.logLoss), -std::log(0.8 * 0.4 * 0.9) / 4, 1e-6);
        CHECK_NEAR(valueOf(scores.priorDivergence), 0.5 * std::log(0.5 / 0.3) + 0.5 * std::log(0.5 / 0.7),
                   1e-12);
        CHECK_CONTAINS(ownTable(contents.experiment).data->notes.back().c_str(), "1 value outside 0 to 1");
        QVERIFY(parseDocument(documentText(contents)) == contents);
        const Scene scene = finishedScene(contents.experiment, true);
        for (const PlotInfo& plot : plotCatalogue()) {
            QVERIFY2(!figureOf(plot.id, scene).panels.empty(), plot.id.c_str());
        }

        // A model that was trained on two to one is corrected to the table's one to one.
        const Experiment corrected =
            withAssignments(contents, {{"training.priors", "[2, 1]"}, {"decision.priors", "world"}})
                .experiment;
        CHECK_NEAR(finishedScene(corrected).networks[0].predictor()(toPoints({0.2}))(1), 0.4 / (0.4 + 0.8),
                   1e-9);
        CHECK_CONTAINS(errorFrom([&] {
                           withAssignments(contents, {{"networks", "[{}]"}});
                       }),
                       "table.held_out is 1");
        CHECK_CONTAINS(errorFrom([&] {
                           withAssignments(contents, {{"networks.0.columns", R"({"2": "p"})"}});
                       }),
                       "one of 0, 1");
    }

    void aTrainedNetworkNeverSeesGivenOutputs() {
        std::string table = "u,p_b,class\n";
        for (int i = 0; i < 60; ++i) {
            table += fmt::format("{}.5,{},{}\n", i % 7, i % 2 == 0 ? 0.1 : 0.9, i % 2 == 0 ? "a" : "b");
        }
        const SceneScores scores = scoresOf(
            documentOn(table,
                       R"({"networks": [{"kind": "given", "columns": {"b": "p_b"}}, {"kind": "logistic"}]})")
                .experiment);
        QCOMPARE(scores.networks[0].error, 0);
        CHECK_BELOW(0.3, valueOf(scores.networks[1].error));
    }

    void aTemperatureIsFittedOnOtherRowsThanScoreIt() {
        const TruthSpec truth =
            truthSpec(documentOn(soils(), R"({"decision": {"fit_temperature": true}})").experiment);
        const std::vector<int> scored = heldOutRows(truth).lines;
        const std::vector<int> fitted = heldOutRows(truth, HeldOutFor::Calibration).lines;
        QVERIFY(scored.size() == 18 && fitted.size() == 18 &&
                std::ranges::find_first_of(scored, fitted) == scored.end());

        // The scored rows are all right, and would ask for the lowest temperature. Of the others, half are
        // wrong.
        const DocumentContents contents = documentOn(
            "truth,p\n0,0.2\n0,0.2\n0,0.2\n0,0.8\n1,0.8\n1,0.8\n1,0.8\n1,0.2\n",
            R"({"table": {"held_out": 1}, "decision": {"fit_temperature": true}, "networks": [{"kind": "given", "columns": {"1": "p"}}]})");
        CHECK_BELOW(10,
                    finishedScene(contents.experiment).networks[0].correction.parameters().at("temperature"));
    }
};

PLAB_SUITE(EncodedTablesTest)

}  // namespace plab::testing

#include "encoded_tables_test.moc"
