#pragma once

#include <cstdio>

namespace plab {

// All that asks the operating system about itself, on Windows and on POSIX systems.

/// Those that this process may use.
int coreCount();
/// Returns, in bytes, the least of the machine's memory and any limit on this process.
double memoryLimit();
/// Under a limit on its address space, keeps the C library from setting most of that aside for threads.
/// Without one, has it keep some freed memory for reuse.
void fitHeapToLimit();

void lowerThreadPriority();
/// Makes the standard streams carry UTF-8 and plain line ends, as they do anyway outside Windows.
void prepareStreams();
/// Returns false for a Windows program that was started by a click.
bool hasErrorStream();
bool isTerminal(std::FILE* stream);
/// Returns false if what was written to the open file did not reach the disk.
bool syncToDisk(int descriptor);

}  // namespace plab
