#pragma once

#include <compare>
#include <limits>
#include <optional>
#include <string_view>

namespace vtc::project {

// The major versions that an npm range allows.
struct Majors {
  static constexpr int unbounded = std::numeric_limits<int>::max();

  int lowest = 0;
  int highest = unbounded;

  bool allow(int major) const { return lowest <= major && major <= highest; }
  bool operator==(const Majors&) const = default;
};

// Sees through `npm:`, `workspace:` and `#semver:`. A tag, a URL or a path allows any.
Majors majors_of(std::string_view range);

struct Version {
  int major = 0;
  int minor = 0;
  int patch = 0;

  auto operator<=>(const Version&) const = default;  // NOLINT(modernize-use-nullptr): it takes the 0 for one.
};

// The first version that a range allows. None for a tag, a URL or a path, or if it has no lower end.
std::optional<Version> lowest_version(std::string_view range);
// Whether one of a range's alternatives starts or ends at that major version. `>=2` allows 3, but does not name it.
bool names_major(std::string_view range, int major);
// By major versions alone, and with the gaps that `^1 || ^3` leaves.
bool allows_major(std::string_view range, int major);

// None unless the text is one whole version, such as `2.7.16` or `3.5.0-rc.1`.
std::optional<Version> exact_version(std::string_view text);

}  // namespace vtc::project
