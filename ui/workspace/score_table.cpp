#include "ui/workspace/score_table.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <numeric>

#include "core/base/text.h"
#include "core/experiment/score_headings.h"
#include "core/io/text/csv.h"
#include "core/plots/score_panel.h"
#include "core/plots/tabs.h"
#include "ui/render/layout/texts.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/eliding_header.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/score_bars.h"
#include "ui/workspace/score_menu.h"

namespace plab {
namespace {

constexpr int scoreRowHeight = 19;
constexpr double wrappedHeadingWidth = 76;

QString calibrationText(const NetworkState& state) {
    QString text;
    for (const auto& [name, value] : (state.isCurrent() ? state.correction : Correction()).parameters()) {
        text += QString("; %1 %2").arg(toQt(name)).arg(value, 0, 'g', 3);
    }
    return text;
}

QString boundsText(const Scene& scene) {
    const std::optional<ErrorBounds>& bounds = scene.truth->bounds;
    if (!bounds || !scene.experiment.decision.loss.empty()) {
        return {};
    }
    return ScoreTable::tr("Its error is under Chernoff's bound of %1%, and Bhattacharyya's of %2%.")
        .arg(toQt(shortText(100 * bounds->chernoff, 3)), toQt(shortText(100 * bounds->bhattacharyya, 3)));
}

QString remarksText(const NetworkState& state, const Scores& scores) {
    QString text;
    for (const std::string& remark :
         {blankRowsNote(scores), state.isCurrent() ? state.trained->snapshot.note : std::string()}) {
        text += remark.empty() ? QString() : "; " + toQt(remark);
    }
    return text;
}

}  // namespace

QString statusText(const NetworkState& state) {
    if (!state.problem().empty()) {
        return toQt(state.problem());
    }
    if (!state.isCurrent()) {
        return state.progress ? ScoreTable::tr("training… %1%").arg(qRound(100 * *state.progress))
                              : ScoreTable::tr("training…");
    }
    const Snapshot& snapshot = state.trained->snapshot;
    return snapshot.status == Status::Finished ? toQt(snapshot.model->summary()) : toQt(snapshot.progress);
}

ScoreTable::ScoreTable(Session& session, double scale)
    : scale_(scale), more_(makeLink(tr("More scores ▾"), tr("More scores"))), columns_(scale) {
    setHorizontalHeader(new ElidingHeader);
    setItemDelegate(new ScoreBars(this));
    more_->setParent(horizontalHeader());
    connect(more_, &QToolButton::clicked, this, [this, &session] {
        offerScores(this, session, columns_.scores(), more_->mapToGlobal(QPoint()));
    });
    setObjectName("scores");
    setAccessibleName(tr("Scores"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);

    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);

    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(scaled(scoreRowHeight));
    verticalHeader()->setDefaultSectionSize(scaled(scoreRowHeight));
    horizontalHeader()->setSectionsClickable(false);
    setTextElideMode(Qt::ElideMiddle);  // Names that begin alike usually end differently

    auto* copy = new QAction(tr("Copy Scores"), this);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(asText()); });
    addAction(copy);
    connect(addAction(tr("Export Scores as a Picture…")), &QAction::triggered, this,
            &ScoreTable::exportRequested);
    setContextMenuPolicy(Qt::CustomContextMenu);
    auto* menu = new QMenu(this);
    menu->addActions(actions());
    connect(this, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint place) { menu->popup(viewport()->mapToGlobal(place)); });
    setScores({});
    connect(&session, &Session::laggingChanged, this, &QWidget::setDisabled);
    connect(&session, &Session::viewChanged, this, [this, &session] { showView(*session.view()); });
    if (session.view()) {
        showView(*session.view());
    }
}

void ScoreTable::setScores(const std::vector<std::string>& keys) {
    if (columnCount() > 0 && std::ranges::equal(keys, columns_.scores(), {}, {}, &ScoreInfo::key)) {
        return;
    }
    // Any change to the header can resize the table and so call `fit`, which must find a heading for each
    // score.
    columns_.setScores({});
    setColumnCount(0);
    setColumnCount(static_cast<int>(keys.size()) + 2);
    setHorizontalHeaderItem(0, new QTableWidgetItem);
    std::vector<const ScoreInfo*> scores;
    for (int column = 1; const std::string& key : keys) {
        const ScoreInfo& info = scoreInfo(key);
        auto* heading = new QTableWidgetItem(toQt(info.heading));
        heading->setToolTip(asToolTip(toQt(info.definition)));
        heading->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setHorizontalHeaderItem(column++, heading);
        scores.push_back(&info);
    }
    columns_.setScores(scores);
    setHorizontalHeaderItem(columnCount() - 1, new QTableWidgetItem);
    fit();
}

std::vector<int> ScoreTable::widthsWanted(double headingWidth) const {
    return columns_.widthsWanted(isNarrow_ ? sizeHintForColumn(0) : scaled(160), headingWidth);
}

int ScoreTable::narrowWidth() const {
    if (!isColumnHidden(columnCount() - 1)) {
        return QWIDGETSIZE_MAX;
    }
    constexpr TextLook nameLook{.isBold = true};
    double names = std::max(nameLook.widthOf(tr("Bayes")), nameLook.widthOf(horizontalHeaderItem(0)->text()));
    for (int row = 1; row < rowCount(); ++row) {
        names = std::max(names, nameLook.widthOf(item(row, 0)->text()));
    }
    const std::vector<int> widths = widthsWanted(wrappedHeadingWidth);
    return std::reduce(widths.begin() + 1, widths.end(), scaled(qRound(names) + 12));
}

void ScoreTable::setNarrow(bool isNarrow) {
    isNarrow_ = isNarrow;
    cell(0, 0).setText(isNarrow ? tr("Bayes") : bestName_);
    fit();
}

/// Where the headings are too wide for the screen, they take two lines.
void ScoreTable::fit() {
    const std::vector<int> inOneLine = widthsWanted(infinity);
    const int forLink = more_->isHidden() ? 0 : more_->sizeHint().width();

    // The scroll bar is left out of this choice, since the header's height can bring it.
    const double headingWidth =
        std::reduce(inOneLine.begin(), inOneLine.end()) + forLink > width() ? wrappedHeadingWidth : infinity;
    bool hasTwoLines = false;
    for (int column = 1; const ScoreInfo* info : columns_.scores()) {
        const QStringList lines = columns_.headingLines(*info, headingWidth);
        horizontalHeaderItem(column++)->setText(lines.join('\n'));
        hasTwoLines = hasTwoLines || lines.size() > 1;
    }
    const ScoreColumns::Room room{.width = viewport()->width() - forLink,
                                  .longestName = sizeHintForColumn(0),
                                  .hasStatus = !more_->isHidden()};
    for (int column = 0; const int own : columns_.sharedOut(widthsWanted(headingWidth), room)) {
        setColumnWidth(column++, own);
    }
    const int header = scaled(scoreRowHeight + (hasTwoLines ? 14 : 0)) + 2;
    horizontalHeader()->setFixedHeight(header);
    more_->setGeometry(viewport()->width() - forLink, 1, forLink, header - 3);
    // A long list scrolls, and leaves the room to the plots.
    const int mostRows = std::max(7, window()->height() / scaled(130));
    setFixedHeight(header + std::min(verticalHeader()->length(), mostRows * scaled(scoreRowHeight)) + 1);
}

void ScoreTable::resizeEvent(QResizeEvent* event) {
    fit();
    QTableWidget::resizeEvent(event);
}

void ScoreTable::showView(const View& view) {
    const Scene& scene = view.scene;
    const Experiment& experiment = scene.experiment;
    // Through a drag the last scores stay, and are greyed once they are old enough to mislead.
    constexpr int misleadingMilliseconds = 250;
    setEnabled(view.isScored || !sinceScored_.hasExpired(misleadingMilliseconds));
    if (!view.isScored) {
        return;
    }
    sinceScored_.start();
    columns_.follow(view);
    setScores(scoresInView(view.contents));
    const bool isEmpty = columns_.scores().empty() || (currentStep(view.contents) != nullptr &&
                                                       scene.networks.empty() && !view.scores.guess);
    if (isEmpty || parentWidget() != nullptr) {
        setHidden(isEmpty);
    }
    more_->setVisible(currentStep(view.contents) == nullptr && scale_ == 1);

    // A step's text does the explaining, and its scores need the room, unless a network has failed.
    const bool showsStatus = currentStep(view.contents) == nullptr ||
                             std::ranges::any_of(scene.networks, [](const NetworkState& state) {
                                 return !state.problem().empty();
                             });
    setColumnHidden(columnCount() - 1, !showsStatus);
    horizontalHeader()->setStretchLastSection(showsStatus);

    const bool showsGuess = view.scores.guess && view.contents.view.truth;
    const int ownRows = static_cast<int>(scene.networks.size()) + (showsGuess ? 2 : 1);
    setRowCount(std::max(rowCount(), ownRows));
    bestName_ = experiment.decision.loss.empty() ? tr("Bayes (best possible)") : tr("Bayes (least risk)");
    showRow(0, isNarrow_ ? tr("Bayes") : bestName_, asBestPossible(view.scores.bayes),
            tr("bars: gap from this row"), {Ink::Role::Muted});
    cell(0, 0).setToolTip(boundsText(scene));
    const int rows = scene.truth->rowCount;
    setRowHidden(0, !view.contents.view.truth || rows > 0);
    horizontalHeaderItem(0)->setText(toQt(basisOfScores(scene)));
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    if (showsGuess) {
        showRow(ownRows - 1, tr("Your guess"), *view.scores.guess, {}, {});
    }
    for (int i = 0; i < std::ssize(scene.networks); ++i) {
        const NetworkState& state = scene.networks[i];
        const Scores& scores = view.scores.networks[i];
        const bool isHuge = leavesRange(scores) && state.problem().empty();
        setRowHidden(i + 1, !experiment.networks[i].shown);
        showRow(i + 1, toQt(experiment.networks[i].name), scores,
                (isHuge ? QString(leavesRangeNote) : statusText(state)) + calibrationText(state) +
                    remarksText(state, scores),
                {state.problem().empty() ? Ink::Role::Muted : Ink::Role::Warning});
    }
    showBars(view);
    showPins(view, ownRows);
    for (auto row = static_cast<int>(scene.networks.size()) + 1; row < rowCount(); ++row) {
        setRowHidden(row, false);
    }
    fit();
}

void ScoreTable::showBars(const View& view) {
    const Scores best = view.contents.view.truth ? asBestPossible(view.scores.bayes) : Scores();
    for (int column = 1; const ScoreInfo* info : columns_.scores()) {
        const double full = ScoreBars::fullGapOf(*info, view.scores.networks, best);
        for (int row = 1; const Scores& own : view.scores.networks) {
            QTableWidgetItem& shown = cell(row++, column);
            if (const std::optional<double> distance = ScoreBars::gapOf(*info, own, best);
                distance && !info->isOffScale(own) && info->qualifier(own).empty()) {
                shown.setData(ScoreBars::lengthRole, *distance / full);
                shown.setToolTip(
                    tr("The bar shows how far this is from %1")
                        .arg(best.*info->member ? tr("the Bayes rule's") : tr("a perfect score")));
            }
        }
        ++column;
    }
}

/// A step's text has the room that these rows would need.
void ScoreTable::showPins(const View& view, int row) {
    const Pin present{view.scene.experiment, tickOf(view.scene), view.contents.view.plane};
    for (const PinnedCurvesPtr& curves : view.pins) {
        for (std::size_t i = 0;
             curves && currentStep(view.contents) == nullptr && i < curves->networks.size(); ++i) {
            if (curves->networks[i].outputs.size() > 0) {
                setRowCount(std::max(rowCount(), row + 1));
                showRow(row, tr("%1, pinned").arg(toQt(curves->pin.experiment.networks[i].name)),
                        curves->networks[i].scores, toQt(pinLabel(curves->pin, present)), {Ink::Role::Muted});
                cell(row++, 0).setFont(plotFont(scaled(12)));
            }
        }
    }
    setRowCount(row);
}

QString ScoreTable::asText() const {
    QString text;
    for (int row = -1; row < rowCount(); ++row) {
        if (row >= 0 && isRowHidden(row)) {
            continue;
        }
        QStringList cells;
        for (int column = 0; column < columnCount(); ++column) {
            const QTableWidgetItem* shown = row < 0 ? horizontalHeaderItem(column) : item(row, column);
            const QVariant digits = shown != nullptr ? shown->data(Qt::UserRole) : QString();
            cells.append(digits.isValid() ? digits.toString() : shown->text().trimmed().replace('\n', ' '));
        }
        cells.front() = toQt(inertInSpreadsheets(cells.front().toStdString()));
        text += cells.join('\t') + '\n';
    }
    return text;
}

QTableWidgetItem& ScoreTable::cell(int row, int column) {
    if (item(row, column) == nullptr) {
        setItem(row, column, new QTableWidgetItem);
    }
    return *item(row, column);
}

void ScoreTable::showRow(int row, const QString& name, const Scores& scores, const QString& status,
                         const Ink& statusInk) {
    cell(row, 0).setText(name);
    cell(row, 0).setFont(plotFont(scaled(12), true));
    for (int column = 1; const ScoreInfo* info : columns_.scores()) {
        const QString digits = toQt(info->text(scores) + info->qualifier(scores));
        cell(row, column).setText(toQt(info->plainText(scores) + info->qualifier(scores)));
        cell(row, column).setData(Qt::UserRole, digits);
        cell(row, column).setData(ScoreBars::lengthRole, {});
        cell(row, column)
            .setToolTip(info->isOffScale(scores) ? tr("%1: it %2").arg(digits, leavesRangeNote) : QString());
        cell(row, column++).setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    QTableWidgetItem& last = cell(row, columnCount() - 1);
    last.setText(status);
    const bool needsTwoLines = statusInk.role == Ink::Role::Warning && !isColumnHidden(columnCount() - 1) &&
                               fontMetrics().horizontalAdvance(status) + 10 > columnWidth(columnCount() - 1);
    setRowHeight(row, needsTwoLines ? 2 * scaled(scoreRowHeight) - 4 : scaled(scoreRowHeight));
    last.setToolTip(status.isEmpty() ? QString() : asToolTip(status));
    last.setForeground(Colours::onScreen().of(statusInk));
}

}  // namespace plab
