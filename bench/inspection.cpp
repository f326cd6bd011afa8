#include "bench/inspection.h"

#include "analysis/diff/diff.h"
#include "analysis/explain/explain.h"
#include "app/commands/cost_job.h"
#include "app/output/diagnostics.h"
#include "app/output/differences.h"
#include "app/output/explanation_json.h"
#include "app/output/origins.h"
#include "bench/json_report.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::bench {
namespace {

void count_reuse(const explain::Explanation& explanation, Figures& vue2, Figures& vue3) {
  vue2.cost = explanation.cost.v2;
  vue3.cost = explanation.cost.v3;
  for (const explain::Node& node : explanation.nodes) {
    vue2.hoisted["reusedNodes"] += node.v2.treatment == explain::Treatment::reused ? 1 : 0;
    vue3.hoisted["reusedNodes"] += node.v3.treatment == explain::Treatment::reused ? 1 : 0;
    vue3.hoisted["cachedNodes"] += node.v3.is_cached ? 1 : 0;
    vue3.hoisted["stringifiedNodes"] += node.v3.is_stringified ? 1 : 0;
    vue3.hoisted["hoistedProps"] += node.v3.has_hoisted_props ? 1 : 0;
    vue3.hoisted["cachedHandlers"] += node.v3.cached_handlers.size();
  }
}

// Fills a TemplateReport and writes its record in step, while the trees are still in memory.
class Inspection {
 public:
  Inspection(const Sample& sample, const commands::Options& options, Arena& scratch)
      : sample_(sample),
        options_(options),
        vue2_options_(options.configuration.v2),
        vue3_options_(options.configuration.v3_for(sample.cuts.v3.is_typescript)),
        arena_(scratch),
        lines_(scratch, sample.cuts.file),
        record_(scratch),
        json_(scratch, record_) {}

  TemplateReport run(const ByVersion<PhaseTimes>& times) {
    report_.file = sample_.path;
    for (const Version& version : versions) report_.compiled[version.index].figures.phases = times[version.index];
    const sfc::TemplateText& source = sample_.cuts.v3.source;
    json_.begin_object().key("file").string(sample_.path).key("status").string("compiled");
    const sfc::Component* const component = sample_.cuts.v3.component;
    const Span written =
        component != nullptr ? component->template_block->content : make_span(0, sample_.cuts.file.size());
    json_.key("bytes").integer(static_cast<std::int64_t>(source.text().size()));
    json_.key("source").code(written.in(sample_.cuts.file)).key("sourceStart").position(lines_.position(written.begin));
    add_differences();
    add_explanation();
    add_vue2();
    add_vue3();
    json_.end_object();
    report_.record = record_.view();
    return std::move(report_);
  }

 private:
  void add_differences() {
    const diff::Comparison comparison = diff::compare(sample_.cuts, vue2_options_, vue3_options_, arena_);
    for (const diff::Difference& found : comparison.differences)
      ++report_.differences[std::string(name_of(found.kind))];
    output::write_differences(json_.key("differences"), comparison.differences, lines_);
  }

  void add_explanation() {
    Diagnostics diagnostics(arena_);
    explain::Explanation explanation =
        explain::explain(sample_.cuts, commands::cost_settings(options_), arena_, diagnostics);
    if (diagnostics.refusal()) explanation = {};
    count_reuse(explanation, report_.compiled[0].figures, report_.compiled[1].figures);
    output::write_explanation(json_, explanation, lines_);
  }

  void add_vue2() {
    Diagnostics diagnostics(arena_);
    const sfc::TemplateText& source = sample_.cuts.v2.source;
    const v2::Code code = v2::compile(source.text(), vue2_options_, arena_, diagnostics, v2::Mappings::record).code;
    Compiled& compiled = report_.compiled[0];
    compiled.code = code.render;
    json_.key("v2").begin_object().key("render").code(code.render).key("staticRenderFns").begin_array();
    for (const std::string_view function : code.static_render_fns) {
      (compiled.code += '\n') += function;
      json_.code(function);
    }
    output::write_origins(json_.end_array().key("origins"), code, {source, lines_, arena_});
    compiled.figures.output_bytes = compiled.code.size() - code.static_render_fns.size();
    compiled.figures.hoisted["staticRoots"] = code.static_render_fns.size();
    finish_version(versions[0], diagnostics);
  }

  void add_vue3() {
    Diagnostics diagnostics(arena_);
    const sfc::TemplateText& source = sample_.cuts.v3.source;
    v3::Options options = vue3_options_;
    options.records_origins = !options.inline_render;  // An inline function's offsets do not count its preamble.
    const v3::Output code = v3::compile(source.text(), options, arena_, diagnostics);
    Compiled& compiled = report_.compiled[1];
    compiled.code.append(code.preamble).append(code.code);
    compiled.figures.output_bytes = compiled.code.size();
    json_.key("v3").begin_object().key("code").code(compiled.code);
    output::write_origins(json_.key("origins"), code, {source, lines_, arena_});
    finish_version(versions[1], diagnostics);
  }

  void finish_version(const Version& version, const Diagnostics& diagnostics) {
    const sfc::TemplateText& source = sample_.cut_for(version).source;
    Compiled& compiled = report_.compiled[version.index];
    compiled.figures.input_bytes = source.text().size();
    compiled.figures.errors = diagnostics.errors().size();
    for (const Diagnostic& error : diagnostics.errors()) {
      const Position start = lines_.position(source.file_offset(error.span.begin));
      compiled.errors.push_back({start.line, start.column, std::string(error.message)});
    }
    write_figure_members(json_, version, compiled.figures);
    output::write_diagnostics(json_.key("errors"), diagnostics.errors(), source, lines_);
    output::write_diagnostics(json_.key("warnings"), diagnostics.warnings(), source, lines_);
    json_.end_object();
  }

  const Sample& sample_;
  const commands::Options& options_;
  const v2::Options& vue2_options_;
  const v3::Options& vue3_options_;
  Arena& arena_;
  const LineIndex lines_;
  Buffer record_;
  output::JsonWriter json_;
  TemplateReport report_;
};

}  // namespace

TemplateReport inspect(const Sample& sample, const ByVersion<PhaseTimes>& times, const commands::Options& options,
                       Arena& scratch) {
  return Inspection(sample, options, scratch).run(times);
}

}  // namespace vtc::bench
