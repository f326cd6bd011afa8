#include "migration/fix/error_check.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/sfc/cut.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::fix {
namespace {

constexpr DiagnosticInfo invalid_script{"invalid-script", "the script does not parse: {}"};
constexpr NameTable script_extensions{{"js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"}};

void check_script(std::string_view code, std::string_view lang, Arena& arena, Diagnostics& diagnostics) {
  const js::ParseResult parsed = js::parse(code, js::Goal::program, js::script_dialect(lang), arena);
  if (parsed.root == nullptr) diagnostics.error(invalid_script, {}, {parsed.error});
}

void check_script_blocks(std::string_view file, Arena& arena, Diagnostics& diagnostics) {
  Diagnostics block_faults(arena);
  const sfc::Component component = sfc::split(file, sfc::Toolchain::vue2, arena, block_faults);
  for (const std::optional<sfc::Block>& block : {component.script, component.script_setup}) {
    if (block) check_script(block->content.in(file), block->lang(), arena, diagnostics);
  }
}

void check_on_vue3(const sfc::Cut& cut, const audit::Options& audit, Arena& arena, Diagnostics& diagnostics) {
  v3::Options options{.typescript_plugin = cut.is_typescript};
  if (!audit.open_delimiter.empty()) {
    options.open_delimiter = audit.open_delimiter;
    options.close_delimiter = audit.close_delimiter;
  }
  if (cut.has_template()) v3::compile(cut.source.text(), options, arena, diagnostics);
}

void check_on_vue2(const sfc::Cut& cut, const audit::Options& audit, Arena& arena, Diagnostics& diagnostics) {
  v2::Options options;
  if (!audit.open_delimiter.empty()) options.delimiters = {audit.open_delimiter, audit.close_delimiter};
  if (cut.has_template()) v2::compile(cut.source.text(), options, arena, diagnostics);
}

}  // namespace

ErrorCheck::ErrorCheck(std::string_view path, std::string_view old_text, const Options& options)
    : path_(path), options_(&options), old_errors_(errors_of(old_text)) {}

ErrorCheck::Errors ErrorCheck::errors_of(std::string_view text) const {
  Errors errors;
  const auto add = [&](const Diagnostic& error) {
    errors.messages_by_kind[error.info->id].emplace_back(error.message);
  };
  if (text.size() > limits::file_size) {
    add({&limits::file_too_large, {}, limits::file_too_large.message});
    return errors;
  }

  Arena arena;
  Diagnostics diagnostics(arena);
  const std::string_view extension = lower_case(arena, path_.substr(path_.rfind('.') + 1));
  if (script_extensions.contains(extension)) {
    check_script(text, extension, arena, diagnostics);
  } else if (sfc::is_template_path(path_) || path_ == "-") {
    const bool is_component = sfc::is_component_path(path_);
    const sfc::Cut cut = sfc::cut_template(text, is_component, sfc::Toolchain::vue3, arena);
    std::for_each(cut.errors.begin(), cut.errors.end(), add);
    if (cut.refusal) add(*cut.refusal);
    errors.has_hidden_template = !cut.errors.empty() && cut.source.text().empty();
    check_on_vue3(cut, options_->audit, arena, diagnostics);
    if (options_->keeps_vue2) {
      const sfc::Cut vue2_cut = sfc::cut_template(text, is_component, sfc::Toolchain::vue2, arena);
      check_on_vue2(vue2_cut, options_->audit, arena, diagnostics);
    }
    if (is_component) check_script_blocks(text, arena, diagnostics);
  }
  std::for_each(diagnostics.errors().begin(), diagnostics.errors().end(), add);
  if (diagnostics.refusal()) add(*diagnostics.refusal());
  return errors;
}

std::optional<std::string> ErrorCheck::new_error(std::string_view new_text) const {
  const Errors errors = errors_of(new_text);
  // Errors that only now come to light are not the edit's doing.
  if (old_errors_.has_hidden_template && !errors.has_hidden_template) return std::nullopt;
  for (const auto& [kind, messages] : errors.messages_by_kind) {
    const auto old = old_errors_.messages_by_kind.find(kind);
    if (old == old_errors_.messages_by_kind.end() || old->second.size() < messages.size()) return messages.back();
  }
  return std::nullopt;
}

}  // namespace vtc::fix
