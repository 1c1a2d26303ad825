#include "ui/lessons/gallery.h"

#include <QVBoxLayout>

#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/lessons/steps.h"
#include "core/runs/scene.h"
#include "ui/render/layout/figure_layout.h"
#include "ui/style/theme.h"

namespace plab {
Gallery::Gallery(bool isShortPath, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Lessons"));
    paths_->setAccessibleName(tr("Path"));
    paths_->setDrawBase(false);
    paths_->setExpanding(false);
    paths_->addTab(tr("The whole lecture"));
    paths_->addTab(tr("In 20 minutes"));
    paths_->addTab(tr("Second lecture: many inputs, and repairs"));
    paths_->setCurrentIndex(isShortPath ? 1 : 0);
    for (const LessonEntry& lesson : lecture()) {
        list_->addEntry(toQt(lesson.title), {}, [name = lesson.name](const ProgressCallback& onProgress) {
            const DocumentContents contents =
                atStep(loadExample(name), 2);  // Where each lesson first shows its point
            return coverOf(contents, contents.view.plot == "sweep" ? "profile" : contents.view.plot,
                           onProgress);
        });
    }
    connect(list_, &ThumbnailList::chosen, this, &QDialog::accept);
    connect(paths_, &QTabBar::currentChanged, this, &Gallery::showPath);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->addWidget(paths_);
    column->addWidget(list_);
    resize(sizeHint());
    list_->setFocus();
    showPath();
    list_->drawNext();
}

std::string Gallery::chosen() const {
    return lecture().at(list_->currentRow()).name;
}

void Gallery::showPath() {
    const bool isSecond = paths_->currentIndex() == 2;
    for (int row = 0; const LessonEntry& lesson : lecture()) {
        list_->setRowHidden(row++,
                            (isShortPath() && !lesson.isOnShortPath) || lesson.isOfSecondLecture != isSecond);
    }
    list_->setCurrentRow(static_cast<int>(
        std::ranges::find(lecture(), isSecond, &LessonEntry::isOfSecondLecture) - lecture().begin()));
}

}  // namespace plab
