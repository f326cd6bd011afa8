#include "app/commands/source_text.h"

#include "common/base/encoding.h"

namespace vtc::commands {

Result<std::string_view> decode_text(std::string_view bytes, Arena& arena) {
  const DecodedFile file = decode_file(bytes, arena);
  if (!file.refusal.empty()) return fail({file.refusal});
  return file.text;
}

Result<std::string_view> read_text(Host& host, const std::string& path, Arena& arena) {
  const Result<std::string_view> bytes =
      path == standard_input_path ? host.read_standard_input(arena) : host.read(path, arena);
  return bytes ? decode_text(*bytes, arena) : bytes;
}

}  // namespace vtc::commands
