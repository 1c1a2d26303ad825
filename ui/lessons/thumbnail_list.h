#pragma once

#include <QListWidget>
#include <functional>

#include "core/base/progress.h"
#include "core/document/document_contents.h"
#include "core/figure/figure.h"
#include "ui/state/job.h"

namespace plab {

/// The largest panel of a plot, trained to its end and without any words.
Figure coverOf(const DocumentContents& contents, const std::string& plot, const ProgressCallback& onProgress);

/// Pictures to choose from, under headings. They are drawn one by one while it is open, those in view first.
class ThumbnailList : public QListWidget {
    Q_OBJECT

public:
    using Cover = std::function<Figure(const ProgressCallback&)>;

    ThumbnailList(const QString& name, bool hasLines);

    /// The size at which it shows four rows of pictures on a small screen.
    QSize sizeHint() const override;
    void addHeading(const QString& text);
    /// An entry whose cover fails, or has no panels, stays blank.
    QListWidgetItem* addEntry(const QString& title, const QString& line, Cover cover);
    void drawNext();
    void removeEntries();

signals:
    void chosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeCover(const std::optional<Figure>& figure);

    QSize entrySize_;
    std::vector<std::pair<QListWidgetItem*, Cover>> undrawn_;
    QListWidgetItem* drawing_ = nullptr;
    Job<Figure> job_{[this](const auto& figure) { takeCover(figure); },
                     [this](const std::exception&) { drawNext(); }};
};

}  // namespace plab
