#pragma once

#include <QDir>
#include <QTest>
#include <QTimer>

#include "tests/support/experiments.h"
#include "ui/canvas/plot_area.h"
#include "ui/window/main_window.h"

namespace plab::testing {

/// A shown window, used through mouse and key events.
class WindowDriver {
public:
    explicit WindowDriver(const Experiment& experiment = example("pair", {"training.samples=600"}),
                          TrainerFactory factory = trainerFor)
        : WindowDriver(DocumentContents{{experiment}}, std::move(factory)) {}
    explicit WindowDriver(const DocumentContents& contents, TrainerFactory factory = trainerFor);

    Session& session() { return window.session(); }
    Document& document() { return session().document(); }
    const DocumentContents& contents() { return document().contents(); }
    const Experiment& experiment() { return document().experiment(); }
    const Scene& scene() { return session().view()->scene; }
    PlotArea& plots() const { return window.plots(); }

    /// The visible widget with this accessible name. As a user would, it opens the side panel's entries to
    /// find it.
    template <class Widget = QWidget>
    Widget& named(const QString& name) const {
        return dynamic_cast<Widget&>(reveal(name, Widget::staticMetaObject));
    }
    QWidget& reveal(const QString& name, const QMetaObject& type) const;

    /// Waits until nothing is left to compute.
    [[nodiscard]] bool settle();
    /// Goes to the end of the timeline, and settles.
    [[nodiscard]] bool finish();

    /// Does something, and waits until each dialog that it leads to has been dealt with.
    void act(const std::function<void()>& action) const;
    void open(const QString& path) {
        act([&] { window.files().open(path); });
    }
    void openExample(const std::string& name) {
        act([&] { window.files().openExample(name); });
    }
    /// Returns whether the window has closed.
    bool close() {
        act([this] { window.close(); });
        return !window.isVisible();
    }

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

/// Answers every message box that opens while it lives, with the first of these buttons that the box has.
class Answerer {
public:
    explicit Answerer(QStringList buttons);

    /// The texts of the boxes so far.
    QStringList asked;

private:
    QTimer timer_;
};

/// Does something, and waits until the widget has no dialog that it did not have before.
void actAndWait(const QWidget& parent, const std::function<void()>& action);

/// Types a path into a file dialog and accepts it.
void typePath(QWidget& dialog, const QString& path);
/// Chooses a column's role from its menu in a table's preview, once that is ready.
void chooseRole(QWidget& dialog, int column, const QString& role);

QDir recoveryFolder();
/// The text of every recovery copy.
QString recoveryCopies();
inline void forgetRecoveryCopies() {
    recoveryFolder().removeRecursively();
}

/// Clicks the dialog's button with this text, once it is enabled.
void pressWhenReady(QWidget& dialog, const QString& text);
/// Calls `use` on the next modal dialog, once it is open.
void onNextDialog(const std::function<void(QWidget&)>& use);

}  // namespace plab::testing
