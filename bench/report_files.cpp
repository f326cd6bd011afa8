#include "bench/report_files.h"

#include <filesystem>

#include "bench/html_report.h"
#include "bench/json_report.h"
#include "bench/markdown_report.h"
#include "common/base/paths.h"

namespace vtc::bench {

commands::MaybeFailure make_report_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return commands::fail({folder, ": cannot make the folder for the reports: ", error.message()});
  return {};
}

commands::MaybeFailure save_reports(const Report& report, const std::string& folder, commands::Host& host) {
  Arena arena;
  Buffer json_text(arena);
  output::JsonWriter json(arena, json_text);
  write_json_report(json, report, [](auto& out, const TemplateReport& entry) { out.raw(entry.record); });
  json_text << '\n';
  Buffer page(arena);
  write_html_report(page, report, arena);
  output::TextWriter markdown(arena, false);
  write_markdown_report(markdown, report);

  const std::pair<std::string_view, std::string_view> files[] = {
      {"report.json", json_text.view()},
      {"report.md", markdown.view()},
      {"report.html", page.view()},
  };
  for (const auto& [name, text] : files) {
    const std::string path = join_path(folder, name);
    if (const commands::MaybeFailure failure = host.save(path, text)) {
      return commands::fail({path, ": cannot write the report: ", failure->message});
    }
  }
  return {};
}

}  // namespace vtc::bench
