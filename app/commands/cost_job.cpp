#include "app/commands/cost_job.h"

#include "app/output/diagnostics.h"

namespace vtc::commands {

explain::Settings cost_settings(const Options& options) {
  explain::Settings settings{options.configuration.v2, options.configuration.v3, options.items,
                             options.conditions == "true"};
  for (const std::string& text : options.premises) settings.premises.push_back(*explain::Premise::parse(text));
  return settings;
}

void write_compile_errors(FileJob& job, output::JsonWriter& json, const CompileErrors& errors) {
  job.has_problems |= !errors.v2.empty() || !errors.v3.empty();
  const sfc::TemplateText file(job.text);
  output::write_diagnostics(json.key("errors").begin_object().key("v2"), errors.v2, file, job.lines);
  output::write_diagnostics(json.key("v3"), errors.v3, file, job.lines);
  json.end_object();
}

void log_compile_errors(FileJob& job, const CompileErrors& errors) {
  job.has_problems |= !errors.v2.empty() || !errors.v3.empty();
  const sfc::TemplateText file(job.text);
  for (const Diagnostic& error : errors.v2) output::write_error(job.log, {job.path, "v2", file, job.lines}, error);
  for (const Diagnostic& error : errors.v3) output::write_error(job.log, {job.path, "v3", file, job.lines}, error);
}

}  // namespace vtc::commands
