// The program and its page call each other by name, with arguments in JSON. The bytes of files go through
// Emscripten's file system, which both can read.
#pragma once

#include <QJsonArray>

#include <functional>

namespace plab {

/// Calls one of the services in site/services.js, and returns its answer. Any thread may call it.
QJsonValue callPage(const QString& name, const QJsonArray& arguments = {});

using PageListener = std::function<void(const QJsonArray& arguments)>;

/// Has the listener called whenever the page tells of this, in place of any earlier one.
void listenToPage(const QString& name, PageListener listener);

}  // namespace plab
