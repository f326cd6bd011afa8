#include "app/commands/audit/yaml_as_json.h"

#include <charconv>

#include "app/output/json_writer.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

// The parsers bound the depth.
void write_setting_as_json(output::JsonWriter& json, const Setting& setting) {
  if (setting.kind == Setting::Kind::map) {
    json.begin_object();
    for (const Setting& child : setting.children) write_setting_as_json(json.key(child.key), child);
    json.end_object();
  } else if (setting.kind == Setting::Kind::list) {
    json.begin_array();
    for (const Setting& child : setting.children) write_setting_as_json(json, child);
    json.end_array();
  } else {
    json.string(setting.text);
  }
}

}  // namespace

YamlAsJson convert_yaml(std::string_view text, const Parsers& parsers) {
  const Result<Setting> document = parsers.yaml(text);
  if (document) {
    Arena arena;
    Buffer out(arena);
    output::JsonWriter json(arena, out);
    write_setting_as_json(json, *document);
    return {.json = std::string(out.view())};
  }
  YamlAsJson failed;
  std::string_view message = document.failure().message;
  for (std::uint32_t* number : {&failed.line, &failed.column}) {
    std::from_chars(message.data(), message.data() + message.size(), *number);
    message.remove_prefix(message.find(':') + 1);
  }
  failed.fault = trim(message);
  return failed;
}

}  // namespace vtc::commands
