#include "ui/widgets/message_bar.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QStyle>

namespace plab {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent) {
    label_->setWordWrap(true);
    label_->setAccessibleDescription(tr("Message"));
    QToolButton* dismiss = makeLink("✕", tr("Dismiss the message"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 6, 3);
    row->addWidget(label_, 1);
    row->addWidget(dismiss);
    timer_.setSingleShot(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::showMessage(const QString& text, const char* role, int milliseconds) {
    if (isVisible() && label_->text() == text) {
        timer_.start(milliseconds);
        return;
    }
    label_->setText(text);
    setProperty("role", role);
    style()->polish(this);
    const int shownWidth = std::min(fontMetrics().horizontalAdvance(text) + 60, parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - shownWidth) / 2, 32, shownWidth, heightForWidth(shownWidth));
    show();
    raise();
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    timer_.start(milliseconds);
}

}  // namespace plab
