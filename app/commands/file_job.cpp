#include "app/commands/file_job.h"

#include <algorithm>

#include "analysis/source/part_limit.h"
#include "app/commands/inputs.h"
#include "app/commands/source_text.h"
#include "app/output/code_frame.h"
#include "app/output/diagnostics.h"

namespace vtc::commands {
namespace {

Result<std::string_view> read_input(const Inputs& inputs, Host& host, const std::string& path, Arena& arena) {
  if (inputs.texts == nullptr) return read_text(host, path, arena);
  const FileContent content = inputs.texts->read(path);
  if (!content.ok()) return fail({content.refusal});
  return arena.copy(content.text);
}

// `handle` also gets the files that could not be read, with the failure.
template <class Handle>
ExitStatus for_each_input(const Options& options, Host& host, const Inputs& inputs, Handle handle) {
  std::vector<ExitStatus> worker_statuses(host.worker_count(), inputs.status);
  host.for_each_in_order(inputs.files.size(), [&](std::size_t index, Worker worker) {
    const std::string& path = inputs.files[index];
    const bool is_renamed = path == standard_input_path && !options.standard_input_name.empty();
    const Result<std::string_view> text = read_input(inputs, host, path, worker.scratch);
    const std::string_view name = is_renamed ? options.standard_input_name : path;
    const auto finish = [&](const FileJob& job) {
      if (job.has_problems) worker_statuses[worker.number] = std::max(inputs.status, ExitStatus::problems);
      return Printout{job.out.view(), job.log.view()};
    };
    FileJob job(options, host, worker, index, name, text ? *text : "", sfc::form_of(name));
    handle(job, text ? nullptr : &text.failure());
    if (!job.redirect) return finish(job);

    const Result<TemplateFile>& src = *job.redirect;
    FileJob next(options, host, worker, index, src ? worker.scratch.copy(src->path) : name, src ? src->text : "",
                 src ? src->form : sfc::Form{});
    if (src) next.component = name;
    handle(next, src ? nullptr : &src.failure());
    return finish(next);
  });
  return *std::max_element(worker_statuses.begin(), worker_statuses.end());
}

}  // namespace

FileJob::FileJob(const Options& run_options, Host& host, Worker worker, std::size_t file_index,
                 std::string_view file_path, std::string_view file_text, sfc::Form file_form)
    : options(run_options),
      arena(worker.scratch),
      index(file_index),
      worker_number(worker.number),
      path(file_path),
      text(file_text),
      form(file_form),
      lines(arena, text),
      out(arena, uses_colour(options, host, Stream::output)),
      log(arena, uses_colour(options, host, Stream::log)),
      host_(&host) {}

bool FileJob::accepts(const sfc::Cut& cut) {
  if (cut.refusal) {
    refuse(cut.refusal->message, cut.refusal->span);
  } else if (cut.skip_reason) {
    if (!redirect) redirect = read_template_src(*host_, path, cut, arena);
    if (!redirect) skip(cut);
  }
  return cut.has_template();
}

bool FileJob::is_refused(const sfc::Cut& cut, const Diagnostics& diagnostics) {
  const std::optional<Diagnostic>& refusal = diagnostics.refusal();
  if (refusal) refuse(refusal->message, cut.source.file_span(refusal->span));
  return refusal.has_value();
}

bool FileJob::is_too_large(const sfc::Cut& cut, const limits::PartLimit& limit) {
  const html::Delimiters delimiters = target == "v2" ? source::delimiters_of(options.configuration.v2)
                                                     : source::delimiters_of(options.configuration.v3);
  const std::optional<Diagnostic> refusal = source::refusal_for_parts(cut.source.text(), delimiters, limit);
  if (refusal) refuse(refusal->message, cut.source.file_span(refusal->span));
  return refusal.has_value();
}

void FileJob::refuse(std::string_view reason, std::optional<Span> place) {
  has_problems = true;
  if (options.is_jsonl()) {
    output::JsonWriter json = begin_record();
    json.key("status").string("failed").key("reason").string(reason);
    if (place) json.span_members(lines, *place);
    end_record(json);
  }
  const std::size_t logged = log.view().size();
  output::write_refusal(log, path, place ? std::optional(lines.position(place->begin)) : std::nullopt, reason);
  // Both versions usually refuse a file for the same reason.
  if (log.view().substr(0, logged) == log.view().substr(logged)) log.buffer().truncate(logged);
}

void FileJob::skip(const sfc::Cut& cut) {
  has_problems |= !cut.errors.empty();
  if (options.is_jsonl()) {
    output::JsonWriter json = begin_record();
    json.key("status").string("skipped").key("reason").string(*cut.skip_reason);
    output::write_diagnostics(json.key("sfcErrors"), cut.errors, sfc::TemplateText(text), lines);
    end_record(json);
  } else {
    log_sfc_errors(cut);
    log.inline_text(path, output::Style::bold) << ": skipped" << (target.empty() ? "" : " for ") << target << ": ";
    log.inline_text(*cut.skip_reason) << '\n';
  }
}

output::JsonWriter FileJob::begin_record() {
  output::JsonWriter json(arena, out.buffer());
  json.begin_object().key("file").string(component.empty() ? path : component);
  if (!component.empty()) json.key("templateFile").string(path);
  if (!target.empty()) json.key("target").string(target);
  return json;
}

void FileJob::end_record(output::JsonWriter& json) {
  json.end_object();
  out.buffer() << '\n';
}

void FileJob::write_diagnostics(output::JsonWriter& json, const sfc::Cut& cut, const Diagnostics& diagnostics) {
  has_problems |= !diagnostics.errors().empty() || !cut.errors.empty();
  output::write_diagnostics(json.key("errors"), diagnostics.errors(), cut.source, lines);
  output::write_diagnostics(json.key("warnings"), diagnostics.warnings(), cut.source, lines);
  output::write_diagnostics(json.key("sfcErrors"), cut.errors, sfc::TemplateText(text), lines);
}

void FileJob::log_diagnostics(const sfc::Cut& cut, const Diagnostics& diagnostics) {
  has_problems |= !diagnostics.errors().empty() || !cut.errors.empty();
  log_sfc_errors(cut);
  const output::DiagnosticOrigin origin{path, target, cut.source, lines};
  for (const Diagnostic& error : diagnostics.errors()) output::write_error(log, origin, error);
  for (const Diagnostic& warning : diagnostics.warnings()) output::write_warning(log, origin, warning);
}

void FileJob::log_sfc_errors(const sfc::Cut& cut) {
  for (const Diagnostic& error : cut.errors)
    output::write_error(log, {path, target, sfc::TemplateText(text), lines}, error);
}

ExitStatus for_each_file(const Options& options, Host& host, const std::function<void(FileJob&)>& handle) {
  return for_each_file(options, host, find_inputs(options, host), handle);
}

ExitStatus for_each_file(const Options& options, Host& host, const Inputs& inputs,
                         const std::function<void(FileJob&)>& handle) {
  return for_each_input(options, host, inputs, [&](FileJob& job, const Failure* unreadable) {
    if (unreadable != nullptr) {
      job.refuse(unreadable->message);
    } else {
      handle(job);
    }
  });
}

ExitStatus for_each_target(const Options& options, Host& host, void (*handle_v2)(FileJob&, const sfc::Cut&),
                           void (*handle_v3)(FileJob&, const sfc::Cut&)) {
  return for_each_input(options, host, find_inputs(options, host), [&](FileJob& job, const Failure* unreadable) {
    for (const sfc::Toolchain toolchain : {sfc::Toolchain::vue2, sfc::Toolchain::vue3}) {
      const bool is_vue2 = toolchain == sfc::Toolchain::vue2;
      job.target = is_vue2 ? "v2" : "v3";
      if (!options.target.empty() && options.target != job.target) continue;
      if (unreadable != nullptr) {
        job.refuse(unreadable->message);
        continue;
      }
      const sfc::Cut cut = sfc::cut_template(job.text, job.form, toolchain, job.arena);
      if (job.accepts(cut)) (is_vue2 ? handle_v2 : handle_v3)(job, cut);
    }
  });
}

}  // namespace vtc::commands
