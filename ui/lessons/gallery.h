#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTimer>

#include "core/figures/figure.h"
#include "core/live/worker.h"

namespace plab {

/// The built-in lessons, each with a thumbnail that is trained and drawn while the dialog is open.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent);

    std::string chosen() const { return names_.at(list_->currentRow()); }

private:
    void takeThumbnail();

    std::vector<std::string> names_;
    QListWidget* list_ = new QListWidget;
    int drawn_ = 0;
    QTimer timer_;
    Worker<Figure> worker_;
};

}  // namespace plab
