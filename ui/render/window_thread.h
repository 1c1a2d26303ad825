#pragma once

#include "core/base/progress.h"

#include <QCoreApplication>
#include <functional>
#include <memory>

namespace plab {

/// Has the window's thread make a call, and waits for it. What the call or the progress callback throws is
/// thrown on, and the call is then either over or never made.
void callOnWindowThread(const std::function<void()>& call, const ProgressCallback& onProgress);

/// Makes an object that another thread may hold last, and that is still destroyed on the window's.
template <class Object, class... Arguments>
std::shared_ptr<Object> makeForOtherThread(Arguments... arguments) {
    return {new Object(arguments...), [](Object* object) {
                QMetaObject::invokeMethod(QCoreApplication::instance(), [object] { delete object; });
            }};
}

/// The window's thread calls this while it waits for another outside its event loop.
void answerOtherThreads();

}  // namespace plab
