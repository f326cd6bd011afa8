#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/commands/host.h"
#include "common/sfc/cut.h"

namespace vtc::commands {

// The file that a component names in `<template src>`.
struct TemplateFile {
  std::string path;
  std::string_view text;
  sfc::Form form;
};

// `cut` is of the file at `path`. Nothing if it has no `src()`, or if that is not found: the cut then says why it is
// skipped, as the path may be an alias that only the build knows. A failure's message names the template.
std::optional<Result<TemplateFile>> read_template_src(Host& host, std::string_view path, const sfc::Cut& cut,
                                                      Arena& arena);

}  // namespace vtc::commands
