#include "ui/cards/table_card.h"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QToolButton>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/table_edits.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/source.h"
#include "core/experiment/source/table_split.h"
#include "core/io/tables/table_report.h"
#include "core/lessons/controls.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/swatches.h"

namespace plab {

TableCard::TableCard(Document& document, const Actions& actions) : Card(document) {
    QHBoxLayout& heading = addRow();
    heading.addWidget(name_, 1);
    heading.addWidget(linkFor(actions.readTable));
    for (QLabel* label : {summary_, warnings_}) {
        label->setWordWrap(true);
        column().addWidget(label);
    }
    summary_->setAccessibleDescription(tr("Table summary"));
    split_ = addForm(
        liftSettings<Experiment>(tableSettings(), [](auto& whole) -> auto& { return ownTable(whole); }),
        tr("Table"));
    if (inputCount(experiment()) > 2) {
        pair_ = new PairRow(document, false);
        column().addWidget(pair_);
    }
    addClassRows();
    embeds_->setAccessibleName(embeds_->text());
    embeds_->setToolTip(
        asToolTip(tr("The document can then be shared as one file. Only the columns in use go into it.")));
    connect(embeds_, &QCheckBox::clicked, this, [this](bool isOn) {
        this->document().editContents(tr("Embed Table"), [isOn](DocumentContents& contents) {
            const QString path = toQt(ownTable(contents.experiment).source.file.path);
            if (!isOn && (!QFileInfo::exists(path) || path.startsWith(':'))) {
                throw InputError(
                    tr("This table has no file of its own, so it stays inside the document").toStdString());
            }
            setEmbedded(contents, isOn);
        });
        refresh();
    });
    column().addWidget(embeds_);
    if (inputCount(experiment()) <= 2) {
        column().addWidget(linkFor(actions.fitLikelihoods), 0, Qt::AlignLeft);
    }
}

void TableCard::addClassRows() {
    auto* details = new QWidget;
    auto* rows = new QVBoxLayout(details);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    for (int c = 0; c < std::ssize(experiment().classes); ++c) {
        const ClassSpec& owner = experiment().classes[c];
        auto* name = new TextField(tr("Class %1 name").arg(c + 1), [this, c](const QString& text) {
            document().edit(tr("Rename Class"),
                            [&](Experiment& whole) { renameClass(whole, c, text.trimmed().toStdString()); });
        });
        name->setProperty("role", "name");

        QToolButton* up = makeLink("↑", tr("Move class %1 up").arg(c + 1));
        up->setToolTip(tr("Move this class up"));
        up->setEnabled(c > 0);
        connect(up, &QToolButton::clicked, this, [this, c] {
            document().edit(tr("Move Class"), [c](Experiment& whole) { moveClassUp(whole, c); });
        });
        auto* heading = new QHBoxLayout;
        heading->addWidget(Swatch::ofClass(owner.colour));
        heading->addWidget(name, 1);
        heading->addWidget(up);
        rows->addLayout(heading);
        SettingsForm* prior = addForm({priorSetting(c)}, tr("Class %1").arg(c + 1), 46);
        column().removeWidget(prior);
        rows->addWidget(prior);
        names_.push_back(name);
    }
    QHBoxLayout& row = addRow();
    row.addWidget(makeLabel(tr("Classes: names, order and priors"), "muted"), 1);
    column().addWidget(details);
    row.addWidget(makeMoreLink(details, tr("the priors")));
    connect(ownPriors_, &QToolButton::clicked, this,
            [this] { document().edit(tr("Change Prior"), useTablePriors); });
    column().addWidget(ownPriors_, 0, Qt::AlignLeft);
}

void TableCard::refresh() {
    Card::refresh();
    const TableSpec& table = ownTable(experiment());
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
    for (std::size_t c = 0; c < std::min(names_.size(), read.classNames.size()); ++c) {
        names_[c]->showText(toQt(read.classNames[c]));
    }
    split_->setVisible(!read.testRows);
    embeds_->setChecked(table.isEmbedded);
    ownPriors_->setVisible(hasOwnPriors(experiment()));
    if (pair_ != nullptr) {
        pair_->refresh();
    }
}

}  // namespace plab
