#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTableWidget>

#include "ui/widgets/message_bar.h"

namespace plab::testing {

WindowDriver::WindowDriver(const DocumentContents& contents, TrainerFactory factory)
    : window(std::move(factory)) {
    document().reset(contents);
    window.resize(1280, 690);
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not become active");
    }
}

QWidget& WindowDriver::reveal(const QString& name, const QMetaObject& type) const {
    const auto shown = [this](const QString& wanted, const QMetaObject& kind) -> QWidget* {
        const QList<QWidget*> all = window.findChildren<QWidget*>();
        const auto found = std::ranges::find_if(all, [&](const QWidget* widget) {
            // A label's name is its text, so its description says what it is for.
            const QString own =
                widget->inherits("QLabel") ? widget->accessibleDescription() : widget->accessibleName();
            return own == wanted && widget->isVisible() && kind.cast(widget) != nullptr;
        });
        return found == all.end() ? nullptr : *found;
    };
    static const QRegularExpression owner(R"((class|network) \d+)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const QString& opener :
         {"Choose " + owner.match(name).captured().toLower(), QString("More settings"),
          QString("More settings of the training data"), QString()}) {
        QTest::qWait(0);
        if (QWidget* widget = shown(name, type)) {
            return *widget;
        }
        if (auto* button = qobject_cast<QAbstractButton*>(
                opener.isEmpty() ? nullptr : shown(opener, QAbstractButton::staticMetaObject));
            button != nullptr && !button->isChecked()) {
            button->click();
            QTest::qWait(0);
        }
    }
    qFatal("There is no widget named %s", qPrintable(name));
}

bool WindowDriver::settle() {
    return QTest::qWaitFor([this] { return session().isSettled(); }, 120'000);
}

bool WindowDriver::finish() {
    press(Qt::Key_Return, Qt::ControlModifier);
    return settle();
}

void WindowDriver::act(const std::function<void()>& action) const {
    actAndWait(window, action);
}

void WindowDriver::press(int key, Qt::KeyboardModifiers modifiers) {
    act([&] { QTest::keyClick(window.windowHandle(), static_cast<Qt::Key>(key), modifiers); });
}

void WindowDriver::click(const QString& name) const {
    act([&] {
        QTest::mouseClick(&named(name), Qt::LeftButton);
        QTest::qWait(0);  // The event loop shows new cards.
    });
}

void WindowDriver::type(const QString& name, const QString& text) const {
    auto& field = named<QLineEdit>(name);
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void WindowDriver::choose(const QString& text) const {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove('&') == text) {
            act([action] {
                action->trigger();
                QTest::qWait(0);
            });
            return;
        }
    }
    qFatal("There is no menu entry %s", qPrintable(text));
}

void WindowDriver::drag(QWidget& widget, QPoint from, QPoint to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const double proportion : {0.3, 0.6, 1.0}) {
        QTest::mouseMove(&widget, from + (to - from) * proportion);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

const Panel& WindowDriver::panel(const std::string& id) const {
    const std::vector<Panel>& panels = plots().figure().panels;
    return panels.at(std::ranges::find(panels, id, &Panel::id) - panels.begin());
}

QPoint WindowDriver::pixelOf(const std::string& id, double x, double y) const {
    return plots().frames().at(&panel(id) - plots().figure().panels.data()).toPixel(x, y).toPoint();
}

QString WindowDriver::message() const {
    const auto* bar = window.findChild<MessageBar*>();
    return bar->isVisible() ? bar->findChild<QLabel*>()->text() : QString();
}

Answerer::Answerer(QStringList buttons) {
    QObject::connect(&timer_, &QTimer::timeout, [this, buttons = std::move(buttons)] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr) {
            return;
        }
        asked.append(box->text());
        for (const QString& wanted : buttons) {
            for (QAbstractButton* button : box->buttons()) {
                if (button->text().remove('&') == wanted) {
                    button->click();
                    return;
                }
            }
        }
        qFatal("Nothing answers: %s", qPrintable(box->text()));
    });
    timer_.start(1);
}

void actAndWait(const QWidget& parent, const std::function<void()>& action) {
    const QPointer<const QWidget> alive = &parent;
    QList<QPointer<QDialog>> before;
    std::ranges::copy(pendingDialogs(parent), std::back_inserter(before));
    action();
    const auto hasNoNewDialog = [&] {
        return alive.isNull() || std::ranges::all_of(pendingDialogs(parent), [&before](QDialog* dialog) {
                   return before.contains(dialog);
               });
    };
    // One dialog may lead to the next through the event loop.
    while (!hasNoNewDialog()) {
        if (!QTest::qWaitFor(hasNoNewDialog, 120'000)) {
            qFatal("Nothing closes the dialog %s", qPrintable(pendingDialogs(parent).back()->windowTitle()));
        }
        QTest::qWait(0);
    }
}

void typePath(QWidget& dialog, const QString& path) {
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    dialog.findChild<QListView*>("listView")->clearSelection();  // Which would count for more than the name
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
}

void chooseRole(QWidget& dialog, int column, const QString& role) {
    auto* preview = dialog.findChild<QTableWidget*>();
    QTRY_VERIFY(preview->isEnabled() && preview->columnCount() > column);
    preview->scrollToItem(preview->item(0, column));
    QTest::mouseClick(preview->viewport(), Qt::LeftButton, {},
                      preview->visualItemRect(preview->item(0, column)).center());
    QMenu* menu = preview->findChildren<QMenu*>().constLast();
    for (QAction* entry : menu->actions()) {
        if (entry->text() == role) {
            // Not by a click, which a menu of Qt 6.8 ignores unless a real pointer has moved.
            menu->setActiveAction(entry);
            QTest::keyClick(menu, Qt::Key_Return);
            return;
        }
    }
    qFatal("There is no role %s", qPrintable(role));
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/posteriorlab/recovery"};
}

QString recoveryCopies() {
    QString texts;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.plab"})) {
        texts += contentsOf(file.filePath());
    }
    return texts;
}

void pressWhenReady(QWidget& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text() == text && QTest::qWaitFor([button] { return button->isEnabled(); }, 120'000)) {
            actAndWait(dialog, [button] { QTest::mouseClick(button, Qt::LeftButton); });
            return;
        }
    }
    qFatal("There is no button %s to press", qPrintable(text));
}

void onNextDialog(const std::function<void(QWidget&)>& use) {
    const QWidget* already = QApplication::activeModalWidget();
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [timer, use, already] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && dialog != already) {
            timer->stop();
            use(*dialog);
        }
    });
    timer->start(1);
}

}  // namespace plab::testing
