#include "ui/cards/word_card.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "core/edits/training_edits.h"
#include "ui/state/document.h"

namespace plab {

WordCard::WordCard(Document& document, int index) : Card(document), index_(index) {
    name_ = new TextField(tr("Word %1 name").arg(index + 1), [this](const QString& text) {
        this->document().edit(tr("Rename Word"), [&](Experiment& whole) {
            whole.words.at(index_).name = text.trimmed().toStdString();
        });
    });
    classes_ = new TextField(tr("Word %1 classes").arg(index + 1), [this](const QString& text) {
        this->document().edit(tr("Change Word"),
                              [&](Experiment& whole) { spellWord(whole, index_, text.toStdString()); });
    });
    name_->setProperty("role", "name");
    classes_->setToolTip(
        asToolTip(tr("The class at each place, with commas between them. All words are equally long.")));
    QToolButton* remove = makeLink("✕", tr("Remove word %1").arg(index + 1));
    remove->setToolTip(tr("Remove this word"));
    connect(remove, &QToolButton::clicked, this, [this] {
        this->document().edit(tr("Remove Word"), [this](Experiment& whole) { removeWord(whole, index_); });
    });
    QHBoxLayout& row = addRow();
    row.addWidget(name_, 2);
    row.addWidget(classes_, 4);
    row.addWidget(remove);
}

void WordCard::refresh() {
    const WordSpec& word = experiment().words.at(index_);
    QStringList classes;
    for (const int c : word.classes) {
        classes.append(toQt(experiment().classes.at(c).name));
    }
    name_->showText(toQt(word.name));
    classes_->showText(classes.join(", "));
}

}  // namespace plab
