#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "vtc/namespace.h"

namespace vtc::api_1 {

struct SourceFile {
  std::string
      path;  // With `/`. A name that ends in `.vue` is a component; any other, one whole template: Pug if `.pug`.
  std::string text;  // UTF-8, with or without a byte-order mark.
  // For compile, diff and explain: that of the file in its `<template src>`. Locations are then in this text.
  std::optional<std::string> template_text = std::nullopt;
};

// In UTF-16 units, as in Vue and in editors. A byte-order mark does not count.
struct Location {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t offset = 0;

  friend bool operator==(const Location&, const Location&) = default;
};

struct Range {
  Location start;
  Location end;  // Just past the last character.

  friend bool operator==(const Range&, const Range&) = default;
};

enum class Status {
  done,     // Also when the template has errors.
  skipped,  // The file has no template that can be read without running code.
  failed,   // The file is not UTF-8, is past a limit or has invalid Pug, or the options are invalid.
};

// Whether there is a result for a file.
struct Outcome {
  Status status = Status::done;
  std::string reason;                // Why there is none.
  std::optional<Location> location;  // Where a limit was passed.

  bool ok() const { return status == Status::done; }
};

}  // namespace vtc::api_1
