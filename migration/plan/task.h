#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vtc::plan {

// What stays broken until the work is done, in the order in which a person meets it.
enum class Stake : std::uint8_t { install, build, run, behaviour, tooling };

struct Spot {
  std::string file;          // Absolute.
  std::uint32_t offset = 0;  // In the text that the survey's files give.
};

// Work by hand on a dependency or a setting. That on sources is the audit's findings.
struct Task {
  std::string id;  // Of its kind, such as `loader-options`.
  Stake stake = Stake::run;
  std::string title;   // One sentence on what is wrong. Plain text, like the advice.
  std::string advice;  // What to write instead.
  std::vector<Spot> spots;
};

}  // namespace vtc::plan
