#include "ui/cards/table_card.h"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QToolButton>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/input_space.h"
#include "core/experiment/sections.h"
#include "core/experiment/table_edits.h"
#include "core/experiment/table_split.h"
#include "core/io/tables/table_report.h"
#include "core/lessons/controls.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"

namespace plab {

TableCard::TableCard(Document& document, const Actions& actions) : Card(document) {
    QHBoxLayout& heading = addRow();
    heading.addWidget(name_, 1);
    heading.addWidget(linkFor(actions.readTable));
    for (QLabel* label : {summary_, warnings_}) {
        label->setWordWrap(true);
        column().addWidget(label);
    }
    summary_->setAccessibleName(tr("Table summary"));
    split_ = addForm(
        liftSettings<Experiment>(tableSettings(), [](auto& whole) -> auto& { return whole.table.value(); }),
        tr("Table"));
    if (inputCount(experiment()) > 2) {
        addPairRow();
    }
    addClassRows();
    embeds_->setAccessibleName(embeds_->text());
    embeds_->setToolTip(asToolTip(tr("The document can then be shared as one file.")));
    connect(embeds_, &QCheckBox::clicked, this, [this](bool isOn) {
        this->document().editWork(tr("Embed Table"), [isOn](Work& work) {
            const QString path = toQt(work.experiment.table->source.file.path);
            if (!isOn && (!QFileInfo::exists(path) || path.startsWith(':'))) {
                throw InputError(
                    tr("This table has no file of its own, so it stays inside the document").toStdString());
            }
            setEmbedded(work, isOn);
        });
        refresh();
    });
    column().addWidget(embeds_);
    if (inputCount(experiment()) <= 2) {
        column().addWidget(linkFor(actions.fitLikelihoods), 0, Qt::AlignLeft);
    }
}

void TableCard::addPairRow() {
    QHBoxLayout& row = addRow();
    for (const std::size_t axis : {0, 1}) {
        QComboBox* box = pair_.emplace_back(makeChoice(axis == 0 ? tr("Input across") : tr("Input up")));
        box->setToolTip(
            asToolTip(tr("The maps show these two inputs, with the others held at their medians.")));
        for (const std::string& name : experiment().table->data->inputNames) {
            box->addItem(toQt(name));
        }
        box->view()->setMinimumWidth(220);
        connect(box, &QComboBox::activated, this, [this, axis](int input) {
            ViewSettings view = document().view();
            std::array<int, 2> pair = InputSpace(experiment(), document().view().plane).pair();
            if (pair.at(1 - axis) == input) {
                pair.at(1 - axis) = pair.at(axis);
            }
            pair.at(axis) = input;
            view.plane = {.pair = pair};
            view.probe.clear();
            view.range = view.secondRange = std::nullopt;

            document().setView(view);
        });
        row.addWidget(makeLabel(axis == 0 ? tr("Plot") : tr("×")));
        row.addWidget(box, 1);
    }
}

void TableCard::addClassRows() {
    Settings<Experiment> priors;
    for (int c = 0; const ClassSpec& owner : experiment().classes) {
        priors.push_back(priorSetting(c++));
        priors.back().info.label =
            fontMetrics().elidedText(toQt(owner.name), Qt::ElideMiddle, 92).toStdString();
    }
    QHBoxLayout& row = addRow();
    row.addWidget(makeLabel(tr("Priors in the world"), "muted"), 1);
    row.addWidget(makeMoreLink(addForm(priors, tr("Prior of")), tr("the priors")));
    connect(ownPriors_, &QToolButton::clicked, this,
            [this] { document().edit(tr("Change Prior"), useTablePriors); });
    column().addWidget(ownPriors_, 0, Qt::AlignLeft);
}

void TableCard::refresh() {
    Card::refresh();
    const TableSpec& table = experiment().table.value();
    const TableData& read = *table.data;
    const auto fileName = [](const TableFile& file) { return QFileInfo(toQt(file.path)).fileName(); };
    name_->setText(fontMetrics().elidedText(fileName(table.source.file), Qt::ElideMiddle, 170));
    name_->setToolTip(asToolTip(toQt(table.source.file.path)));
    QString summary =
        tr("%1, %2. %3")
            .arg(toQt(countText(read.rows->size(), "row")),
                 toQt(countText(std::ssize(read.classNames), "class")), toQt(columnsInUse(read, 6)));
    if (read.testRows) {
        summary += tr(" Scored on %1.")
                       .arg(fontMetrics().elidedText(fileName(table.source.test), Qt::ElideMiddle, 200));
    }
    summary_->setText(summary);
    constexpr qsizetype mostWarnings = 3;
    QStringList warnings;
    if (read.incompleteRows > 0) {
        warnings.append(
            tr("%1 left out for missing values.").arg(toQt(countText(read.incompleteRows, "row"))));
    }
    for (const std::string& note : read.notes) {
        warnings.append(toQt(note));
    }
    warnings_->setText(warnings.mid(0, mostWarnings).join('\n') +
                       (warnings.size() > mostWarnings ? tr("\nColumns… has more notes.") : QString()));
    warnings_->setVisible(!warnings.isEmpty());
    split_->setVisible(!read.testRows);
    embeds_->setChecked(table.isEmbedded);
    ownPriors_->setVisible(hasOwnPriors(experiment()));
    for (std::size_t axis = 0; axis < pair_.size(); ++axis) {
        pair_[axis]->setCurrentIndex(InputSpace(experiment(), document().view().plane).pair().at(axis));
    }
}

}  // namespace plab
