#include "tests/fuzz/input.h"
#include "tests/fuzz/project_host.h"

namespace vtc::fuzz {

// The commands that show one file at a time, with their writers.
void check(const Input& input, Arena& /*arena*/) {
  const std::vector<std::string> views[] = {{"tokens"},
                                            {"ast"},
                                            {"ast", "--stage", "transform"},
                                            {"compile", "--source-map"},
                                            {"diff"},
                                            {"explain"},
                                            {"optimize", "--all"}};
  std::vector<std::string> words = views[(input.choices >> 1) % std::size(views)];
  const char* const format = input.has(0) ? "text" : "jsonl";
  words.insert(words.end(), {"--format", format});
  require_well_formed(ProjectHost(input.text).run(words), format);
}

}  // namespace vtc::fuzz
