#include "tests/support/dialog_filler.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

#include "tests/support/window_driver.h"
#include "ui/tables/table_preview.h"

namespace plab::testing {
namespace {

/// Long enough for small work. A dialog that is still busy then is given up, as a user would.
constexpr int patienceInMilliseconds = 1200;

void toggleAnItem(QAbstractItemModel& model, Dice& dice) {
    QList<QModelIndex> tickable;
    for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell) {
        const QModelIndex index = model.index(cell / model.columnCount(), cell % model.columnCount());
        if (index.data(Qt::CheckStateRole).isValid()) {
            tickable.append(index);
        }
    }
    if (!tickable.isEmpty()) {
        const QModelIndex index = dice.from(tickable);
        model.setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                      Qt::CheckStateRole);
    }
}

QAbstractButton* acceptButtonOf(const QDialog& dialog) {
    const auto* box = dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
    for (QAbstractButton* button : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
        if (box->buttonRole(button) == QDialogButtonBox::AcceptRole) {
            return button;
        }
    }
    return nullptr;
}

bool waitUntilReady(const QDialog& dialog) {
    const QAbstractButton* button = acceptButtonOf(dialog);
    return button == nullptr ||
           QTest::qWaitFor([button] { return button->isEnabled(); }, patienceInMilliseconds);
}

}  // namespace

DialogFiller::DialogFiller(const Scratch& files) : files_(files) {
    QObject::connect(&timer_, &QTimer::timeout, [this] { look(); });
    timer_.start(2);
}

void DialogFiller::reseed(std::uint32_t seed) {
    seed_ = seed;
    done.clear();
    questions.clear();
}

void DialogFiller::look() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    inHand_.removeAll(nullptr);
    if (dialog == nullptr || inHand_.contains(dialog)) {
        return;
    }
    inHand_.append(dialog.data());
    if (dialog->inherits("QProgressDialog")) {
        QTimer::singleShot(patienceInMilliseconds, dialog, [dialog] { dialog->close(); });
        return;
    }
    // Not from this handler, which could then not see a dialog that this one opens.
    QTimer::singleShot(0, dialog, [this, dialog] {
        Dice dice(++seed_);
        actAndWait(*dialog, [&] { fill(*dialog, dice); });
        inHand_.removeAll(dialog.data());
    });
}

void DialogFiller::fill(QDialog& dialog, Dice& dice) {
    if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        QAbstractButton* answer = dice.from(box->buttons());
        questions.append(box->windowTitle());
        done.append(QString("answer %1 to “%2”").arg(answer->text(), box->text().simplified().left(60)));
        answer->click();
    } else if (dialog.inherits("QFileDialog")) {
        chooseFile(dialog, dice);
    } else {
        for (int changes = waitUntilReady(dialog) ? dice.oneOf({0, 1, 1, 2, 4}) : 0; changes > 0; --changes) {
            actAndWait(dialog, [&] { changeSomething(dialog, dice); });
        }
        finish(dialog, dice);
    }
}

void DialogFiller::chooseFile(QWidget& dialog, Dice& dice) {
    auto& chooser = static_cast<QFileDialog&>(dialog);
    QStringList names = QDir(files_.path({})).entryList(QDir::Files, QDir::Name);
    if (chooser.acceptMode() == QFileDialog::AcceptSave && dice.chance(0.7)) {
        names = QStringList{"first", "second"};
    }
    const QString name = chooser.fileMode() == QFileDialog::Directory ? QString() : dice.from(names);
    if (dice.chance(0.15)) {
        done.append("cancel the file dialog");
        chooser.reject();
    } else {
        done.append("choose the file " + name);
        filledKinds.insert("QFileDialog");
        typePath(chooser, files_.path(name));
    }
}

void DialogFiller::changeSomething(QDialog& dialog, Dice& dice) {
    QList<QWidget*> widgets = dialog.findChildren<QWidget*>();
    widgets.removeIf([&dialog](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &dialog ||
               (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               widget->parent()->inherits("QDialogButtonBox");
    });
    if (widgets.isEmpty()) {
        return;
    }
    // Lists hold most of what there is to choose.
    QWidget* widget = dice.from(widgets);
    if (const auto lists = dialog.findChildren<QTableWidget*>(); !lists.isEmpty() && dice.chance(0.7)) {
        widget = lists.front();
    }
    done.append(QString("change %1 %2").arg(widget->metaObject()->className(), widget->accessibleName()));
    const auto words = dice.oneOf<QString>({"Week 3", "<b>é & {MLP:error}", "x", "=1+1"});
    if (auto* preview = qobject_cast<TablePreview*>(widget);
        preview != nullptr && preview->columnCount() > 0) {
        preview->setCurrentCell(
            0, dice.from(QList<int>{0, preview->columnCount() / 2, preview->columnCount() - 1}));
        QTest::keyClick(preview, Qt::Key_Space);
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            dice.from(menu->actions())->trigger();
            menu->close();
        }
    } else if (auto* box = qobject_cast<QComboBox*>(widget)) {
        QTest::keyClick(box, dice.oneOf({Qt::Key_Down, Qt::Key_Up, Qt::Key_End, Qt::Key_Home}));
    } else if (auto* number = qobject_cast<QAbstractSpinBox*>(widget)) {
        number->setProperty("value", dice.oneOf({0, 1, 3, 150, 400}));
    } else if (auto* line = qobject_cast<QLineEdit*>(widget)) {
        line->selectAll();
        line->insert(words);
        QTest::keyClick(line, Qt::Key_Tab);
    } else if (auto* text = qobject_cast<QPlainTextEdit*>(widget)) {
        text->insertPlainText(words);
    } else if (auto* list = qobject_cast<QAbstractItemView*>(widget)) {
        list->setCurrentIndex(
            list->model()->index(dice.whole(0, std::max(0, list->model()->rowCount() - 1)), 0));
        toggleAnItem(*list->model(), dice);
    } else if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
        button->click();
    }
}

void DialogFiller::finish(QDialog& dialog, Dice& dice) {
    if (dice.chance(0.2) || !waitUntilReady(dialog)) {
        done.append("Esc");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        return;
    }
    done.append(QString("accept %1").arg(dialog.windowTitle()));
    filledKinds.insert(dialog.metaObject()->className());
    QAbstractButton* button = acceptButtonOf(dialog);
    button != nullptr ? button->click() : dialog.accept();
}

}  // namespace plab::testing
