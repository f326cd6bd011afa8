#include "tests/fuzz/input.h"
#include "tests/fuzz/project_host.h"

namespace vtc::fuzz {

void check(const Input& input, Arena& /*arena*/) {
  constexpr const char* formats[] = {"text", "jsonl", "sarif", "github", "markdown"};
  const char* const format = formats[input.choices % std::size(formats)];
  require_well_formed(ProjectHost(input.text).run({"audit", "--all", "--format", format}), format);
}

}  // namespace vtc::fuzz
