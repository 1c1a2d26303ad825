#pragma once

#include "core/base/progress.h"

#include <functional>

namespace plab {

/// Has the window's thread make a call, and waits for it. What the call or the progress callback throws is
/// thrown on, and the call is then either over or never made.
void callOnWindowThread(const std::function<void()>& call, const ProgressCallback& onProgress);

/// For the window's thread, while it waits for another outside its event loop.
void answerOtherThreads();

}  // namespace plab
