#include <QRegularExpression>

#include <set>

#include "core/edits/table_edits.h"
#include "core/experiment/source/source.h"
#include "core/experiment/source/table_split.h"
#include "core/io/documents/json/document_json.h"
#include "core/io/reports/figure_csv.h"
#include "core/io/reports/figure_sets.h"
#include "core/lessons/steps.h"
#include "core/live/batches.h"
#include "core/plots/assembly.h"
#include "core/plots/catalogue.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class TableExperimentsTest : public QObject {
    Q_OBJECT

    static Experiment changed(const Experiment& experiment, const std::vector<Assignment>& changes) {
        return withAssignments({{experiment}}, changes).experiment;
    }

private slots:
    void theSplitIsStratifiedAndSharesNoRow() {
        const Scratch files;
        const Experiment experiment =
            loadSource(files.put("a.csv", sampledCsv("rare-class", 1000)).toStdString()).experiment;
        const LabelledRows held = heldOutRows(truthSpec(experiment));
        const TrainingSet training = drawTrainingSet(dataSpec(experiment));
        for (const int c : {0, 1}) {
            CHECK_NEAR(held.counts[c], 0.3 * ownTable(experiment).data->rows->counts[c], 0.5);
        }
        std::set<double> all(held.inputs.data(), held.inputs.data() + held.size());
        all.insert(training.inputs.data(), training.inputs.data() + training.size());
        QCOMPARE(held.size() + training.size(), 1000);
        QCOMPARE(all.size(), 1000U);
        QVERIFY(heldOutRows(truthSpec(changed(experiment, {{"seed", "2"}}))).lines != held.lines);
    }

    void scoresAreCountsOverHeldOutRows() {
        const Scene scene =
            finishedScene(example("crabs", {"decision.reject_below=0.9", "decision.loss=[[0,1],[5,0]]"}));
        const LabelledRows held = heldOutRows(truthSpec(scene.experiment));
        const Matrix outputs = scene.networks[0].predictor()(held.inputs);
        double risk = 0;
        double rejected = 0;
        for (Index n = 0; n < held.size(); ++n) {
            const int decided = 5 * outputs(1, n) > outputs(0, n) ? 1 : 0;
            risk += scene.experiment.decision.loss[held.labels[n]][decided] / 60;
            rejected += outputs.col(n).maxCoeff() < 0.9 ? 1.0 / 60 : 0;
        }
        const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
        CHECK_NEAR(valueOf(scores.networks[0].risk), risk, 1e-12);
        CHECK_NEAR(valueOf(scores.networks[0].rejectRate), rejected, 1e-12);
        QVERIFY(!scores.networks[0].posteriorRms && !scores.networks[0].posteriorRmsTails &&
                scores.bayes == Scores{});
        QVERIFY(scores.networks[0].ece && scores.networks[0].priorDivergence &&
                scores.networks[0].sumDeviation);
    }

    /// Ripley's problem, whose Bayes error is 8.9%, drawn afresh for each seed.
    void defaultsDoNotOverfitASmallTable() {
        const Scratch files;
        files.put("test.csv", sampledCsv("two-inputs-ripley", 4000, 100));
        std::vector<std::vector<double>> errors(2);
        for (int seed = 1; seed <= 9; ++seed) {
            files.put("a.csv", sampledCsv("two-inputs-ripley", 250, seed));
            const SceneScores scores =
                scoresOf(parseDocument(R"({"table": {"file": "a.csv", "test_file": "test.csv"}})",
                                       {.folder = files.at("")})
                             .experiment);
            errors[0].push_back(valueOf(scores.networks[0].error));
            errors[1].push_back(valueOf(scores.networks[1].error));
        }
        CHECK_BELOW(median(errors[0]), 0.105);
        CHECK_BELOW(median(errors[1]), 0.11);
    }

    void priorsAreCorrectedAfterBalancedTraining() {
        const Scratch files;
        const Experiment balanced =
            withAssignments(loadSource(files.put("a.csv", sampledCsv("rare-class", 8000)).toStdString()),
                            {{"training.priors", "[1,1]"}})
                .experiment;
        QCOMPARE(dataSpec(balanced).counts[0], dataSpec(balanced).counts[1]);
        const double raw = valueOf(scoresOf(balanced).networks[0].logLoss);
        for (const char* priors : {"world", "estimated"}) {
            CHECK_BELOW(
                valueOf(scoresOf(changed(balanced, {{"decision.priors", priors}})).networks[0].logLoss),
                0.7 * raw);
        }
        CHECK_NEAR(truthOf(changed(balanced, {{"table.priors", "[1,3]"}}))->priors[1], 0.75, 1e-12);
    }

    void everyPlotIsBuiltWithOneTwoOrManyInputs() {
        for (const char* inputs : {R"(["RW"])", R"(["RW","CL"])", "null"}) {
            const Experiment experiment = example("crabs", {std::string("table.inputs=") + inputs,
                                                            "draws.count=3", "decision.reject_below=0.8"});
            Scene scene = finishedScene(experiment, true);
            scene.spread = computeSpread(experiment, {}, 2);
            for (const PlotInfo& plot : plotCatalogue()) {
                const QString csv = QString::fromStdString(figureCsv(figureOf(plot.id, scene)));
                QVERIFY2(!csv.contains(",true") && !csv.contains(",Bayes"), plot.id.c_str());
                QVERIFY2(needsMore(plot) || (csv.count('\n') > 1) == (!plot.needsTruth && !plot.needsSweep),
                         plot.id.c_str());
            }
            QVERIFY(!scoreScene(scene, TrainingSetScores::Skip).networks[0].biasSquared);
        }
    }

    void mapsHoldTheOtherInputsAtTheirMedians() {
        const DocumentContents contents = parseDocument(
            R"({"table": {"text": "a,b,c,class\n1,10,5,x\n2,20,6,x\n9,90,7,y\n4,30,100,y\n"}, "view": {"pair": [1, 0]}})");
        QVERIFY(inputSpace(contents.experiment, contents.view.plane).inputsInPlane(Eigen::Vector2d(-1, -2)) ==
                Eigen::Vector3d(-2, -1, 6.5));
        CHECK_CONTAINS(QString::fromStdString(buildFigure("map", finishedSubject(contents)).panels[0].note),
                       "medians");
    }

    void networksOnDifferentColumnsCombine() {
        const SceneScores scores = scoresOf(example(
            "crabs",
            {"table.inputs=null",
             R"(networks=[{"name":"A","kind":"mlp","inputs":[1,2]},{"name":"B","kind":"mlp","inputs":[0]},{"kind":"combination","of":["A","B"]}])"}));
        CHECK_BELOW(valueOf(scores.networks[2].error), 0.2);
        CHECK_BELOW(0.3, valueOf(scores.networks[1].error));
    }

    void tinyUnitsChangeNothing() {
        const QString csv =
            QString::fromStdString(sampledCsv("pair", 300)).remove(QRegularExpression("[^\n]*e-[^\n]*\n"));
        const auto errorWith = [](const QString& text) {
            return valueOf(scoresOf(fromJson({{"table", {{"text", text.toStdString()}}}}).experiment)
                               .networks[1]
                               .logLoss);
        };
        CHECK_NEAR(errorWith(QString(csv).replace(QRegularExpression(R"((\d),)"), "\\1e-200,")),
                   errorWith(csv), 1e-6);
    }

    void fittedLikelihoodsRecoverTheProblem() {
        for (const char* name : {"paper-two-class", "two-inputs-ripley"}) {
            Experiment fitted = fromJson({{"table", {{"text", sampledCsv(name, 6000)}}}}).experiment;
            fitLikelihoods(fitted);
            QCOMPARE(ownProblem(fitted).likelihoods[0].size(), 2U);
            CHECK_NEAR(valueOf(bayesScores(parseDocument(textOf(fitted)).experiment).error),
                       valueOf(bayesScores(example(name)).error), 0.015);
        }
    }

    void aDocumentFollowsItsTableAndNoticesChanges() {
        const Scratch files;
        DocumentContents contents =
            loadSource(files.put("data/a.csv", "u,class\n1.5,a\n2.5,a\n3.5,b\n4.5,b\n").toStdString());
        captureStep(contents, {.title = "One"});
        saveDocument(contents, files.at("d.plab"));
        CHECK_CONTAINS(contentsOf(files.path("d.plab")), R"("file": "data/a.csv")");
        int changes = 0;
        const TableContext counting{.onChanged = [&changes](const TableSpec&) { ++changes; }};
        files.put("data/a.csv", "u;class\r\n1,50;a\r\n2,5;a\r\n3,5;b\r\n4,5;b\r\n");
        QVERIFY(loadDocument(files.at("d.plab"), counting) == contents);
        QCOMPARE(changes, 0);
        files.put("data/a.csv", "u,class\n1.6,a\n2.5,a\n3.5,b\n4.5,b\n");
        loadDocument(files.at("d.plab"), counting);
        QCOMPARE(changes, 1);

        setEmbedded(contents, true);
        saveDocument(contents, files.at("whole.plab"));
        QFile::remove(files.path("data/a.csv"));
        CHECK_CONTAINS(errorFrom<TableMissing>([&] { loadDocument(files.at("d.plab")); }), "data/a.csv");
        QVERIFY(loadDocument(files.at("whole.plab")) == contents);
    }

    void stepsAndPinsKeepTheRowsOfAFileThatWasCorrected() {
        const Scratch files;
        DocumentContents contents =
            loadSource(files.put("a.csv", "u,class\n1.5,a\n2.5,a\n3.5,b\n4.5,b\n").toStdString());
        contents.pins = {{contents.experiment}};
        captureStep(contents, {});
        replaceTable(
            contents.experiment,
            ownTable(
                loadSource(files.put("a.csv", "v,kind\n1,x\n2,x\n3,y\n4,y\n").toStdString()).experiment));
        QVERIFY(keepEarlierRows(contents));
        saveDocument(contents, files.at("d.plab"));
        const DocumentContents opened = loadDocument(files.at("d.plab"));
        QVERIFY(opened == contents);
        QCOMPARE(columnNames(atStep(opened, 1).pins.at(0).experiment).at(0), "u");
        QCOMPARE(contentsOf(files.path("d.plab")).count("3.5,b"), 1);
    }

    void earlierTestRowsSurviveASecondSave() {
        const Scratch files;
        files.put("a.csv", sampledCsv("pair", 20));
        const auto withTestRows = [&files](int count) {
            files.put("t.csv", sampledCsv("pair", count));
            return parseDocument(R"({"table": {"file": "a.csv", "test_file": "t.csv"}})",
                                 {.folder = files.at("")});
        };
        const DocumentContents earlier = withTestRows(10);
        DocumentContents contents = withTestRows(12);
        contents.pins = {{earlier.experiment}};
        keepEarlierRows(contents);
        const DocumentContents again = parseDocument(documentText(parseDocument(documentText(contents))));
        QCOMPARE(ownTable(again.pins.at(0).experiment).data->testRows->size(), 10);
    }

    void filesOfOneNameStayApartInAPicture() {
        const Scratch files;
        const std::string training = sampledCsv("pair", 20);
        const std::string test = sampledCsv("pair", 10);
        files.put("train/a.csv", training);
        files.put("test/a.csv", test);
        const DocumentContents fromFolders = parseDocument(
            R"({"table": {"file": "train/a.csv", "test_file": "test/a.csv"}})", {.folder = files.at("")});
        const DocumentContents ofVersion1 = fromJson(
            {{"table",
              {{"file", "a.csv"}, {"test_file", "a.csv"}, {"text", training}, {"test_text", test}}}});
        for (const DocumentContents& contents : {fromFolders, ofVersion1}) {
            const std::string carried =
                exportedPlot("sum", finishedSubject(contents), Carried::SettingsAndTable).text;
            for (const std::string& text : {carried, documentText(contents)}) {
                QCOMPARE(ownTable(parseDocument(text).experiment).data->testRows->size(), 10);
            }
        }
    }

    void aPinWhoseTableHasGoneIsLeftOutOnlyWithAWord() {
        const Scratch files;
        DocumentContents contents = loadSource(files.put("a.csv", sampledCsv("pair", 40)).toStdString());
        contents.pins = {{contents.experiment}};
        fitLikelihoods(contents.experiment);
        const std::string text = documentText(contents);
        QFile::remove(files.path("a.csv"));
        CHECK_CONTAINS(errorFrom<TableMissing>([&] { parseDocument(text); }), "a.csv");
        std::string leftOut;
        const DocumentContents opened = parseDocument(
            text,
            {.onLeftOut = [&leftOut](const std::string& part, const std::exception&) { leftOut = part; }});
        QVERIFY(opened.experiment == contents.experiment && leftOut == "pins.0");
    }

    void aPictureCarriesTheTableOnlyIfAsked() {
        const Scratch files;
        DocumentContents contents =
            loadSource(files.put("private/a.csv", "u,class\n1.25,a\n2.5,a\n3.5,b\n4.5,b\n").toStdString());
        ownTable(contents.experiment).isEmbedded = true;
        const QString plain = QString::fromStdString(
            exportedPlot("overview", finishedSubject(contents), Carried::Settings).text);
        QVERIFY(!plain.contains("1.25") && !plain.contains("private"));
        QVERIFY(
            ownTable(parseDocument(
                         exportedPlot("overview", finishedSubject(contents), Carried::SettingsAndTable).text)
                         .experiment)
                .data == ownTable(contents.experiment).data);
    }
};

PLAB_SUITE(TableExperimentsTest)

}  // namespace plab::testing

#include "table_experiments_test.moc"
