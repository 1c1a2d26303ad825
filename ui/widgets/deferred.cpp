#include "ui/widgets/deferred.h"

#include <QTimer>
#include <QVBoxLayout>

namespace plab {

Deferred::Deferred(int likelyHeight, std::function<QWidget*()> make) : make_(std::move(make)) {
    setMinimumHeight(likelyHeight);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("More settings"));
}

void Deferred::makeNow() {
    if (content_ != nullptr) {
        return;
    }
    content_ = make_();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content_);
    setMinimumHeight(0);
    setFocusPolicy(Qt::NoFocus);
    emit made();
}

void Deferred::paintEvent(QPaintEvent* /*event*/) {
    if (content_ == nullptr) {
        QTimer::singleShot(0, this, [this] {
            if (isVisible()) {  // Or it has been retired since, and what it stood for may be gone
                makeNow();
            }
        });
    }
}

void Deferred::focusInEvent(QFocusEvent* /*event*/) {
    makeNow();
    content_->show();
    for (QWidget* field : content_->findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->isVisible()) {
            field->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

}  // namespace plab
