#include "ui/window/search_dialog.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/lessons/controls.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/settings_form.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

QString withoutMnemonic(const QString& text) {
    static const QRegularExpression mark("&(.)");
    return QString(text).replace(mark, "\\1");
}

}  // namespace

SearchDialog::SearchDialog(Document& document, const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), document_(document), help_(makeLabel({}, "muted")), column_(new QVBoxLayout(this)) {
    setWindowTitle(tr("Search"));
    for (const Setting<Setup>& setting : controlsOf(document.experiment())) {
        const bool isIdle = setting.applies && !setting.applies(document.contents());
        entries_.push_back({toQt(setting.info.label), toQt(controlGroup(setting.info.key)),
                            toQt(setting.info.help) +
                                (isIdle ? tr(" It has no effect with the present settings.") : QString()),
                            nullptr, setting});
    }
    addCommands(menus.actions(), {});

    words_->setAccessibleName(tr("Search for"));
    words_->setPlaceholderText(tr("A command, a setting or an example"));
    matches_->setAccessibleName(tr("Matches"));
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    help_->setWordWrap(true);
    help_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    help_->setAlignment(Qt::AlignTop);
    column_->addWidget(words_);
    column_->addWidget(matches_, 1);
    column_->addWidget(help_);
    connect(words_, &QLineEdit::textChanged, this, &SearchDialog::showMatches);
    connect(matches_, &QListWidget::currentRowChanged, this, &SearchDialog::showSetting);
    connect(matches_, &QListWidget::itemClicked, this, &SearchDialog::use);
    connect(&document, &Document::refused, this, [this](const QString& reason) {
        help_->setText(reason);
        wasRefused_ = true;
    });
    connect(&document, &Document::changed, this, [this] {
        if (form_ != nullptr) {
            form_->refresh();
        }
    });
    resize(500, 380);
    showMatches();
}

void SearchDialog::addCommands(const QList<QAction*>& actions, const QString& place) {
    for (QAction* action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (action->menu() != nullptr && action->isEnabled()) {
            emit action->menu()->aboutToShow();  // Some are filled only then
            addCommands(action->menu()->actions(), place.isEmpty() ? name : place + " → " + name);
        } else if (!action->isSeparator() && action->isEnabled()) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            const bool hasHelp = !name.startsWith(action->toolTip());
            entries_.push_back({name, key.isEmpty() ? place : place + ", " + key,
                                hasHelp ? action->toolTip() : QString(), action});
        }
    }
}

/// Those whose names hold every word come first, and then those that need their place or their help too.
void SearchDialog::showMatches() {
    constexpr int mostShown = 200;
    const QStringList wanted = words_->text().split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&wanted](const QString& text) {
        return std::ranges::all_of(
            wanted, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<std::pair<int, int>> ranked;
    for (int i = 0; const Entry& entry : entries_) {
        const QString named =
            entry.name + " " + entry.place + " " + toQt(entry.setting ? entry.setting->info.key : "");
        const std::array fits{entry.name.compare(words_->text().trimmed(), Qt::CaseInsensitive) == 0,
                              holdsAll(entry.name), holdsAll(named), holdsAll(named + " " + entry.help)};
        if (fits.back()) {
            ranked.emplace_back(std::ranges::find(fits, true) - fits.begin(), i);
        }
        ++i;
    }
    std::ranges::sort(ranked);
    matches_->clear();
    for (const auto& [rank, i] : std::span(ranked).first(std::min<std::size_t>(ranked.size(), mostShown))) {
        (new QListWidgetItem(QString("%1   (%2)").arg(entries_[i].name, entries_[i].place), matches_))
            ->setData(Qt::UserRole, i);
    }
    matches_->setCurrentRow(0);
    showSetting();
}

const SearchDialog::Entry* SearchDialog::current() const {
    return matches_->currentItem() != nullptr ? &entries_[matches_->currentItem()->data(Qt::UserRole).toInt()]
                                              : nullptr;
}

QAction* SearchDialog::chosen() const {
    return current() != nullptr ? current()->command : nullptr;
}

void SearchDialog::showSetting() {
    retire(std::exchange(form_, nullptr));
    const Entry* entry = current();
    help_->setText(entry != nullptr ? entry->help : tr("Nothing has that name."));
    words_->setAccessibleDescription(entry != nullptr ? entry->name : help_->text());
    if (entry != nullptr && entry->setting) {
        Setting<Setup> setting = *entry->setting;
        setting.applies = {};
        form_ = new SettingsForm(document_, Settings<Setup>{setting}, {}, 0);
        column_->insertWidget(2, form_);
    }
}

void SearchDialog::use() {
    if (form_ == nullptr) {
        if (chosen() != nullptr) {
            accept();
        }
        return;
    }
    form_->show();
    for (QWidget* field : form_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0) {
            field->setFocus(Qt::TabFocusReason);  // The last is the one to type in
        }
    }
}

void SearchDialog::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        matches_->setCurrentRow(std::clamp(matches_->currentRow() + (key == Qt::Key_Down ? 1 : -1), 0,
                                           std::max(0, matches_->count() - 1)));
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (words_->hasFocus() || std::exchange(wasRefused_, false)) {
        use();
    } else {
        accept();
    }
}

}  // namespace plab
