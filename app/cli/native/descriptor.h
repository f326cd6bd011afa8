#pragma once

#include <unistd.h>

#include <string_view>
#include <utility>

#include "app/commands/result.h"
#include "common/base/arena.h"

namespace vtc::cli {

// What `errno` says.
commands::Failure system_failure();

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

// Refuses anything but a regular file within the size limit, without waiting for it.
commands::Result<std::string_view> read_regular_file(const std::string& path, Arena& arena);
// Reads to the end, or refuses at the size limit.
commands::Result<std::string_view> read_stream(int descriptor, Arena& arena);
commands::MaybeFailure write_all(int descriptor, std::string_view bytes);

}  // namespace vtc::cli
