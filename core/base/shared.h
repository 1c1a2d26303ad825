#pragma once

#include <memory>
#include <utility>

namespace plab {

/// A large immutable value that is cheap to copy and, between copies, cheap to compare. It may be empty.
template <class Value>
class Shared {
public:
    Shared() = default;
    explicit Shared(Value value) : held_(std::make_shared<const Value>(std::move(value))) {}

    explicit operator bool() const { return held_ != nullptr; }
    const Value& operator*() const { return *held_; }
    const Value* operator->() const { return held_.get(); }
    bool operator==(const Shared& other) const {
        return held_ == other.held_ || (held_ && other.held_ && *held_ == *other.held_);
    }

private:
    std::shared_ptr<const Value> held_;
};

}  // namespace plab
