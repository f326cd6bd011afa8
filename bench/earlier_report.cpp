#include "bench/earlier_report.h"

#include <fmt/core.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/filereadstream.h>

#include <memory>

#include "app/cli/native/descriptor.h"
#include "app/commands/json_fields.h"
#include "bench/runtime/measurement_json.h"

namespace vtc::bench {
namespace {

using commands::field;
using commands::items;

TemplateReport read_template(const rapidjson::Value& record) {
  TemplateReport entry{.file = field<std::string>(record, "/file")};
  for (const Version& version : versions) {
    const auto number = [&](std::string_view name) {
      return field<std::uint64_t>(record, fmt::format("/{}/{}", version.key, name));
    };
    Figures& figures = entry.compiled[version.index].figures;
    for (std::size_t phase = 0; phase < version.phases.size(); ++phase) {
      figures.phases[phase] = number(fmt::format("phases/{}", version.phases[phase]));
    }
    figures.output_bytes = number("outputBytes");
    figures.errors = items(record, fmt::format("/{}/errors", version.key)).size();
    figures.cost = {field<std::uint64_t>(record, fmt::format("/cost/{}/created", version.key)),
                    field<std::uint64_t>(record, fmt::format("/cost/{}/patched", version.key))};
  }
  entry.compiled[0].code = field<std::string>(record, "/v2/render");
  for (const rapidjson::Value& function : items(record, "/v2/staticRenderFns")) {
    entry.compiled[0].code += '\n' + field<std::string>(function, "");
  }
  entry.compiled[1].code = field<std::string>(record, "/v3/code");
  for (const rapidjson::Value& difference : items(record, "/differences")) {
    ++entry.differences[field<std::string>(difference, "/kind")];
  }
  if (const auto* const runtime = rapidjson::Pointer("/runtime").Get(record))
    entry.runtime = read_measurement(*runtime);
  return entry;
}

}  // namespace

commands::Result<Report> read_earlier_report(const std::string& path) {
  // Not through the host: a report may well be larger than a template is allowed to be.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) return cli::system_failure();
  std::vector<char> chunk(64 << 10);
  rapidjson::FileReadStream bytes(file.get(), chunk.data(), chunk.size());
  rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::FileReadStream> text(bytes);
  rapidjson::Document document;
  document.ParseStream<rapidjson::kParseIterativeFlag>(text);
  if (std::ferror(file.get()) != 0) return cli::system_failure();
  if (document.HasParseError()) {
    return commands::fail({"not valid UTF-8 JSON at byte ", std::to_string(document.GetErrorOffset()), ": ",
                           rapidjson::GetParseError_En(document.GetParseError())});
  }

  const int format_version = field<int>(document, "/formatVersion");
  if (format_version == 0) return commands::fail({"not a report of vtc-bench: it has no formatVersion"});
  if (format_version != report_format_version) {
    return commands::fail({fmt::format("the report has formatVersion {}, and this vtc-bench reads version {}",
                                       format_version, report_format_version)});
  }
  Report report;
  report.items = field(document, "/items", report.items);
  report.conditions_hold = field(document, "/conditions", report.conditions_hold);
  if (const auto changes = field<std::string>(document, "/runtime/changes"); !changes.empty()) {
    report.runtime = RuntimeSetup{.changes = changes, .browser = field<std::string>(document, "/runtime/browser")};
  }
  for (const rapidjson::Value& root : items(document, "/corpus")) report.corpus.push_back(field<std::string>(root, ""));
  for (const rapidjson::Value& record : items(document, "/templates"))
    report.templates.push_back(read_template(record));
  return report;
}

}  // namespace vtc::bench
