#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace vtc::commands {

// Why something could not be done, in words for the user.
struct Failure {
  std::string message;
};

inline Failure fail(std::initializer_list<std::string_view> message_parts) {
  Failure failure;
  for (const std::string_view part : message_parts) failure.message += part;
  return failure;
}

// For a step that yields nothing when it works.
using MaybeFailure = std::optional<Failure>;

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Failure failure) : failure_(std::move(failure)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Failure& failure() const { return failure_; }

 private:
  std::optional<T> value_;
  Failure failure_;
};

}  // namespace vtc::commands
