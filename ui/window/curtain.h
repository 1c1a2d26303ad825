#pragma once

#include <QWidget>

namespace plab {

/// Blacks out its parent. The next key or click lifts it, and does nothing else.
class Curtain : public QWidget {
    Q_OBJECT

public:
    explicit Curtain(QWidget* parent);

    void drop();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace plab
