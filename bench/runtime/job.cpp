#include "bench/runtime/job.h"

#include <fmt/core.h>

#include "app/output/json_writer.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::bench {
namespace {

// Each of these writes a member of `compiled`, or gives the first error.
std::optional<Diagnostic> write_vue2_variant(output::JsonWriter& json, const sfc::Cut& cut, v2::Options options,
                                             bool is_optimised, Arena& arena) {
  options.optimize = is_optimised;
  options.comments = false;
  options.bindings = {};
  Diagnostics diagnostics(arena);
  const v2::Code code = v2::compile_to_code(cut.source.text(), options, arena, diagnostics);
  if (!diagnostics.errors().empty()) return diagnostics.errors()[0];
  json.key(is_optimised ? "v2" : "v2NoStaticTrees").begin_object().key("render").code(code.render);
  json.key("staticRenderFns").begin_array();
  for (const std::string_view function : code.static_render_fns) json.code(function);
  json.end_array().end_object();
  return std::nullopt;
}

// Of the user's options, only those count that say how the template is read.
std::optional<Diagnostic> write_vue3_variant(output::JsonWriter& json, const sfc::Cut& cut, const v3::Options& given,
                                             bool is_optimised, Arena& arena) {
  const v3::Options options{.mode = v3::Mode::function,
                            .hoist_static = is_optimised,
                            .cache_handlers = is_optimised,
                            .whitespace = given.whitespace,
                            .comments = false,
                            .open_delimiter = given.open_delimiter,
                            .close_delimiter = given.close_delimiter,
                            .typescript_plugin = given.typescript_plugin,
                            .custom_elements = given.custom_elements};
  Diagnostics diagnostics(arena);
  const v3::Output output = v3::compile(cut.source.text(), options, arena, diagnostics);
  if (!diagnostics.errors().empty()) return diagnostics.errors()[0];
  json.key(is_optimised ? "v3" : "v3NoHoisting").code(output.code);
  return std::nullopt;
}

}  // namespace

RuntimeJob job_for(const Sample& sample, const BenchOptions& options, Arena& scratch) {
  Buffer text(scratch);
  output::JsonWriter json(scratch, text);
  json.begin_object().key("items").integer(options.items).key("conditions").boolean(options.conditions == "true");
  json.key("rounds").integer(options.rounds).key("changesValues").boolean(options.changes == "shown");
  json.key("compiled").begin_object();

  RuntimeJob job;
  bool has_code = false;
  for (const Version& version : versions) {
    const sfc::Cut& cut = sample.cut_for(version);
    const commands::Configuration& given = options.configuration;
    const auto write_variant = [&](bool is_optimised) {
      return version.index == 0 ? write_vue2_variant(json, cut, given.v2, is_optimised, scratch)
                                : write_vue3_variant(json, cut, given.v3_for(cut.is_typescript), is_optimised, scratch);
    };
    if (const std::optional<Diagnostic> error = write_variant(true)) {
      const Position at = LineIndex(scratch, sample.cuts.file).position(cut.source.file_offset(error->span.begin));
      job.rejection = fmt::format("{} rejects it at {}:{}: {}", version.name, at.line, at.column, error->message);
    } else {
      has_code = !write_variant(false);
    }
  }
  json.end_object().end_object();
  if (has_code) job.json = text.view();
  return job;
}

}  // namespace vtc::bench
