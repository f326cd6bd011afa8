#include "analysis/project/layout/configuration_files.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>

#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/parse.h"

namespace vtc::project {
namespace {

template <unsigned leniency>
std::optional<UnreadConfiguration> json_fault(const std::string& path, const std::string& text) {
  rapidjson::StringStream stream(text.c_str());
  rapidjson::BaseReaderHandler<> ignored;
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag | leniency>(stream, ignored);
  // TypeScript takes a file with nothing but comments for one with no settings.
  if (!result.IsError() || (leniency != 0 && result.Code() == rapidjson::kParseErrorDocumentEmpty)) return {};
  std::string cause = rapidjson::GetParseError_En(result.Code());
  cause.front() = to_lower(cause.front());
  cause.pop_back();
  return UnreadConfiguration{path, static_cast<std::uint32_t>(result.Offset()), "not valid JSON: " + cause};
}

UnreadConfiguration script_fault(const std::string& path, const js::ParseResult& result) {
  return {path, result.error_span.begin,
          result.limit != nullptr ? std::string(result.limit->message) : "syntax error: " + std::string(result.error)};
}

js::ParseResult parse_configuration_script(std::string_view path, std::string_view text, Arena& arena) {
  js::Dialect dialect = js::script_dialect(lower_case(arena, path.substr(path.rfind('.') + 1)));
  const js::ParseResult as_module = js::parse(text, js::Goal::program, dialect, arena);
  if (as_module.root != nullptr) return as_module;
  // CommonJS is not strict, so it may well have a variable named `package`.
  dialect.module = false;
  const js::ParseResult as_common_js = js::parse(text, js::Goal::program, dialect, arena);
  const bool gets_further = as_common_js.root != nullptr || as_common_js.error_span.begin > as_module.error_span.begin;
  return gets_further ? as_common_js : as_module;
}

}  // namespace

void note_unread(AppLayout& app, const UnreadConfiguration& fault) {
  const auto is_same_file = [&](const UnreadConfiguration& known) { return known.file == fault.file; };
  if (std::none_of(app.unread.begin(), app.unread.end(), is_same_file)) app.unread.push_back(fault);
}

const ConfigurationFile& ConfigurationFiles::peek(const std::string& path, ConfigurationSyntax syntax) {
  const auto [entry, is_new] = known_.try_emplace({path, syntax});
  ConfigurationFile& file = entry->second;
  if (!is_new || !files_.is_file(path)) return file;
  file.exists = true;
  FileContent content = files_.read(path);
  file.text = std::move(content.text);
  if (content.ok()) {
    parse(file, path, syntax);
  } else {
    file.fault = {path, 0, std::move(content.refusal)};
  }
  return file;
}

const ConfigurationFile& ConfigurationFiles::read(const std::string& path, ConfigurationSyntax syntax, AppLayout& app) {
  const ConfigurationFile& file = peek(path, syntax);
  if (file.fault) note_unread(app, *file.fault);
  return file;
}

const js::Node* ConfigurationFiles::manifest(std::string_view folder, AppLayout& app) {
  return read(join_path(folder, "package.json"), ConfigurationSyntax::json, app).root;
}

void ConfigurationFiles::parse(ConfigurationFile& file, const std::string& path, ConfigurationSyntax syntax) {
  if (syntax == ConfigurationSyntax::lines) return;
  if (syntax == ConfigurationSyntax::yaml) return parse_yaml(file, path);
  const js::ParseResult result = syntax == ConfigurationSyntax::script
                                     ? parse_configuration_script(path, file.text, arena_)
                                     : js::parse(file.text, js::Goal::expression, {}, arena_);
  file.root = result.root;
  const bool is_json = syntax == ConfigurationSyntax::json || syntax == ConfigurationSyntax::json_with_comments;
  if (result.limit != nullptr || (!is_json && result.root == nullptr)) {
    file.fault = script_fault(path, result);
  } else if (syntax == ConfigurationSyntax::json) {
    file.fault = json_fault<0>(path, file.text);
  } else if (syntax == ConfigurationSyntax::json_with_comments) {
    file.fault = json_fault<rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag>(path, file.text);
  }
  if (is_json && !file.fault && file.root != nullptr && file.root->kind != js::Kind::object)
    file.fault = {path, file.root->span.begin, "expected a JSON object"};
}

void ConfigurationFiles::parse_yaml(ConfigurationFile& file, const std::string& path) {
  std::string_view text = file.text;
  // What a project itself depends on comes first in pnpm's lock file; the rest can be megabytes.
  if (file_name(path) == "pnpm-lock.yaml") text = text.substr(0, text.find("\npackages:"));
  const YamlAsJson yaml = files_.yaml_as_json(text);
  if (yaml.fault.empty()) {
    file.root = js::parse(yaml.json, js::Goal::expression, {}, arena_).root;
    return;
  }
  std::size_t offset = 0;
  for (std::uint32_t line = 1; line < yaml.line && offset < text.size(); ++line)
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  offset = skip_utf16_units(text, offset, yaml.column - 1);
  file.fault = {path, static_cast<std::uint32_t>(offset), yaml.fault};
}

}  // namespace vtc::project
