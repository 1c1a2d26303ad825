#pragma once

#include <QFrame>
#include <QTimer>

#include "ui/widgets/widgets.h"

namespace plab {

/// A message that floats over the top of its parent for a while, and stops nothing.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent);

    void showProblem(const QString& text) { showMessage(text, "problem", 12'000); }
    void showNews(const QString& text) { showMessage(text, "news", 4'000); }

private:
    void showMessage(const QString& text, const char* role, int milliseconds);

    QLabel* label_ = makeLabel({});
    QTimer timer_;
};

}  // namespace plab
