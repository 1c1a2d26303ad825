#pragma once

#include <QJsonObject>

namespace plab {

class MainWindow;

/// Returns what is on screen, since a page holds only pixels of it: the text and the middle of each control,
/// the places of the handles, and whether the plots have settled. The checks aim their clicks by it.
QJsonObject surveyOf(MainWindow& window, bool withControls);

}  // namespace plab
