#pragma once

#include <QDialog>
#include <QListWidget>

#include "core/figure/figure.h"
#include "ui/state/job.h"

namespace plab {

/// The built-in lessons, each with a thumbnail that is trained and drawn while the dialog is open.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent);

    std::string chosen() const { return names_.at(list_->currentRow()); }

private:
    void drawNext();
    void takeThumbnail(const std::optional<Figure>& figure);

    std::vector<std::string> names_;
    QListWidget* list_ = new QListWidget;
    int drawn_ = 0;
    Job<Figure> job_{[this](const auto& figure) { takeThumbnail(figure); }};
};

}  // namespace plab
