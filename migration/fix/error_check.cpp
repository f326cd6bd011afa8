#include "migration/fix/error_check.h"

#include <algorithm>

#include "analysis/source/document.h"
#include "common/base/limits.h"
#include "common/sfc/cut.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::fix {
namespace {

constexpr DiagnosticInfo invalid_script{"invalid-script", "{}"};

std::size_t count_blocks(const sfc::Component& blocks) {
  return blocks.styles.size() + blocks.custom_blocks.size() + (blocks.template_block ? 1 : 0) +
         (blocks.script ? 1 : 0) + (blocks.script_setup ? 1 : 0);
}

// Pug with code in it gives the HTML of the rest.
bool has_html(const sfc::Cut& cut) { return cut.has_template() || (!cut.refusal && cut.source.page() != nullptr); }

void check_on_vue3(const sfc::Cut& cut, const audit::Options& audit, Arena& arena, Diagnostics& diagnostics) {
  v3::Options options{.typescript_plugin = cut.is_typescript};
  if (!audit.open_delimiter.empty()) {
    options.open_delimiter = audit.open_delimiter;
    options.close_delimiter = audit.close_delimiter;
  }
  if (has_html(cut)) v3::compile(cut.source.text(), options, arena, diagnostics);
}

void check_on_vue2(const sfc::Cut& cut, const audit::Options& audit, Arena& arena, Diagnostics& diagnostics) {
  v2::Options options;
  if (!audit.open_delimiter.empty()) options.delimiters = {audit.open_delimiter, audit.close_delimiter};
  if (has_html(cut)) v2::compile_to_code(cut.source.text(), options, arena, diagnostics);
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
  const source::Document document(path_, text, options_->audit.delimiters(), arena);
  for (const source::Unread& script : document.scripts().unread())
    diagnostics.error(invalid_script, {}, {script.cause});
  if (document.broken_block()) errors.broken_block = document.broken_block()->cause;
  if (document.blocks() != nullptr) errors.block_count = count_blocks(*document.blocks());
  // The compilers cut the file as their toolchains do, which is not as the document does.
  if (document.takes_template()) {
    const sfc::Form form = document.blocks() != nullptr ? sfc::Form{sfc::Form::Kind::component} : sfc::form_of(path_);
    const sfc::Cut cut = sfc::cut_template(text, form, sfc::Toolchain::vue3, arena);
    std::for_each(cut.errors.begin(), cut.errors.end(), add);
    if (cut.refusal) add(*cut.refusal);
    errors.has_hidden_template = !cut.errors.empty() && cut.source.text().empty();
    check_on_vue3(cut, options_->audit, arena, diagnostics);
    if (options_->keeps_vue2) {
      const sfc::Cut vue2_cut = sfc::cut_template(text, form, sfc::Toolchain::vue2, arena);
      check_on_vue2(vue2_cut, options_->audit, arena, diagnostics);
    }
  }
  for (const source::ScriptTemplate& each : document.script_templates()) {
    if (each.markup == nullptr) continue;
    audit::Options own;
    own.open_delimiter = each.markup->delimiters.open;
    own.close_delimiter = each.markup->delimiters.close;
    const sfc::Cut cut{sfc::TemplateText(each.found.origin->html)};
    check_on_vue3(cut, own, arena, diagnostics);
    if (options_->keeps_vue2) check_on_vue2(cut, own, arena, diagnostics);
  }
  std::for_each(diagnostics.errors().begin(), diagnostics.errors().end(), add);
  if (diagnostics.refusal()) add(*diagnostics.refusal());
  return errors;
}

std::optional<std::string> ErrorCheck::new_error(std::string_view new_text) const {
  if (!old_errors_.broken_block.empty()) return old_errors_.broken_block;
  const Errors errors = errors_of(new_text);
  if (!errors.broken_block.empty()) return errors.broken_block;
  if (errors.block_count < old_errors_.block_count) return "a block of the file would be lost";
  // Errors that only now come to light are not the edit's doing.
  if (old_errors_.has_hidden_template && !errors.has_hidden_template) return std::nullopt;
  for (const auto& [kind, messages] : errors.messages_by_kind) {
    const auto old = old_errors_.messages_by_kind.find(kind);
    if (old == old_errors_.messages_by_kind.end() || old->second.size() < messages.size()) return messages.back();
  }
  return std::nullopt;
}

}  // namespace vtc::fix
