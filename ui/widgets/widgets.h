#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QWheelEvent>

#include <functional>

// Small widgets that every form shares.

namespace plab {

/// Leaves the wheel to the scrolling panel unless the widget has the focus.
template <class Widget>
class WheelWhenFocused : public Widget {
public:
    WheelWhenFocused() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) {
            Widget::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

/// A field that proposes its text on Enter or on losing the focus, and otherwise shows what it is told.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField(const QString& accessibleName, std::function<void(const QString&)> propose);

    /// Leaves half-typed text alone.
    void showText(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// The first click on a number selects it, so that typing replaces it.
    void focusInEvent(QFocusEvent* event) override;

private:
    void revert();

    QString shown_;
};

/// Proposes the text that is being typed in a field of this window, as Enter would.
void finishTyping(const QWidget& window);

/// Takes a form, if there is one, off the screen, and deletes it once its own handlers have returned.
void retire(QWidget* form);

QComboBox* makeChoice(const QString& accessibleName);
/// A label whose text is never read as markup. `role` selects its look in the style sheet.
QLabel* makeLabel(const QString& text, const char* role = "");
/// A flat button that looks like a link.
QToolButton* makeLink(const QString& text, const QString& accessibleName);
/// Gives a button the action's name for a screen reader, now and whenever that changes.
void nameAfter(QAction* action, QWidget* button);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);
QToolButton* linkFor(QAction* action);

/// A link that opens a menu.
QToolButton* makeMenuLink(const QString& text, const QString& accessibleName);
/// A link that shows and hides `details`.
QToolButton* makeMoreLink(QWidget* details, const QString& owner);

}  // namespace plab
