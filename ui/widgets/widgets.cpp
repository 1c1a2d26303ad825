#include "ui/widgets/widgets.h"

#include <QAbstractSlider>
#include <QFocusEvent>
#include <QMenu>

#include "ui/style/theme.h"

namespace plab {

namespace {

/// On Unix a screen reader is given a combo box's value as its name, and learns what it is for only from a
/// label beside it whose buddy it is. A box without one gets a hidden one.
class LabelledChoice : public WheelWhenFocused<QComboBox> {
protected:
    void showEvent(QShowEvent* event) override {
        const QList<QLabel*> labels = parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
        if (std::ranges::count(labels, this, &QLabel::buddy) == 0) {
            QLabel* label = makeLabel(asMenuText(accessibleName()));
            label->setParent(parentWidget());
            label->setBuddy(this);
            label->hide();
            connect(this, &QObject::destroyed, label, &QObject::deleteLater);
        }
        QComboBox::showEvent(event);
    }
};

}  // namespace

TextField::TextField(const QString& accessibleName, std::function<void(const QString&)> propose) {
    setAccessibleName(accessibleName);
    setAcceptDrops(false);
    connect(this, &QLineEdit::editingFinished, this, [this, propose = std::move(propose)] {
        if (text() != shown_) {
            const QString typed = text();
            revert();  // An accepted value comes back through showText
            propose(typed);
        }
    });
}

void TextField::showText(const QString& text) {
    if (text != shown_) {
        shown_ = text;
        revert();
    }
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        revert();
    }
    QLineEdit::keyPressEvent(event);
    // Done with the field, so that Space and Ctrl+Z go to the window again.
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clearFocus();
    }
}

void TextField::revert() {
    setText(shown_);
    setCursorPosition(0);
}

void TextField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason && alignment().testFlag(Qt::AlignRight)) {
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    }
}

void finishTyping(const QWidget& window) {
    if (auto* field = qobject_cast<QLineEdit*>(window.focusWidget())) {
        field->clearFocus();
    }
}

void retire(QWidget* form) {
    if (form != nullptr) {
        // Half-typed text must not be proposed for whatever now has the form's place.
        for (TextField* field : form->findChildren<TextField*>()) {
            field->blockSignals(true);
        }
        // A slider that goes while it is held must still end its gesture, once this refresh is over.
        for (QAbstractSlider* slider : form->findChildren<QAbstractSlider*>()) {
            if (slider->isSliderDown()) {
                QMetaObject::invokeMethod(
                    slider, [slider] { emit slider->sliderReleased(); }, Qt::QueuedConnection);
            }
        }
        // Otherwise the focus would jump to the next field, where a shortcut key would be typed as text.
        if (QWidget* focused = form->focusWidget()) {
            focused->clearFocus();
        }
        form->hide();
        form->deleteLater();
    }
}

QComboBox* makeChoice(const QString& accessibleName) {
    auto* box = new LabelledChoice;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    return box;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* makeLink(const QString& text, const QString& accessibleName) {
    auto* link = new QToolButton;
    link->setText(text);
    link->setAccessibleName(accessibleName);
    link->setProperty("role", "link");
    link->setCursor(Qt::PointingHandCursor);
    link->setFocusPolicy(Qt::TabFocus);
    return link;
}

void nameAfter(QAction* action, QWidget* button) {
    const auto follow = [action, button] { button->setAccessibleName(action->iconText()); };
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    nameAfter(action, button);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* linkFor(QAction* action) {
    QToolButton* link = makeLink({}, action->iconText());
    link->setDefaultAction(action);
    nameAfter(action, link);
    return link;
}

QToolButton* makeMenuLink(const QString& text, const QString& accessibleName) {
    QToolButton* link = makeLink(text, accessibleName);
    link->setPopupMode(QToolButton::InstantPopup);
    link->setMenu(new QMenu(link));
    return link;
}

QToolButton* makeMoreLink(QWidget* details, const QString& owner) {
    QToolButton* link = makeLink(QObject::tr("More ▸"), QObject::tr("More settings of %1").arg(owner));
    details->hide();
    QObject::connect(link, &QToolButton::clicked, details, [link, details] {
        details->setVisible(details->isHidden());
        link->setText(details->isHidden() ? QObject::tr("More ▸") : QObject::tr("Less ▾"));
    });
    return link;
}

}  // namespace plab
