#pragma once

#include <QDialog>
#include <QTabBar>

#include "ui/lessons/thumbnail_list.h"

namespace plab {

/// The built-in lessons, each with a thumbnail.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(bool isShortPath, QWidget* parent);

    std::string chosen() const;
    bool isShortPath() const { return paths_->currentIndex() == 1; }
    bool asksToPresent() const { return asksToPresent_; }

private:
    void showPath();

    bool asksToPresent_ = false;
    std::vector<std::string> shown_;  ///< The name of the lesson in each row
    QTabBar* paths_ = new QTabBar;
    ThumbnailList* list_ = new ThumbnailList(tr("Lessons"), false);
};

}  // namespace plab
