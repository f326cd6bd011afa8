#include "tests/fuzz/project_host.h"

#include <rapidjson/reader.h>

#include <algorithm>

#include "app/cli/native/parsers.h"
#include "app/commands/program.h"
#include "common/base/paths.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {
namespace {

constexpr std::string_view project_folder = "/project";

std::string absolute(const std::string& path) { return absolute_path(project_folder, path); }

std::string_view take_up_to(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

}  // namespace

ProjectHost::ProjectHost(std::string_view text) {
  files_[absolute("App.vue")] = take_up_to(text, '\f');
  while (!text.empty()) {
    std::string_view file = take_up_to(text, '\f');
    const std::string name(take_up_to(file, '\n'));
    const bool is_valid_name = !name.empty() && !name.starts_with('.') && !contains(name, '/') && !contains(name, '\0');
    if (is_valid_name) files_[absolute(name)] = file;
  }
}

std::string ProjectHost::run(std::vector<std::string> words) {
  words.emplace_back(".");
  log_.clear();
  const bool is_misuse = commands::run_program(words, *this, cli::parsers) == commands::ExitStatus::misuse;
  require(!is_misuse || files_.contains(absolute("vtc.yaml")), "only a configuration can make a run a misuse");
  require_well_formed(log_, "text");
  return std::exchange(output_, {});
}

commands::Result<std::string_view> ProjectHost::read(const std::string& path, Arena& arena) {
  const auto file = files_.find(absolute(path));
  if (file == files_.end()) return commands::fail({"no such file"});
  return arena.copy(file->second);
}

commands::Result<std::vector<commands::DirectoryEntry>> ProjectHost::list(const std::string& folder) {
  if (absolute(folder) != project_folder) return commands::fail({"no such folder"});
  std::vector<commands::DirectoryEntry> entries;
  for (const auto& file : files_) {
    entries.push_back({file.first.substr(project_folder.size() + 1), commands::FileKind::file});
  }
  return entries;
}

commands::Result<commands::FileKind> ProjectHost::kind_of(const std::string& path) {
  if (absolute(path) == project_folder) return commands::FileKind::folder;
  if (files_.contains(absolute(path))) return commands::FileKind::file;
  return commands::fail({"no such file"});
}

commands::Result<std::string> ProjectHost::real_path(const std::string& path) {
  if (const auto kind = kind_of(path); !kind) return kind.failure();
  return absolute(path);
}

commands::MaybeFailure ProjectHost::replace(std::span<const commands::Replacement> replacements) {
  for (const commands::Replacement& file : replacements) {
    require(files_.at(absolute(file.path)) == file.old_bytes, "a fix starts from the file as it is");
    save(file.path, file.new_bytes);
  }
  return {};
}

commands::MaybeFailure ProjectHost::save(const std::string& path, std::string_view bytes) {
  require_utf8(bytes);
  files_[absolute(path)] = bytes;
  return {};
}

void ProjectHost::write(commands::Stream stream, std::string_view text) {
  (stream == commands::Stream::output ? output_ : log_) += text;
}

void ProjectHost::for_each_in_order(std::size_t count, const Work& work) {
  static Arena scratch;
  for (std::size_t index = 0; index < count; ++index) {
    scratch.reset();
    const commands::Printout printout = work(index, {0, scratch});
    output_ += printout.output;
    log_ += printout.log;
  }
}

void require_well_formed(const std::string& output, std::string_view format) {
  require_utf8(output);
  require(!contains(output, '\x1B') && !contains(output, '\0'), "no control character reaches the terminal");
  if (format != "jsonl" && format != "sarif") return;
  rapidjson::StringStream json(output.c_str());
  rapidjson::BaseReaderHandler<> ignored;
  for (; json.Peek() != '\0'; rapidjson::SkipWhitespace(json)) {
    require(!rapidjson::Reader().Parse<rapidjson::kParseStopWhenDoneFlag>(json, ignored).IsError(), "JSON is valid");
  }
}

}  // namespace vtc::fuzz
