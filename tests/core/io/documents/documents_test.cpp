#include <QJsonDocument>
#include <QTemporaryDir>
#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

#include <clocale>
#include <csignal>

#include "core/base/limits.h"
#include "core/edits/edits.h"
#include "core/io/text/csv.h"
#include "core/io/text/files.h"
#include "core/tables/points.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

Matrix parsePoints(std::string_view text, int inputs) {
    return pointsIn(parseTable(text), plainInputs(inputs)).values;
}

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleSurvivesSaving() {
        QVERIFY(exampleNames().size() >= 6);
        for (const std::string& name : exampleNames()) {
            DocumentContents contents = loadExample(name);
            Experiment& experiment = contents.experiment;
            if (!tableOf(experiment)) {
                Experiment renamed = experiment;
                renameClass(renamed, 0, "a<b & \"c\" é");
                changeExperiment(contents, renamed);
            }
            experiment.classes[0].prior = 0.1 + 0.2;
            experiment.seed = 4'294'967'295;
            contents.view.range = Interval{-1.5, 2};
            QVERIFY(parseDocument(documentText(contents)) == contents);
        }
    }

    /// These files were saved by version 1 of the format, and must never be edited.
    void savedDocumentsStillOpenWhole() {
        const Experiment line =
            loadDocument(POSTERIORLAB_SOURCES "/tests/documents/version-1-one-input.plab").experiment;
        QCOMPARE(line.training.priors, (std::vector{1.0, 2.0}));
        QCOMPARE(line.decision.loss[1][0], 10.0);
        QCOMPARE(line.sweep.vary.at(0).values, (std::vector<std::string>{"30", "300"}));
        QVERIFY(std::holds_alternative<Laplace>(ownProblem(line).likelihoods[1].at(1).shape));
        const Experiment plane =
            loadDocument(POSTERIORLAB_SOURCES "/tests/documents/version-1-two-inputs.plab").experiment;
        QCOMPARE(correlationOf(ownProblem(plane).likelihoods[0][0].shape), 0.3);
        QCOMPARE(plane.networks.at(1).inputs, std::vector{1});
        QCOMPARE(membersOf(plane.networks.at(3))->size(), 2U);
    }

    void byteOrderMarkAndCrlfAreAccepted() {
        const QByteArray text =
            QByteArray::fromStdString(documentText(exampleContents("pair"))).replace("\n", "\r\n");
        QVERIFY(parseDocument("\xEF\xBB\xBF" + text.toStdString()) == exampleContents("pair"));
    }

    void aTableOnAnotherServerCanBeFoundAgain() {
        DocumentContents contents = exampleContents("crabs");
        ownTable(contents.experiment).source.file.path = "//data/course/x.csv";
        const QString written =
            QJsonDocument::fromJson(documentText(contents, "//home/me/Documents").c_str())["table"]["file"]
                .toString();
        QCOMPARE(QDir::cleanPath(QDir("//home/me/Documents").absoluteFilePath(written)),
                 QDir::cleanPath("//data/course/x.csv"));
    }

    void badDocumentsAreRefusedByName() {
        const std::vector<std::pair<std::string, QString>> cases{
            {R"("seed": 1,)", "line 1"},
            {R"("sead": 1)", "Did you mean \"seed\""},
            {R"("seed": 1.5)", "seed is 1.5"},
            {R"("seed": "7")", "seed is \"7\""},
            {R"("seed": 1, "seed": 2)", "seed"},
            {R"("training": {"samples": 2000001})", "2,000,000"},
            {R"("networks": [{"kind": "svm"}])", "\"svm\""},
            {R"("networks": [{"kind": "rbf", "hidden": 3}])", "hidden"},
            {R"("classes": [])", "classes has 0 entries"}};
        for (const auto& [fields, named] : cases) {
            const std::string text = R"({"format": "posteriorlab", "version": 1, )" + fields + "}";
            CHECK_CONTAINS(errorFrom([&text] { parseDocument(text); }), named);
        }
        CHECK_CONTAINS(
            errorFrom([] { parseDocument(R"({"format": "posteriorlab", "version": 99, "novel": 1})"); }),
            "version");
        CHECK_CONTAINS(errorFrom([] { parseDocument(std::string(100'000, '[')); }), "deep");
    }

    void badValuesAreRefusedByName() {
        const std::vector<std::pair<std::string, QString>> cases{
            {"classes.0.likelihood.0.sd=0", "sd is 0, but must be above 0"},
            {"classes.1.prior=-1", "prior is -1"},
            {"networks.MLP.hidden=[1,1,1,1,1]", "hidden"},
            {"networks.MLP.hidden=513", "512"},
            {"networks.Nope.step=1", "Nope"},
            {"networks.MLP.cost=hinge", "squared-error"},
            {"networks.1.name=MLP", "different from the other names"},
            {"seed", "PATH=VALUE"}};
        for (const auto& [change, named] : cases) {
            const std::vector changes{change};
            CHECK_CONTAINS(errorFrom([&changes] { example("pair", changes); }), named);
        }
    }

    void oneNumberIsOneHiddenLayer() {
        QCOMPARE(std::get<MlpOptions>(example("pair", {"networks.MLP.hidden=8"}).networks[0].options).hidden,
                 std::vector{8});
    }

    void anOversizedDocumentIsRefused() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("big.plab").toStdString();
        writeFile(path, std::string(limits::documentBytes + 1, ' '));
        CHECK_CONTAINS(errorFrom([&] { loadDocument(path); }), "8 MB");
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        NEEDS_POSIX();
#ifndef Q_OS_WIN
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.plab").toStdString();
        saveDocument(exampleContents("pair"), path);
        // A limit on the size of files stands in for a full disk.
        rlimit old{};
        getrlimit(RLIMIT_FSIZE, &old);
        const rlimit tiny{100, old.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QString error =
            errorFrom<FileError>([&] { saveDocument(exampleContents("rare-class"), path); });
        setrlimit(RLIMIT_FSIZE, &old);
        CHECK_CONTAINS(error, "a.plab");
        QVERIFY(loadDocument(path) == exampleContents("pair"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
#endif
    }

    void csvTextStaysText() {
        QCOMPARE(CsvRow().text("=1+1").text("a,\"b\"").text("-1").number(0.1).number(std::nan("")).line(),
                 "'=1+1,\"a,\"\"b\"\"\",-1,0.1,\n");
    }

    void pointsAreReadWithOrWithoutAHeader() {
        QVERIFY(parsePoints("1\r\n2.5\r\n", 1) == toPoints({1, 2.5}));
        QVERIFY(parsePoints("class,x\n\"a,b\",3\n", 1) == toPoints({3}));
        QVERIFY(parsePoints("x2,id,x1\n5,0,4\n", 2) == Eigen::Vector2d(4, 5));
        for (const char* text : {"x1;x2\n4,5;6\n", "4.5\t6\n", "x1|x2\n|\n4.5|6"}) {
            QVERIFY(parsePoints(text, 2) == Eigen::Vector2d(4.5, 6));
        }
        CHECK_CONTAINS(errorFrom([] { parsePoints("x\n1\nabc\n", 1); }), "line 3");
        CHECK_CONTAINS(errorFrom([] { parsePoints("x\n1\n", 2); }), "x1 and x2");
    }

    void slipsOfTheHandAreNamed() {
        for (const auto& [text, cause] : {std::pair("{\n// mine\n}", "comments"),
                                          {R"({"seed": 1, })", "trailing comma"},
                                          {R"({"outputs": [{},]})", "trailing comma"},
                                          {"{“seed”: 1}", "curly"},
                                          {"{\"title\": \"a”\n}", "curly"},
                                          {R"({"view": {"truth": True}})", "lower case"},
                                          {R"({"decision": {"reject_below": .9}})", "0.9"},
                                          {"{'seed': 1}", "double quotes"}}) {
            CHECK_CONTAINS(errorFrom([text = text] { parseDocument(text); }), cause);
        }
    }

    void anSvgThatWasSavedAgainStillOpens() {
        const std::string svg =
            "\xEF\xBB\xBF<?xml version='1.0'?>\n<ns0:svg xmlns:ns0='http://www.w3.org/2000/svg' "
            "xmlns:ns1='urn:posteriorlab'><ns0:title>An experiment</ns0:title>"
            "<ns0:metadata>\n <ns1:experiment>\n" +
            QByteArray(R"({"seed": 7})").toBase64().toStdString() +
            "\n</ns1:experiment></ns0:metadata></ns0:svg>";
        const Scratch files;
        QCOMPARE(loadSource(files.put("a.svg", svg).toStdString()).experiment.seed, 7U);
    }
};

PLAB_SUITE(DocumentsTest)

}  // namespace plab::testing

#include "documents_test.moc"
