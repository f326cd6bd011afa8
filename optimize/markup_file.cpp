#include "optimize/markup_file.h"

namespace vtc::optimize {

std::optional<MarkupFile> MarkupFile::of(const source::Document& document, Arena& arena) {
  const Span span = document.markup().span;
  if (span.empty() || document.refusal() || document.broken_block() || document.hides_template()) return std::nullopt;
  const source::TemplateOrigin* const origin = document.origin_at(span.begin);
  const bool has_blocks = origin == nullptr && document.blocks() != nullptr;
  const sfc::Form form{has_blocks ? sfc::Form::Kind::component : sfc::Form::Kind::html,
                       document.scripts().is_typescript()};
  const sfc::Cuts cuts = sfc::cut_both_ways(origin != nullptr ? origin->html : document.text(), form, arena);
  if (!cuts.has_templates()) return std::nullopt;
  return MarkupFile{cuts, form, origin != nullptr ? origin->begin : 0};
}

}  // namespace vtc::optimize
