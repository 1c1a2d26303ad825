#pragma once

#include <QWidget>

namespace plab {

class Session;
struct ScoreInfo;

/// Pops up the list of all scores above a position on the screen. Those that are shown are ticked.
void offerScores(QWidget* parent, Session& session, const std::vector<const ScoreInfo*>& shown,
                 QPoint position);

}  // namespace plab
