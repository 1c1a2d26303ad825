#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

#include "core/figure/figure.h"
#include "ui/state/job.h"

namespace plab {

/// The built-in lessons, each with a thumbnail that is trained and drawn while the dialog is open.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(bool isShortPath, QWidget* parent);

    std::string chosen() const;
    bool isShortPath() const { return paths_->currentIndex() == 1; }

private:
    void showPath();
    void drawNext();
    void takeThumbnail(const std::optional<Figure>& figure);

    QTabBar* paths_ = new QTabBar;
    QListWidget* list_ = new QListWidget;
    int drawn_ = 0;
    Job<Figure> job_{[this](const auto& figure) { takeThumbnail(figure); }};
};

}  // namespace plab
