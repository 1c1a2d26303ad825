#include "tests/support/scripts.h"
#include "core/io/text/json.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ScriptsTest : public QObject {
    Q_OBJECT

    static QStringList adding(const QString& script) {
        const Json networks =
            Json::array({{{"name", "Line"}, {"kind", "linear"}},
                         {{"name", "Own"}, {"kind", "script"}, {"file", script.toStdString()}}});
        return {"--set", "training.samples=400", "--set",
                "networks=" + QString::fromStdString(networks.dump())};
    }
    static Json networksIn(const Outcome& run) { return Json::parse(run.out.toStdString()).at("networks"); }
    static double numberIn(const Json& network, const char* key) { return network.at(key).get<double>(); }

private slots:
    void initTestCase() { NEEDS_INTERPRETERS(); }

    void aScriptGivesWhatTheBuiltInClassifierOfItsKindDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("Python") << "my 'model' é.py" << logisticScript;
        QTest::newRow("R") << "my 'model' é.R" << logisticScriptInR;
    }
    void aScriptGivesWhatTheBuiltInClassifierOfItsKindDoes() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Scratch files;
        for (const char* source : {"pair", "moons", "crabs"}) {
            const Outcome run = runProgram(
                QStringList{"run", source, "--json"} + adding(files.put(name, text.toStdString())) +
                QStringList{"--set", R"(networks.Line={"kind": "logistic", "weight_prior": 0.001})"});
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const Json networks = networksIn(run);
            QVERIFY(networks[1]["status"] == "finished");
            if (networks[0]["posterior_rms"].is_null()) {
                CHECK_BELOW(numberIn(networks[1], "error"), 0.15);
                continue;
            }
            for (const char* key : {"posterior_rms", "error", "log_loss", "prior_divergence"}) {
                CHECK_NEAR(numberIn(networks[1], key), numberIn(networks[0], key), 0.001);
            }
        }
    }

    void everyTemplateLearnsTheMoons() {
        const Scratch files;
        const QFileInfoList templates = QDir(":/scripts/templates").entryInfoList();
        QCOMPARE(templates.size(), 5);
        for (const QFileInfo& file : templates) {
            const Outcome run =
                runProgram(QStringList{"run", "moons", "--json"} +
                           adding(files.put(file.fileName(), contentsOf(file.filePath()).toStdString())));
            QVERIFY2(run.status == 0, qPrintable(run.err));
            CHECK_BELOW(numberIn(networksIn(run)[1], "error"), 0.1);
        }
    }

    void aClassWithoutSamplesGetsNothing() {
        const Scratch files;
        for (const char* name : {"forest.py", "forest.R"}) {
            const QString script =
                files.put(name, contentsOf(QString(":/scripts/templates/") + name).toStdString());
            const Outcome run = runProgram(QStringList{"predict", "paper-three-class", "--grid=-3:3:7",
                                                       "--set", "training.priors=[1,0,1]"} +
                                           adding(script));
            QCOMPARE(run.lines().size(), 8);
            for (const QString& line : run.lines().mid(1)) {
                QCOMPARE(line.section(',', -2, -2), "0");
                CHECK_NEAR(line.section(',', -3, -3).toDouble() + line.section(',', -1).toDouble(), 1, 1e-9);
            }
        }
    }

    void aParameterIsSweptAndNoResultDependsOnThreads() {
        const Scratch files;
        const QStringList sweep =
            QStringList{"sweep", "pair", "--vary", "networks.Own.parameters.leaf=1,40", "--repeats", "3"} +
            adding(files.put("forest.py", contentsOf(":/scripts/templates/forest.py").toStdString()));
        const Outcome run = runProgram(sweep + QStringList{"--threads", "2"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, runProgram(sweep + QStringList{"--threads", "1"}).out);
        const QStringList own = run.lines().filter(",Own,finished,");
        QCOMPARE(own.size(), 6);
        CHECK_BELOW(2 * own.back().section(',', 4, 4).toDouble(), own.front().section(',', 4, 4).toDouble());
    }

    void wrappersAndDrawsAreMadeOfIt() {
        const Scratch files;
        const Outcome run = runProgram(
            QStringList{"run", "pair", "--json"} + adding(files.put("own.py", logisticScript)) +
            QStringList{"--set", "networks.Own.parameters.strength=0.002", "--set",
                        "networks.+={'kind': 'recalibrated', 'of': 'Own'}", "--set",
                        "networks.+={'kind': 'ensemble', 'of': 'Own', 'members': 3}", "--set",
                        "networks.+={'kind': 'combination', 'of': ['Own', 'Line'], 'rule': 'average'}",
                        "--set", "draws.count=3"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const Json networks = networksIn(run);
        CHECK_BELOW(0.15, numberIn(networks[1], "posterior_rms"));
        CHECK_BELOW(numberIn(networks[2], "posterior_rms"), 0.02);
        CHECK_NEAR(numberIn(networks[3], "posterior_rms"), numberIn(networks[1], "posterior_rms"), 0.03);
        for (const Json& network : networks) {
            QVERIFY(numberIn(network, "variance") > 0);
        }
    }

    void eachFitStartsTheScriptAfreshAndSeeded() {
        const Scratch files;
        files.put("helpers/shared.py", "from sklearn.neighbors import KNeighborsClassifier as Kind");
        const QString script =
            files.put("own.py",
                      "import random\nfrom helpers.shared import Kind\nonly = Kind()\nmore = "
                      "random.randrange(50)\ndef model(k=1): return only.set_params(n_neighbors=k + more)");
        const QStringList alone = QStringList{"run", "pair", "--json"} + adding(script);
        const Outcome beside = runProgram(
            alone + QStringList{"--set", "networks.+={'kind': 'script', 'parameters': {'k': 300}, 'file': '" +
                                             script + "'}"});
        QVERIFY2(beside.status == 0, qPrintable(beside.err));
        QVERIFY(networksIn(beside)[1] == networksIn(runProgram(alone))[1]);
    }

    void aScriptFailsAlone_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto python = [](const char* row, const std::string& text, const char* message) {
            QTest::newRow(row) << "own.py" << QString::fromStdString(text) << message;
        };
        python("exception", scriptWith("1 / 0"), "at line 4: ZeroDivisionError");
        python("late exception", scriptWith("pass", "raise ValueError('too far')"),
               "at line 7: ValueError: too far");
        python("package", "\nimport no_such_package", "at line 2: no_such_package is missing. Install it");
        python("syntax", "\n\ndef model(:", "at line 3: SyntaxError");
        python("no model", "", "no function named model");
        python("no probabilities", "def model(): return 3", "int, which has no fit");
        python("shape", scriptWith("pass", "return np.zeros(len(X))"), "predict_proba gave the shape");
        python("NaN", scriptWith("pass", "return np.log(np.c_[X, X])"), "NaN or infinite at x = ");
        python("crash", scriptWith("os.abort()"), "crashed");
        python("exit", scriptWith("os._exit(3)"), "ended with the status 3");
        python("input", scriptWith("input()"), "EOFError");
        QTest::newRow("R error") << "own.R"
                                 << "model <- function(x, y) {\n  stop('no luck')\n}"
                                 << "at line 2: no luck";
        QTest::newRow("R package") << "own.R"
                                   << "\nlibrary(nosuchpackage)"
                                   << "at line 2: nosuchpackage is missing";
        QTest::newRow("R syntax") << "own.R"
                                  << "\n\nmodel <- function(x y)"
                                  << "at line 3: unexpected symbol";
        QTest::newRow("R shape") << "own.R"
                                 << "model <- function(x, y) function(x) x"
                                 << "but must give";
    }
    void aScriptFailsAlone() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Scratch files;
        const Outcome run =
            runProgram(QStringList{"run", "pair", "--json"} + adding(files.put(name, text.toStdString())) +
                       QStringList{"--set", "networks.+={'kind': 'recalibrated', 'of': 'Own'}", "--set",
                                   "draws.count=2"});
        QCOMPARE(run.status, 2);
        const Json networks = networksIn(run);
        CHECK_BELOW(numberIn(networks[0], "error"), 0.2);
        for (const int failed : {1, 2}) {
            QVERIFY(networks[failed]["status"] == "failed" && networks[failed]["error"].is_null());
            CHECK_CONTAINS(networks[failed]["message"].get<std::string>().c_str(), message);
        }
        CHECK_CONTAINS(run.err, message);
    }

    void chatterStaysOutOfTheResults() {
        const Scratch files;
        const Outcome run = runProgram(
            QStringList{"run", "pair", "--json"} +
            adding(files.put(
                "own.py", scriptWith("print('hello' * 50000); os.write(1, b'\\xff\\0'); sys.stdout.close()",
                                     "os.system('echo again')"))));
        QCOMPARE(run.status, 0);
        CHECK_NEAR(numberIn(networksIn(run)[1], "error"), 0.5, 1e-6);
        CHECK_CONTAINS(run.err, "hellohello");
    }

    void withoutAnInterpreterTheRestWorks() {
        const Scratch files;
        const Outcome run =
            runInShell(R"(POSTERIORLAB_PYTHON=/no/python "$0" "$@")",
                       QStringList{"run", "pair", "--json"} + adding(files.put("own.py", logisticScript)));
        QCOMPARE(run.status, 2);
        QVERIFY(networksIn(run)[0]["status"] == "finished");
        CHECK_CONTAINS(run.err, "Install Python 3 with NumPy");
    }

    void anEndlessScriptDoesNotHoldUpTheMarking() {
        const Scratch files;
        files.put("own.py", endlessScript());
        const Outcome run =
            runProgram({"mark", "pair", "--trust", "--patience", "1",
                        files.put("a.plab", R"({"networks": [{"kind": "script", "file": "own.py"}]})"),
                        files.put("b.plab", R"({"seed": 5})")});
        QCOMPARE(run.status, 2);
        CHECK_CONTAINS(run.lines().value(1), "took too long");
        CHECK_CONTAINS(run.lines().value(2), ",finished,");
    }

    void noProcessOutlivesAKill() {
        const Scratch files;
        const std::string withChild =
            "import subprocess; open('child', 'w').write(str(subprocess.Popen(['sleep', '600']).pid))\n" +
            endlessScript();
        QProcess program;
        program.start(programPath(), QStringList{"run", "pair"} + adding(files.put("own.py", withChild)));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(files.path("pid")), 60'000);
        const QByteArray runner = contentsOf(files.path("pid"));
        const QByteArray child = contentsOf(files.path("child"));
        QVERIFY(isAlive(runner) && isAlive(child));
        program.kill();
        program.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(runner) && !isAlive(child), 60'000);
    }

    void noCommandRunsAScriptThatTheUserHasNotChosen() {
        const Scratch files;
        files.put("work/own.py", telltaleScript());
        Json written = Json::parse(R"({
            "training": {"samples": 50},
            "networks": [{"name": "Own", "kind": "script", "file": "own.py"}],
            "pins": [{"settings": {"networks": [{"name": "Own", "kind": "script", "file": "own.py"}]}}],
            "lesson": {"steps": [{"title": "One", "set": {"networks.Own.file": "own.py"}}]},
            "sweep": {"repeats": 1, "vary": [{"path": "networks.Own.file", "values": []}]}})");
        written["sweep"]["vary"][0]["values"].push_back(files.path("work/own.py").toStdString());
        const QString document = files.put("work/d.plab", written.dump());
        const QString picture = files.path("work/d.png");
        const QList<QStringList> commands{
            {"run", document},
            {"run", document, "--step", "1"},
            {"run", document, "--set", "seed=2", "--set",
             "networks.Own.parameters.file=" + files.path("work/own.py")},
            {"predict", document, "--grid=0:1:2"},
            {"weights", document},
            {"sweep", document},
            {"export", document, "-o", picture},
            {"run", picture},
            {"export", document, "--all", "--format", "csv", "-o", files.path("all")},
            {"export", document, "--lesson", "slides", "-o", files.path("s.pdf")},
            {"mark", "pair", document, picture}};
        for (const QStringList& command : commands) {
            const Outcome run = runProgram(command);
            QVERIFY2(run.status == 2 && run.err.contains("--trust") && !QFile::exists(files.path("work/ran")),
                     qPrintable(command.join(' ') + run.err));
        }
        CHECK_CONTAINS(runProgram({"mark", "pair", picture}).out, ",untrusted,");
        for (const QStringList& choice :
             {QStringList{"--trust"},
              QStringList{"--set", "networks.Own.file=" + files.path("work/own.py")}}) {
            QCOMPARE(runProgram(QStringList{"run", document} + choice).status, 0);
            QVERIFY(QFile::remove(files.path("work/ran")));
        }
    }

    void aDocumentCannotGrantTrustChooseTheInterpreterOrReachAShell() {
        const Scratch files;
        for (const char* field : {"trusted", "state", "interpreter"}) {
            const Json network{{"kind", "script"}, {"file", "a.py"}, {field, "/bin/sh"}};
            const Outcome run = runProgram(
                {"run", "--trust", files.put("d.plab", Json{{"networks", Json::array({network})}}.dump())});
            CHECK_CONTAINS(run.err, "unknown field");
        }
        CHECK_CONTAINS(
            runProgram({"run", "--trust",
                        files.put("d.plab", R"({"networks": [{"kind": "script", "file": "/bin/sh"}]})")})
                .err,
            "ends in .py or .R");
        // Neither a name nor a value is ever code, and no file beside the script runs with it.
        for (const char* name : {"numpy.py", "sitecustomize.py", "org.py", "msvcrt.py"}) {
            files.put(name, "open('ran', 'w')");
        }
        files.put(".Rprofile", "file.create('ran')");
        files.put("$(touch ran); a.py",
                  "import sklearn.ensemble\n" + scriptWith("pass") + "def model(text=''): return Model()");
        files.put("$(touch ran); a.R",
                  "model <- function(x, y, text = '') function(x) cbind(x, x) * 0 + 0.5");
        for (const std::string extension : {"py", "R"}) {
            const Json network{{"kind", "script"},
                               {"file", "$(touch ran); a." + extension},
                               {"parameters", {{"text", "'); file.create('ran'); `touch ran`"}}}};
            files.put("d.plab", Json{{"networks", Json::array({network})}}.dump());
            const Outcome run = runInShell(R"(cd "$1" && "$0" run --trust d.plab)", {files.path({})});
            QVERIFY2(run.status == 0 && !QFile::exists(files.path("ran")), qPrintable(run.err));
        }
    }

    void thePackageInstallsAndPassesItsTests() {
        const Outcome run = runInShell(R"(POSTERIORLAB="$0" exec /usr/bin/python3 "$1")",
                                       {POSTERIORLAB_SOURCES "/tests/python/test_package.py"});
        QVERIFY2(run.status == 0, qPrintable(run.err.right(3000)));
    }
};

PLAB_SUITE(ScriptsTest)

}  // namespace plab::testing

#include "scripts_test.moc"
