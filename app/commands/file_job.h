#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "app/commands/command.h"
#include "app/commands/inputs.h"
#include "app/commands/template_src.h"
#include "app/output/json_writer.h"
#include "app/output/text_writer.h"
#include "common/base/limits.h"
#include "common/base/line_index.h"
#include "common/sfc/cut.h"

namespace vtc::commands {

// One file on its way through a command: its text, its memory and what is printed for it.
class FileJob {
 public:
  FileJob(const Options& run_options, Host& host, Worker worker, std::size_t file_index, std::string_view file_path,
          std::string_view file_text, sfc::Form file_form);

  sfc::Cuts cut_both_ways() const { return sfc::cut_both_ways(text, form, arena); }
  // If the cut has no template, this reports why, and the command has nothing to add.
  bool accepts(const sfc::Cut& cut);
  // Whether compiling `cut` passed a limit. If so, this reports it, and the command has nothing to add.
  bool is_refused(const sfc::Cut& cut, const Diagnostics& diagnostics);
  // The same for the limit on parts, which is checked before compiling.
  bool is_too_large(const sfc::Cut& cut, const limits::PartLimit& limit);
  // Reports that the file has no result, and makes the exit status 1.
  void refuse(std::string_view reason, std::optional<Span> place = {});

  // Opens the file's JSON Lines record and writes `file`, and `target` where there is one.
  output::JsonWriter begin_record();
  void end_record(output::JsonWriter& json);
  // The members `errors`, `warnings` and `sfcErrors`. Errors make the exit status 1.
  void write_diagnostics(output::JsonWriter& json, const sfc::Cut& cut, const Diagnostics& diagnostics);
  // The same for a person, with code frames, in the log.
  void log_diagnostics(const sfc::Cut& cut, const Diagnostics& diagnostics);

  const Options& options;
  Arena& arena;
  const std::size_t index;          // Among the run's files.
  const std::size_t worker_number;  // Below `Host::worker_count()`.
  const std::string_view path;
  const std::string_view text;
  const sfc::Form form;
  const LineIndex lines;
  output::TextWriter out;
  output::TextWriter log;
  std::string_view target;  // `v2` or `v3` under `for_each_target`.
  bool has_problems = false;
  // The file that `accepts` found in `<template src>`, which then gets a job in this one's place.
  std::optional<Result<TemplateFile>> redirect;
  std::string_view component;  // In such a job, the path of the .vue file.

 private:
  void skip(const sfc::Cut& cut);
  void log_sfc_errors(const sfc::Cut& cut);

  Host* host_;
};

// Reads each input file and calls `handle` with it, on several threads. Prints in the order of the files.
ExitStatus for_each_file(const Options& options, Host& host, const std::function<void(FileJob&)>& handle);
ExitStatus for_each_file(const Options& options, Host& host, const Inputs& inputs,
                         const std::function<void(FileJob&)>& handle);

// The same, once for each version that `--target` selects, with the template already cut.
ExitStatus for_each_target(const Options& options, Host& host, void (*handle_v2)(FileJob&, const sfc::Cut&),
                           void (*handle_v3)(FileJob&, const sfc::Cut&));

}  // namespace vtc::commands
