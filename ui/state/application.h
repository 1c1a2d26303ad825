#pragma once

#include <QApplication>

namespace plab {

/// Keeps the program running when handling an event throws, and says so.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const QString& reason);
};

}  // namespace plab
