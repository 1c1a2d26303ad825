#pragma once

#include "ui/state/actions.h"
#include "ui/widgets/settings_form.h"

namespace plab {

/// Beside the tabs, on the Posteriors tab: repeated draws and pins.
class DrawsBar : public QWidget {
    Q_OBJECT

public:
    DrawsBar(Session& session, const Actions& actions);
};

}  // namespace plab
