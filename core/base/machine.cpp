#include "core/base/machine.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#endif

namespace plab {

const Surroundings& surroundings() {
    static const Surroundings desktop;
    return desktop;
}

void handOverFile(const std::string& /*path*/) {}

void keepFiles(const std::string& /*name*/, const std::vector<std::string>& /*paths*/) {}

void prepareHeap() {
#ifdef __GLIBC__
    // Each thread's arena reserves 64 MB, whether or not it is used.
    if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
        return;
    }
    // Each move of a drag and each run of a sweep wants the same buffers again, and fresh pages are slow.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    if (bytes > 4 * largePage && std::align(largePage, largePage, block, bytes) != nullptr) {
        madvise(block, bytes - bytes % largePage, MADV_HUGEPAGE);
    }
#endif
}

int coreCount() {
#ifdef __linux__
    // A job scheduler grants fewer cores than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

#ifdef _WIN32

namespace {

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

}  // namespace

double memoryLimit() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return static_cast<double>(memory.ullTotalPhys);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void prepareStreams() {
    // The console outlives the program, so it gets its own code page back.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
    for (std::FILE* stream : {stdout, stderr}) {
        if (const int descriptor = _fileno(stream); descriptor >= 0) {
            _setmode(descriptor, _O_BINARY);
            if (DWORD mode = 0; GetConsoleMode(handleOf(descriptor), &mode)) {
                SetConsoleMode(handleOf(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            }
        }
    }
}

bool hasErrorStream() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return _fileno(stream) >= 0 && GetConsoleMode(handleOf(_fileno(stream)), &mode);
}

bool syncToDisk(int descriptor) {
    return FlushFileBuffers(handleOf(descriptor)) ||
           GetLastError() == ERROR_INVALID_FUNCTION;  // It cannot tell
}

#else

double memoryLimit() {
    static const double limit = [] {
        double bytes =
            static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
        for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
            if (rlimit own{}; getrlimit(resource, &own) == 0) {
                bytes = std::min(bytes, static_cast<double>(own.rlim_cur));
            }
        }
        // A container's limit. The file is absent, or says "max", where there is none.
        if (double granted = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> granted) {
            bytes = std::min(bytes, granted);
        }
        return bytes;
    }();
    return limit;
}

void lowerThreadPriority() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, 10);  // Elsewhere this would slow the whole process
#endif
}

void prepareStreams() {}

bool hasErrorStream() {
    return true;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool syncToDisk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;  // Some file systems cannot tell
}

#endif

}  // namespace plab
