#pragma once

#include <cstdio>

namespace plab {

// All that asks the operating system about itself. Each has a portable fallback.

/// Those that this process may use.
int coreCount();
/// In bytes: the least of the machine's memory and any limit on this process.
double memoryLimit();
void lowerThreadPriority();
bool isTerminal(std::FILE* stream);
/// False if what was written to the open file did not reach the disk.
bool syncToDisk(int descriptor);

}  // namespace plab
