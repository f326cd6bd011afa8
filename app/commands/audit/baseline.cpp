#include "app/commands/audit/baseline.h"

#include <rapidjson/error/en.h>

#include "app/commands/json_fields.h"
#include "app/commands/source_text.h"
#include "app/output/json_writer.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/base/utf8.h"
#include "migration/audit/rule.h"

namespace vtc::commands {
namespace {

constexpr int baseline_format_version = 1;
constexpr std::size_t longest_excerpt = 100;

// The start of `text` in a form that survives formatting: no whitespace, and one kind of quote.
std::string excerpt_of(std::string_view text) {
  std::string excerpt;
  for (const char byte : text.substr(0, longest_excerpt * 40)) {
    if (excerpt.size() >= longest_excerpt && !is_utf8_continuation(byte)) break;
    if (!is_html_space(byte)) excerpt += byte == '"' ? '\'' : byte;
  }
  return excerpt.substr(0, find_invalid_utf8(excerpt));
}

constexpr std::string_view unread_entry = "(unread)";

bool is_partly_unread(const audit::FileReport& file) {
  return file.status == audit::FileStatus::skipped && file.unread == source::Unread::Kind::faulty;
}

// Marks each finding that has an unused entry with the same key, and uses that entry up.
void match_entries(const std::vector<Baseline::Entry>& found, std::vector<bool>& is_known,
                   std::vector<const Baseline::Entry*>& unused, bool compares_lines) {
  const auto key_of = [=](const Baseline::Entry& entry) {
    return entry.rule + '\n' + entry.code + '\n' + (compares_lines ? entry.line : "");
  };
  std::multimap<std::string, const Baseline::Entry*> by_key;
  for (const Baseline::Entry* entry : unused) by_key.emplace(key_of(*entry), entry);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (!is_known[index]) is_known[index] = !by_key.extract(key_of(found[index])).empty();
  }
  unused.clear();
  for (const auto& left_over : by_key) unused.push_back(left_over.second);
}

}  // namespace

Baseline::Baseline(std::string path, const FileSource& files)
    : path_(std::move(path)), folder_(parent_folder(files.absolute(path_))), files_(&files) {}

MaybeFailure Baseline::load(Host& host) {
  Arena arena;
  const Result<std::string_view> text = read_text(host, path_, arena);
  if (!text) return fail({path_, ": ", text.failure().message, "; --write-baseline makes a baseline"});
  rapidjson::Document document;
  document.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag>(
      text->data(), text->size());
  if (document.HasParseError()) {
    const Position at = LineIndex(arena, *text).position(static_cast<std::uint32_t>(document.GetErrorOffset()));
    return fail({path_, ":", std::to_string(at.line), ":", std::to_string(at.column),
                 ": not valid JSON: ", rapidjson::GetParseError_En(document.GetParseError())});
  }
  const int version = field<int>(document, "/formatVersion");
  if (version == 0 || !document.HasMember("findings")) {
    return fail({path_, ": not a baseline: it needs a whole number as formatVersion, and findings"});
  }
  if (version != baseline_format_version) {
    return fail({path_, ": the baseline has formatVersion ", std::to_string(version), ", and this vtc reads version ",
                 std::to_string(baseline_format_version)});
  }
  for (const rapidjson::Value& entry : items(document, "/findings")) {
    by_file_[field<std::string>(entry, "/file")].push_back(
        {field<std::string>(entry, "/rule"), field<std::string>(entry, "/code"), field<std::string>(entry, "/line")});
  }
  return {};
}

void Baseline::add_all(const audit::Report& report) {
  for (const audit::FileReport& file : report.files) {
    if (!file.findings.empty()) by_file_[name_of(file)] = entries_of(file);
    if (is_partly_unread(file)) by_file_[name_of(file)].push_back({std::string(unread_entry), excerpt_of(file.reason)});
  }
}

// One finding a line, so that a review shows what was accepted.
MaybeFailure Baseline::save(Host& host) const {
  Arena arena;
  Buffer text(arena);
  text << "{\n  \"formatVersion\": " << baseline_format_version << ",\n  \"findings\": [";
  std::string_view separator = "\n    ";
  for (const auto& [file, entries] : by_file_) {
    for (const Entry& entry : entries) {
      output::JsonWriter json(arena, text << std::exchange(separator, ",\n    "));
      json.begin_object().key("file").string(file).key("rule").string(entry.rule);
      json.key("code").string(entry.code).key("line").string(entry.line).end_object();
    }
  }
  text << "\n  ]\n}\n";
  if (const MaybeFailure failure = host.save(path_, text.view())) {
    return fail({path_, ": cannot write the baseline: ", failure->message});
  }
  return {};
}

std::size_t Baseline::hide_known(audit::Report& report) const {
  std::size_t hidden = 0;
  for (audit::FileReport& file : report.files) {
    const auto known = file.findings.empty() && !is_partly_unread(file) ? by_file_.end() : by_file_.find(name_of(file));
    if (known == by_file_.end()) continue;
    // The file is still named as unread, but no longer fails the run.
    for (const Entry& entry : known->second) {
      if (entry.rule == unread_entry && entry.code == excerpt_of(file.reason))
        file.unread = source::Unread::Kind::unsupported;
    }
    const std::vector<Entry> found = entries_of(file);
    std::vector<bool> is_known(found.size());
    std::vector<const Entry*> unused;
    for (const Entry& entry : known->second) unused.push_back(&entry);
    for (const bool compares_lines : {true, false}) match_entries(found, is_known, unused, compares_lines);

    std::size_t kept = 0;
    for (std::size_t index = 0; index < found.size(); ++index) {
      if (!is_known[index]) file.findings[kept++] = file.findings[index];
    }
    file.findings.truncate(kept);
    hidden += found.size() - kept;
  }
  return hidden;
}

std::string Baseline::name_of(const audit::FileReport& file) const {
  Arena arena;
  return std::string(replace_invalid_utf8(arena, relative_path(folder_, files_->absolute(file.file))));
}

std::vector<Baseline::Entry> Baseline::entries_of(const audit::FileReport& file) const {
  const std::string text = files_->read(file.file).text;
  Arena arena;
  const LineIndex lines(arena, text);
  std::vector<Entry> entries;
  for (const audit::Finding& finding : file.findings) {
    // The file may have changed since it was audited.
    const Span span = finding.place.span.end <= text.size() ? finding.place.span : Span{};
    const Span line = lines.line(lines.position(span.begin).line);
    entries.push_back({std::string(finding.rule->id), excerpt_of(span.in(text)), excerpt_of(line.in(text))});
  }
  return entries;
}

}  // namespace vtc::commands
