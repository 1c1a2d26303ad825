#pragma once

#include <QString>

namespace plab::testing {

/// The actions of the random user so far. While one lives, a failed test or a crash prints the last of them
/// in words, and all of them as a line that replays them.
class Trail {
public:
    Trail();
    ~Trail();
    Trail(const Trail&) = delete;
    Trail& operator=(const Trail&) = delete;

    static void begin(std::uint32_t action);
    static void describe(const QString& words);
};

}  // namespace plab::testing
