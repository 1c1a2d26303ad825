#include "ui/lessons/tick_list.h"

#include <QMouseEvent>

#include "ui/style/theme.h"

namespace plab {

TickList::TickList(const QString& name, std::vector<Entry> entries, std::vector<std::string> ticked)
    : first_(std::move(ticked)) {
    setAccessibleName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::ranges::stable_sort(entries, {}, [given = entries](const Entry& entry) {
        return std::ranges::find(given, entry.group, &Entry::group) - given.begin();
    });
    for (std::string group; const Entry& entry : entries) {
        if (std::exchange(group, entry.group) != entry.group) {
            auto* heading = new QListWidgetItem(toQt(group), this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(plotFont(12, true));
            heading->setForeground(Colours::onScreen().of({Ink::Role::Muted}));
        }
        auto* choice = new QListWidgetItem(toQt(entry.label), this);
        choice->setData(Qt::UserRole, toQt(entry.key));
        choice->setCheckState(std::ranges::count(first_, entry.key) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    // Qt itself ticks a choice only for a click on its box.
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* choice) {
        if (choice->flags().testFlag(Qt::ItemIsUserCheckable)) {
            choice->setCheckState(stateWhenPressed_ == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        }
    });
}

std::vector<std::string> TickList::tickedKeys() const {
    std::vector<std::string> keys;
    for (int i = 0; i < count(); ++i) {
        if (item(i)->checkState() == Qt::Checked) {
            keys.push_back(item(i)->data(Qt::UserRole).toString().toStdString());
        }
    }
    std::ranges::stable_sort(keys, {},
                             [this](const std::string& key) { return std::ranges::find(first_, key); });
    return keys;
}

/// The signal `itemPressed` would miss a press on a box.
void TickList::mousePressEvent(QMouseEvent* event) {
    if (const QListWidgetItem* choice = itemAt(event->pos())) {
        stateWhenPressed_ = choice->checkState();
    }
    QListWidget::mousePressEvent(event);
}

void TickList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    for (int i = count(); i-- > 0;) {
        if (item(i)->checkState() == Qt::Checked) {
            scrollToItem(item(i));
        }
    }
}

}  // namespace plab
