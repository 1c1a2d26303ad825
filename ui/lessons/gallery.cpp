#include "ui/lessons/gallery.h"

#include <QPushButton>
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
    auto* present = new QPushButton(tr("Present (F5)"));
    present->setAutoDefault(false);
    present->setToolTip(tr("Open the marked lesson in full screen"));
    QAction* key = addAction({}, QKeySequence(Qt::Key_F5));
    key->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    connect(key, &QAction::triggered, present, &QPushButton::click);
    connect(present, &QPushButton::clicked, this, [this] {
        asksToPresent_ = true;
        accept();
    });
    connect(list_, &ThumbnailList::chosen, this, &QDialog::accept);
    connect(paths_, &QTabBar::currentChanged, this, &Gallery::showPath);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->addWidget(paths_, 1);
    top->addWidget(present);
    column->addLayout(top);
    column->addWidget(list_);
    resize(sizeHint());
    list_->setFocus();
    showPath();
}

std::string Gallery::chosen() const {
    return shown_.at(std::max(0, list_->currentRow()));
}

/// The list is filled anew, since Qt lets a hidden row of an icon view take clicks once it has its picture.
void Gallery::showPath() {
    const bool isSecond = paths_->currentIndex() == 2;
    list_->removeEntries();
    shown_.clear();
    for (const LessonEntry& lesson : lecture()) {
        if (lesson.isOfSecondLecture != isSecond || (isShortPath() && !lesson.isOnShortPath)) {
            continue;
        }
        shown_.push_back(lesson.name);
        list_->addEntry(toQt(lesson.title), {}, [name = lesson.name](const ProgressCallback& onProgress) {
            // Each lesson first shows its point there.
            const DocumentContents contents = atStep(loadExample(name), 2);
            return coverOf(contents, showsSweep(contents) ? "profile" : contents.view.plot, onProgress);
        });
    }
    list_->setCurrentRow(0);
    list_->drawNext();
}

}  // namespace plab
