#include <benchmark/benchmark.h>
#include <qcustomplot.h>

#include <QPushButton>
#include <QTemporaryDir>
#include <ctime>

#include "core/edits/edits.h"
#include "core/edits/path_edits.h"
#include "core/networks/timeline.h"
#include "core/plots/catalogue.h"
#include "tests/benchmarks/large_work.h"
#include "tests/support/dice.h"
#include "tests/support/experiments.h"
#include "ui/canvas/plot_area.h"
#include "ui/export/export_dialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/window/main_window.h"

namespace plab::testing {
namespace {

constexpr QSize frameSize(960, 500);  // The plots' room in a window of 1280×720

Figure overview() {
    const Scene scene = finishedScene(example("paper-two-class"));
    return figureOf("overview", scene);
}

void frame(benchmark::State& state) {
    const Figure figure = overview();
    FigurePainter painter;
    QImage image(frameSize, QImage::Format_RGB32);
    for ([[maybe_unused]] auto iteration : state) {
        painter.layOut(figure, frameSize);
        painter.paintLive(image);
    }
}

/// The same axes, curves and pens. It is spared the titles, fills, samples and strips, and its curves are
/// clipped for it.
void stockReplot(benchmark::State& state) {
    const Figure figure = overview();
    QCustomPlot plot;
    plot.resize(frameSize);
    plot.plotLayout()->clear();
    for (int row = 0; const Panel& panel : figure.panels) {
        auto* rect = new QCPAxisRect(&plot);
        plot.plotLayout()->addElement(row, 0, rect);
        plot.plotLayout()->setRowStretchFactor(row++, panel.weight);
        rect->axis(QCPAxis::atBottom)->setRange(panel.x.range.low, panel.x.range.high);
        rect->axis(QCPAxis::atLeft)->setRange(panel.y.range.low, panel.y.range.high);
        for (const Curve& curve : panel.curves) {
            QCPGraph* graph = plot.addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
            graph->setPen(Colours{}.pen(curve.stroke));
            for (std::size_t i = 0; i < curve.xs.size(); ++i) {
                graph->addData(curve.xs[i], panel.y.range.padded(0.1).clamp(curve.ys[i]));
            }
        }
    }
    plot.show();
    for ([[maybe_unused]] auto iteration : state) {
        plot.replot();
    }
}

/// Runs the window's event loop until it has computed and painted everything.
void waitUntilDrawn(MainWindow& window) {
    QEventLoop loop;
    QObject::connect(&window.session(), &Session::settled, &loop, &QEventLoop::quit);
    loop.exec();
    QApplication::processEvents();
}

/// What must be on screen before a move counts as drawn.
struct Awaited {
    bool networks = true;  ///< Or else only the handle and the truth
    int draws = 1;
    bool scores = false;  ///< The moves are then typed edits
};

bool isOnScreen(Session& session, Awaited awaited) {
    const Scene& scene = session.view()->scene;
    const Experiment& experiment = session.document().experiment();
    bool isFresh = scene.experiment == experiment && (!awaited.scores || session.view()->isScored);
    for (int i = 0; isFresh && awaited.networks && i < std::ssize(scene.networks); ++i) {
        isFresh = scene.networks[i].trained && scene.networks[i].trained->spec.data == dataSpec(experiment);
    }
    return isFresh && (awaited.draws == 1 || (scene.spread && scene.spread->count >= awaited.draws &&
                                              scene.spread->spec == SpreadSpec(experiment, {})));
}

/// One move of a drag. The next begins only when this one is on screen.
void moveToPixels(benchmark::State& state, const Experiment& start, Awaited awaited,
                  void (*move)(plab::Shape&, double by)) {
    MainWindow window;
    Session& session = window.session();
    window.resize(1280, 690);
    session.document().reset({{enlarged(start, state)}});
    session.playback().seek(lastTick);
    window.show();
    waitUntilDrawn(window);
    if (!awaited.scores) {
        session.document().beginGesture();
    }
    QEventLoop loop;
    QObject::connect(&session, &Session::viewChanged, &loop, [&] {
        if (isOnScreen(session, awaited)) {
            loop.quit();
        }
    });
    const std::clock_t before = std::clock();
    for (int step = 0; [[maybe_unused]] auto iteration : state) {
        session.document().edit({}, [&](Experiment& experiment) {
            move(ownProblem(experiment).likelihoods[0][0].shape, ++step % 40 < 20 ? 0.01 : -0.01);
        });
        loop.exec();
        QApplication::processEvents();
    }
    state.counters["allThreads"] = {1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
                                    benchmark::Counter::kAvgIterations};
    window.autosave().finish();
}

void editToPixels(benchmark::State& state, const Experiment& start, Awaited awaited) {
    moveToPixels(state, start, awaited, [](plab::Shape& shape, double by) {
        shape = placed(shape, {placement(shape).centre + by, placement(shape).width});
    });
}

/// A drag of one point of a spiral, with the truth alone.
void dragOfPathPoint(benchmark::State& state) {
    moveToPixels(state, example("spirals", {"networks=[]"}), {false}, [](plab::Shape& shape, double by) {
        shape = withPointAt(shape, 10, 0, verticesOf(shape)(0, 10) + by);
    });
}

void truthOfSpirals(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(bayesScores(example("spirals")));
    }
}

Experiment withAddedMlp(const std::string& name) {
    Experiment experiment = example(name, {"networks=[]"});
    addNetworkOf(experiment, familyOf(MlpOptions{}));
    return experiment;
}

/// A drag on the two moons beside the script that POSTERIORLAB_SCRIPT names. Without `runsScript`, a linear
/// classifier takes its place.
void dragWithScript(benchmark::State& state, bool runsScript, Awaited awaited) {
    const std::string path = qEnvironmentVariable("POSTERIORLAB_SCRIPT").toStdString();
    if (path.empty()) {
        state.SkipWithError("tests/benchmarks/scripts.py runs this");
        return;
    }
    Experiment experiment = example("moons", {"networks=[{'kind': 'linear'}]"});
    if (runsScript) {
        experiment.networks[0].options = ScriptOptions{.file = path};
        ScriptHost::ofProgram().trustEverything();
    }
    editToPixels(state, experiment, awaited);
}

Experiment threeWithDraws() {
    return example("paper-three-class", {"draws.count=100", "training.samples=8000"});
}

Experiment threeInPlane() {
    return example("two-inputs-three-class", {"training.samples=10000"});
}

Experiment hundredMlps() {
    Experiment experiment = example("paper-two-class", {"draws.count=100"});
    experiment.networks.resize(1);
    return experiment;
}

void windowToFirstPlot(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        MainWindow window;
        window.session().document().reset(exampleContents(openingExample));
        window.show();
        waitUntilDrawn(window);
    }
}

/// As many classes and components as a document may have.
DocumentContents largestProblem(int inputs) {
    Dice dice(1);
    std::vector<std::vector<Component>> likelihoods(limits::classes);
    for (std::vector<Component>& mixture : likelihoods) {
        while (mixture.size() < limits::components) {
            const Gaussian both{{dice.real(-10, 10), dice.real(-10, 10)},
                                {dice.real(0.3, 2), dice.real(0.3, 2)},
                                dice.real(-0.9, 0.9)};
            mixture.push_back({resized(both, inputs)});
        }
    }
    return {{experimentOf(likelihoods)}};
}

/// The longest time for which the window's thread does not answer, over opening a document, an edit, undoing
/// it, another theme and an export at 1,200 dpi. No inputs stand for a table of 10,000 rows and 1,000
/// columns, which is opened through its preview.
void longestStall(benchmark::State& state, int inputs) {
    const QTemporaryDir folder;
    const std::string table = inputs == 0 ? writeWideTable(folder, 10'000, 1000) : "";
    const DocumentContents contents = largestProblem(std::max(1, inputs));
    for ([[maybe_unused]] auto iteration : state) {
        MainWindow window;
        window.resize(1280, 690);
        window.show();
        Document& document = window.session().document();
        QElapsedTimer sinceBeat;
        qint64 longest = 0;
        QTimer heart;
        QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
        heart.start(1);
        const auto measure = [&](const char* name, const std::function<void()>& action) {
            longest = 0;
            sinceBeat.start();
            action();
            QEventLoop dialogs;
            afterDialogs(window, [&dialogs] { QTimer::singleShot(0, &dialogs, &QEventLoop::quit); });
            dialogs.exec();
            window.session().playback().seek(lastTick);
            waitUntilDrawn(window);
            state.counters[name] = static_cast<double>(std::max(longest, sinceBeat.elapsed()));
        };
        QTimer accepting;
        QObject::connect(&accepting, &QTimer::timeout, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            for (QPushButton* button :
                 dialog != nullptr ? dialog->findChildren<QPushButton*>() : QList<QPushButton*>()) {
                if (button->text() == "&Use This Table") {
                    button->click();
                }
            }
        });
        accepting.start(300);
        measure("open", [&] {
            if (table.empty()) {
                document.reset(contents);
            } else {
                window.files().openTable({table});
            }
        });
        measure("edit", [&] {
            document.edit({}, [&](Experiment& experiment) {
                table.empty() ? removeClass(experiment, 0) : removeNetwork(experiment, 0);
            });
        });
        measure("undo", [&] { document.undoStack().undo(); });
        measure("theme", [] { applyTheme(*qApp, {!Colours::onScreen().isDark}); });
        measure("export", [&] {
            const ViewPtr view = window.session().view();
            const auto exporter = makeForOtherThread<FigureExporter>();
            computeBehindDialog<bool>(
                &window, {},
                [&folder, view, exporter](const ProgressCallback& onProgress) {
                    exporter->write(exportedPlot("overview", *view, Carried::Settings),
                                    folder.filePath("a.png").toStdString(), {{960, 680}, 1200}, onProgress);
                    return true;
                },
                [](bool) {});
        });
        window.autosave().finish();
    }
}

void atBothSizes(benchmark::internal::Benchmark* own) {
    own->Arg(1)->Arg(10)->UseRealTime();
}

BENCHMARK_CAPTURE(longestStall, line, 1)->Iterations(1)->Repetitions(1)->UseRealTime();
BENCHMARK_CAPTURE(longestStall, plane, 2)->Iterations(1)->Repetitions(1)->UseRealTime();
BENCHMARK_CAPTURE(longestStall, table, 0)->Iterations(1)->Repetitions(1)->UseRealTime();
BENCHMARK(frame);
BENCHMARK(stockReplot);
BENCHMARK_CAPTURE(editToPixels, handle, threeWithDraws(), {false})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, first, example("healthy-or-sick"), {false})->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(editToPixels, handleInPlane, threeInPlane(), {false})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, line, example("paper-two-class"), {})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, plane, threeInPlane(), {})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, hundred, hundredMlps(), {true, 100})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, eight, example("paper-two-class", {"draws.count=8"}), {true, 8})
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, twonorm, example("twonorm"), {true, 1, true})->Apply(atBothSizes);
BENCHMARK_CAPTURE(editToPixels, added, withAddedMlp("paper-two-class"), {})->Apply(atBothSizes);
BENCHMARK_CAPTURE(
    editToPixels, bayesian,
    example("pair", {R"(networks=[{"optimizer": "lbfgs", "name": "M"}, {"kind": "bayesian", "of": "M"}])",
                     "decision.coverage=0.9"}),
    {})
    ->Apply(atBothSizes);
BENCHMARK(dragOfPathPoint)->Arg(1)->UseRealTime();
BENCHMARK(truthOfSpirals)->UseRealTime();
BENCHMARK_CAPTURE(dragWithScript, follows, true, {})->Arg(1)->UseRealTime()->Iterations(100);
BENCHMARK_CAPTURE(dragWithScript, handle, true, {false})->Arg(1)->UseRealTime()->Iterations(100);
BENCHMARK_CAPTURE(dragWithScript, handleWithout, false, {false})->Arg(1)->UseRealTime()->Iterations(100);
BENCHMARK(windowToFirstPlot)->UseRealTime();

}  // namespace
}  // namespace plab::testing

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    plab::prepareHeap();
    benchmark::Initialize(&argc, argv);
    QApplication application(argc, argv);
    QApplication::setOrganizationName("posteriorlab-benchmarks");
    plab::applyTheme(application);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
