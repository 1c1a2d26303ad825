#pragma once

#include <QTableWidget>

#include "core/live/live_view.h"

namespace plab {

/// Each network's scores and status, under those of the Bayes rule.
class ScoreTable : public QTableWidget {
    Q_OBJECT

public:
    ScoreTable();

    /// Keys of the score list.
    void setScores(const std::vector<std::string>& keys);
    void showView(const View& view);

    /// The whole table with tabs between cells, for pasting into a spreadsheet.
    QString asText() const;

private:
    QTableWidgetItem& cell(int row, int column);
    void showRow(int row, const QString& name, const Scores& scores, const QString& status,
                 const Ink& statusInk);

    std::vector<const ScoreInfo*> columns_;
};

/// A few words on how a network stands, such as "EM iteration 4 of 30".
QString statusText(const NetworkState& state);

}  // namespace plab
