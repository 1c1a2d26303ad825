#pragma once

#include <functional>
#include <future>

namespace plab {

/// Runs a task on the program's one pool of low-priority threads, which gains a thread only when all are
/// busy. The task must not throw.
std::future<void> runOnSpareThread(std::function<void()> task);

}  // namespace plab
