#pragma once

#include <QTest>

#include "tests/support/experiments.h"
#include "ui/main_window.h"
#include "ui/plots/plot_area.h"

namespace plab::testing {

/// A shown window, used through mouse and key events.
class WindowDriver {
public:
    explicit WindowDriver(const Experiment& experiment = example("pair", {"training.samples=600"}),
                          TrainerFactory factory = trainerFor);

    Session& session() { return window.session(); }
    Document& document() { return session().document(); }
    const Experiment& experiment() { return document().experiment(); }
    const Scene& scene() { return session().view()->scene; }
    PlotArea& plots() const { return window.plots(); }

    /// The visible widget with this accessible name.
    template <class Widget = QWidget>
    Widget& named(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("There is no widget named %s", qPrintable(name));
    }

    /// Waits until nothing is left to compute.
    [[nodiscard]] bool settle();
    /// Goes to the end of the timeline, and settles.
    [[nodiscard]] bool finish();

    void press(int key, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) const;
    void type(const QString& name, const QString& text) const;
    /// Triggers the menu entry with this text.
    void choose(const QString& text) const;
    static void drag(QWidget& widget, QPoint from, QPoint to);

    const Panel& panel(const std::string& id) const;
    /// Where a point of a plot lies in the plot area.
    QPoint pixelOf(const std::string& id, double x, double y) const;
    QString message() const;

    MainWindow window;
};

/// Clicks the dialog's button with this text, once it is enabled.
void pressWhenReady(QWidget& dialog, const QString& text);
/// Calls `use` on the next modal dialog, once it is open.
void onNextDialog(const std::function<void(QWidget&)>& use);

}  // namespace plab::testing
