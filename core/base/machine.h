#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace plab {

// All that asks the operating system about itself, on Windows and on POSIX systems. A browser has answers of
// its own.

/// What the program can do where it runs.
struct Surroundings {
    bool runsScripts = true;
    bool hasFolders = true;  ///< The user's files can be listed, and opened again by their paths.
    bool hasWindows = true;  ///< The program can open several, and quit.
    std::string site;        ///< It is the address of the page that the program runs in, if it does.
};

const Surroundings& surroundings();

/// Those that this process may use.
int coreCount();
/// Returns, in bytes, the least of the machine's memory and any limit on this process.
double memoryLimit();
/// Under a limit on its address space, keeps the C library from setting most of that aside for threads.
/// Without one, has it keep some freed memory for reuse.
void prepareHeap();

void lowerThreadPriority();

/// Asks for large pages under a block that has not been written yet. Small ones take longer to hand out than
/// to fill.
void preferLargePages(void* block, std::size_t bytes);
/// Makes the standard streams carry UTF-8 and plain line ends, as they do anyway outside Windows.
void prepareStreams();
/// Returns false for a Windows program that was started by a click.
bool hasErrorStream();
bool isTerminal(std::FILE* stream);
/// Returns false if what was written to the open file did not reach the disk.
bool syncToDisk(int descriptor);

/// Gives the user a file that has just been written, where it is not already on their disk.
void handOverFile(const std::string& path);
/// Makes these files outlast the program, where files do not anyway. They replace those that were kept under
/// this name.
void keepFiles(const std::string& name, const std::vector<std::string>& paths);

}  // namespace plab
