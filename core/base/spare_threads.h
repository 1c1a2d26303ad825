#pragma once

#include <cstddef>
#include <functional>
#include <future>

namespace plab {

/// Runs a task on the program's one pool of low-priority threads, which gains a thread only when all are
/// busy. The task must not throw.
std::future<void> runOnSpareThread(std::function<void()> task);

/// Calls `visit(first, count)` over 0 … size in blocks, which idle cores help with. The blocks are the same
/// whoever takes them, so no result depends on the number of cores. Work that is itself on the pool, or
/// within such a block, gets no help. Whatever a block throws stops the others, and is thrown on.
void forEachBlockOnAllCores(std::ptrdiff_t size, std::ptrdiff_t block,
                            const std::function<void(std::ptrdiff_t first, std::ptrdiff_t count)>& visit);

}  // namespace plab
