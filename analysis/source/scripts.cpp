#include "analysis/source/scripts.h"

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/parse.h"

namespace vtc::source {

Scripts::Scripts(std::string_view text, std::string_view path, Arena& arena) : arena_(&arena) {
  main_ = parse(text, make_span(0, text.size()), path.substr(path.rfind('.') + 1));
}

Scripts::Scripts(const sfc::Component* blocks, Arena& arena) : arena_(&arena) {
  if (blocks == nullptr) return;
  if (const auto& block = blocks->script) main_ = parse(blocks->source, block->content, block->lang());
  if (const auto& block = blocks->script_setup) setup_ = parse(blocks->source, block->content, block->lang());
}

const js::Block* Scripts::parse(std::string_view text, Span span, std::string_view lang) {
  static constexpr NameTable known{
      {"js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "javascript", "typescript", "babel", "es6"}};
  constexpr std::size_t longest_quote = 80;
  lang = lower_case(*arena_, lang);
  if (!lang.empty() && !known.contains(lang)) {
    unread_.push_back(*arena_, {arena_->concat({"the script is written in ", clip_utf8(lang, longest_quote),
                                                ", not JavaScript or TypeScript"}),
                                Span{span.begin, span.begin}});
    return nullptr;
  }

  const js::Dialect declared = js::script_dialect(lang == "typescript" ? "ts" : lang);
  is_typescript_ |= declared.typescript;
  const std::string_view code = span.in(text);
  const js::ParseResult result = js::parse(code, js::Goal::program, declared, *arena_, span.begin);
  if (result.root != nullptr) return js::as<js::Block>(result.root);
  // Most Flow annotations are also TypeScript, and a script that is no module may use what strict code may not.
  for (const js::Dialect other : {js::script_dialect("tsx"), js::Dialect{.jsx = true}}) {
    if (result.limit != nullptr) break;
    if (const js::Node* root = js::parse(code, js::Goal::program, other, *arena_, span.begin).root)
      return js::as<js::Block>(root);
  }
  const std::string_view cause = result.limit != nullptr ? result.limit->message : result.error;
  const std::string_view what =
      contains(code, "@flow") ? "the script has Flow types that do not parse: " : "the script does not parse: ";
  unread_.push_back(*arena_,
                    {arena_->concat({what, cause}), span.contains(result.error_span) ? result.error_span : span});
  return nullptr;
}

const js::Scopes& Scripts::scopes() const {
  if (scopes_ != nullptr) return *scopes_;
  List<const js::Block*> programs;
  for (const js::Block* program : {main_, setup_}) {
    if (program != nullptr) programs.push_back(*arena_, program);
  }
  return *(scopes_ = arena_->make<js::Scopes>(programs, *arena_));
}

bool Scripts::uses_name(std::string_view name) const {
  if (!names_) {
    names_.emplace();
    for (const js::Node* node : scopes().nodes()) {
      const auto* const identifier = js::as<js::Identifier>(node);
      if (identifier != nullptr && (scopes().declaration_of(node) != nullptr || scopes().is_global(node)))
        names_->at(*arena_, identifier->name);
    }
  }
  return names_->contains(name) || scopes().top_level().contains(name);
}

}  // namespace vtc::source
