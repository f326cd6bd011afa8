#include "app/commands/file_job.h"
#include "app/output/origins.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::commands {
namespace {

void write_code_heading(FileJob& job, std::string_view part) {
  (job.out.style(output::Style::dim) << "// ").inline_text(job.path) << " (" << job.target << ')' << part;
  job.out.style(output::Style::plain) << '\n';
}

void compile_v2(FileJob& job, const sfc::Cut& cut) {
  Diagnostics diagnostics(job.arena);
  const v2::Options& options = job.options.configuration.v2;
  const v2::Code code = job.options.origins
                            ? v2::compile(cut.source.text(), options, job.arena, diagnostics, v2::Mappings::record).code
                            : v2::compile_to_code(cut.source.text(), options, job.arena, diagnostics);
  if (job.is_refused(cut, diagnostics)) return;

  if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    json.key("render").code(code.render).key("staticRenderFns").begin_array();
    for (const std::string_view function : code.static_render_fns) json.code(function);
    json.end_array();
    if (job.options.origins) output::write_origins(json.key("origins"), code, {cut.source, job.lines, job.arena});
    job.write_diagnostics(json, cut, diagnostics);
    job.end_record(json);
    return;
  }
  write_code_heading(job, " render");
  job.out << code.render << "\n\n";
  for (std::size_t index = 0; index < code.static_render_fns.size(); ++index) {
    write_code_heading(job, " staticRenderFns[" + std::to_string(index) + "]");
    job.out << code.static_render_fns[index] << "\n\n";
  }
  job.log_diagnostics(cut, diagnostics);
}

void compile_v3(FileJob& job, const sfc::Cut& cut) {
  Diagnostics diagnostics(job.arena);
  const v3::Options& options = job.options.configuration.v3_for(cut.is_typescript);
  // As in a build, the map of Pug leads to its HTML.
  const v3::MappedFile file = cut.source.page() != nullptr
                                  ? v3::MappedFile{job.path, cut.source.text()}
                                  : v3::MappedFile{job.path, job.text, cut.source.file_span({}).begin};
  const v3::Output code = v3::compile(cut.source.text(), options, job.arena, diagnostics, file);
  if (job.is_refused(cut, diagnostics)) return;

  if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    json.key("code").code(code.code);
    if (options.inline_render) json.key("preamble").code(code.preamble);
    if (!code.source_map.empty()) json.key("map").raw(code.source_map);
    if (job.options.origins) output::write_origins(json.key("origins"), code, {cut.source, job.lines, job.arena});
    job.write_diagnostics(json, cut, diagnostics);
    job.end_record(json);
    return;
  }
  write_code_heading(job, "");
  job.out << code.preamble << code.code << "\n\n";
  if (!code.source_map.empty()) job.out << "// source map: " << code.source_map << "\n\n";
  job.log_diagnostics(cut, diagnostics);
}

constexpr Flag compile_flags[] = {
    target_flag,
    {"source-map", "", "Add Vue 3's source map.", store<&Options::source_map>},
    {"origins", "", "With --format jsonl, add which code came from which node.", store<&Options::origins>},
};

constexpr CommandExample compile_examples[] = {
    {"vtc compile src/App.vue", "Both versions' code for one component."},
    {"echo '<p>{{ a }}</p>' | vtc compile --target v3 --option mode=function -", "Vue 3's code in function mode."},
    {"vtc compile --target v2 --format jsonl src/", "One JSON record for each template in a folder."},
};

}  // namespace

extern constexpr Command compile_command{
    .name = "compile",
    .summary = "Print the render code that each version generates.",
    .flags = compile_flags,
    .examples = compile_examples,
    .run = [](const Options& options, Host& host) { return for_each_target(options, host, compile_v2, compile_v3); },
};

}  // namespace vtc::commands
