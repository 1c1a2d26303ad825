#include "tests/support/trail.h"

#include <QTest>

#include <array>
#include <csignal>
#include <cstdio>
#include <deque>

namespace plab::testing {
namespace {

constexpr std::size_t mostDescribed = 25;
constexpr std::array fatalSignals{SIGABRT, SIGSEGV};

// Kept ready to print, since a crash leaves no chance to build them.
std::string replayNumbers;
std::deque<std::string> descriptions;

void printTrail() {
    std::fputs("The last actions:\n", stderr);
    for (const std::string& line : descriptions) {
        std::fputs(line.c_str(), stderr);
    }
    std::fprintf(stderr, "To replay: POSTERIORLAB_REPLAY=%s plab_tests random_user_test\n",
                 replayNumbers.c_str());
}

}  // namespace

Trail::Trail() {
    for (const int fatal : fatalSignals) {
        std::signal(fatal, [](int number) {
            printTrail();
            std::signal(number, SIG_DFL);
            std::raise(number);
        });
    }
}

Trail::~Trail() {
    // Qt Test's own handler, put back by std::signal, would raise its signal again for ever.
    for (const int fatal : fatalSignals) {
        std::signal(fatal, SIG_DFL);
    }
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0) {
        printTrail();
    }
}

void Trail::begin(std::uint32_t action) {
    replayNumbers += (replayNumbers.empty() ? "" : ",") + std::to_string(action);
    descriptions.push_back("  " + std::to_string(action) + ": unfinished\n");
    if (descriptions.size() > mostDescribed) {
        descriptions.pop_front();
    }
}

void Trail::describe(const QString& words) {
    std::string& line = descriptions.back();
    line.replace(line.find(':') + 2, std::string::npos, words.toStdString() + "\n");
}

}  // namespace plab::testing
