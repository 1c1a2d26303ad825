#include <benchmark/benchmark.h>
#include <qcustomplot.h>

#include <QTemporaryDir>

#include "core/edits/edits.h"
#include "core/networks/timeline.h"
#include "core/plots/catalogue.h"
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

/// Runs the window's event loop until it has painted this many fresh draws of the document, and its own
/// networks.
void waitUntilFresh(MainWindow& window, int draws) {
    QEventLoop loop;
    const Session& session = window.session();
    QObject::connect(&session, &Session::viewChanged, &loop, [&] {
        const Scene& scene = session.view()->scene;
        if (scene.experiment == window.session().document().experiment() &&
            std::ranges::all_of(scene.networks, &NetworkState::isCurrent) &&
            (draws == 1 || (scene.hasCurrentSpread() && scene.spread->count >= draws))) {
            loop.quit();
        }
    });
    loop.exec();
    QApplication::processEvents();
}

/// One move of a drag. The next begins only when this one is on screen, so a real drag, whose moves overlap,
/// is no slower.
void editToPixels(benchmark::State& state, const Experiment& start, int draws = 1) {
    MainWindow window;
    window.resize(1280, 690);
    window.session().document().reset({{start}});
    window.session().playback().seek(lastTick);
    window.show();
    waitUntilDrawn(window);
    window.session().document().beginGesture();
    for (int step = 0; [[maybe_unused]] auto iteration : state) {
        window.session().document().edit({}, [&step](Experiment& experiment) {
            std::get<Gaussian>(ownProblem(experiment).likelihoods[0][0].shape).mean[0] +=
                ++step % 40 < 20 ? 0.01 : -0.01;
        });
        waitUntilFresh(window, draws);
    }
    window.autosave().finish();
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
/// it, another theme and an export at 1,200 dpi. POSTERIORLAB_DOCUMENT names a file to open in its place.
void longestStall(benchmark::State& state, int inputs) {
    const std::string own = qEnvironmentVariable("POSTERIORLAB_DOCUMENT").toStdString();
    const DocumentContents contents = own.empty() ? largestProblem(inputs) : loadDocument(own);
    const QTemporaryDir folder;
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
            window.session().playback().seek(lastTick);
            waitUntilDrawn(window);
            state.counters[name] = static_cast<double>(std::max(longest, sinceBeat.elapsed()));
        };
        measure("open", [&] { document.reset(contents); });
        measure("edit",
                [&] { document.edit({}, [](Experiment& experiment) { removeClass(experiment, 0); }); });
        measure("undo", [&] { document.undoStack().undo(); });
        measure("theme", [] { applyTheme(*qApp, {!Colours::onScreen().isDark}); });
        measure("export", [&] {
            const ViewPtr view = window.session().view();
            FigureExporter exporter;
            computeBehindDialog<bool>(&window, {}, [&](const ProgressCallback& onProgress) {
                exporter.write(exportedPlot("overview", *view, Carried::Settings),
                               folder.filePath("a.png").toStdString(), {{960, 680}, 1200}, onProgress);
                return true;
            });
        });
        window.autosave().finish();
    }
}

BENCHMARK_CAPTURE(longestStall, line, 1)->Iterations(1)->Repetitions(1)->UseRealTime();
BENCHMARK_CAPTURE(longestStall, plane, 2)->Iterations(1)->Repetitions(1)->UseRealTime();
BENCHMARK(frame);
BENCHMARK(stockReplot);
BENCHMARK_CAPTURE(editToPixels, line, example("paper-two-class"))->UseRealTime();
BENCHMARK_CAPTURE(editToPixels, plane, example("two-inputs-three-class", {"training.samples=10000"}))
    ->UseRealTime();
BENCHMARK_CAPTURE(editToPixels, hundred, hundredMlps(), 100)->UseRealTime();
BENCHMARK_CAPTURE(editToPixels, eight, example("three-overlapping", {"draws.count=100"}), 8)->UseRealTime();
BENCHMARK(windowToFirstPlot)->UseRealTime();

}  // namespace
}  // namespace plab::testing

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    QApplication application(argc, argv);
    QApplication::setOrganizationName("posteriorlab-benchmarks");
    plab::applyTheme(application);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
