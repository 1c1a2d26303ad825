#pragma once

namespace plab {

class MainWindow;

/// Offers back each piece of work that a crash or a kill left unsaved. The first that is restored takes the
/// place of what `window` shows if `mayReplace`; any other gets a window of its own, or where there is only
/// one, waits for the next start.
void offerRecovery(MainWindow& window, bool mayReplace);

}  // namespace plab
