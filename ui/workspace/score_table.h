#pragma once

#include <QElapsedTimer>
#include <QTableWidget>
#include <QToolButton>

#include "ui/workspace/score_columns.h"

namespace plab {

class Session;

/// Each network's scores and status, under those of the Bayes rule.
class ScoreTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ScoreTable(Session& session, double scale = 1);

    /// The whole table with tabs between cells, for pasting into a spreadsheet.
    QString asText() const;

    /// A narrow table has no room for bars, and calls the best row just Bayes.
    void setNarrow(bool isNarrow);
    /// Returns the width in which a narrow table cuts nothing short.
    int narrowWidth() const;

signals:
    void exportRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns the widths of the names and each score, with the headings wrapped at this width.
    std::vector<int> widthsWanted(double headingWidth) const;
    void fit();
    void setScores(const std::vector<std::string>& keys);
    void showView(const View& view);
    void showBars(const View& view);
    void showPins(const View& view, int row);
    int scaled(int pixels) const { return qRound(pixels * scale_); }
    QTableWidgetItem& cell(int row, int column);
    void showRow(int row, const QString& name, const Scores& scores, const QString& status,
                 const Ink& statusInk);

    double scale_;
    QToolButton* more_;
    QElapsedTimer sinceScored_;
    ScoreColumns columns_;
    bool isNarrow_ = false;
    QString bestName_;
};

/// A few words on how a network stands, such as "EM iteration 4 of 30".
QString statusText(const NetworkState& state);

}  // namespace plab
