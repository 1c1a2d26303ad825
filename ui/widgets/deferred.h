#pragma once

#include <QWidget>

#include <functional>

namespace plab {

/// Holds the place of a widget that is made only when it is scrolled into view or reached by Tab. A document
/// may ask for ten thousand fields, and making them all would hold up the window.
class Deferred : public QWidget {
    Q_OBJECT

public:
    Deferred(int likelyHeight, std::function<QWidget*()> make);

    /// Returns null until it is made.
    QWidget* content() const { return content_; }
    void makeNow();

signals:
    void made();

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    std::function<QWidget*()> make_;
    QWidget* content_ = nullptr;
};

}  // namespace plab
