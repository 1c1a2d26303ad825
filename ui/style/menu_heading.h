#pragma once

#include <QLabel>
#include <QMenu>
#include <QWidgetAction>

namespace plab {

/// Starts a group of entries.
inline void addHeading(QMenu& menu, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "menuHeading");
    auto* heading = new QWidgetAction(&menu);
    heading->setDefaultWidget(label);
    heading->setSeparator(true);  // The arrow keys then pass over it.
    menu.addAction(heading);
    menu.setSeparatorsCollapsible(false);
}

}  // namespace plab
