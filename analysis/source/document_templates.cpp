#include <algorithm>

#include "analysis/source/document.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::source {
namespace {

// It keeps a rule that looks around a template from taking the file's last line for the template's first.
constexpr char template_border = '\0';

html::Delimiters delimiters_in(const js::Node* options, html::Delimiters usual) {
  const js::Nodes pair = js::items_of(js::property_value(options, "delimiters"));
  if (pair.size() != 2) return usual;
  const html::Delimiters own{js::string_of(pair[0]).value_or(""), js::string_of(pair[1]).value_or("")};
  return own.open.empty() || own.close.empty() ? usual : own;
}

// Most scripts have no such option, and this spares them their scopes.
bool may_have_template_option(std::string_view script) {
  constexpr std::string_view word = "template";
  for (std::size_t at = find_in_file(script, word); at != std::string_view::npos;
       at = find_in_file(script, word, at + 1)) {
    const std::size_t end = script.find_first_not_of("'\"] \t\r\n", at + word.size());
    if (end != std::string_view::npos && contains(":,}/", script[end]) && (at == 0 || !is_word(script[at - 1])))
      return true;
  }
  return false;
}

}  // namespace

const Template& Document::markup() const {
  if (markup_ != nullptr) return *markup_;
  markup_ = arena_->make<Template>(text_, Span{}, blocks_, delimiters_);
  if (!takes_template() || refusal_ || skipped_template_) return *markup_;

  const OriginReader reader(path_, text_, files_, *arena_);
  if (blocks_ != nullptr && !blocks_->template_src().empty()) {
    own_ = reader.read_src(*blocks_);
  } else if (blocks_ != nullptr ? blocks_->has_pug() : sfc::form_of(path_).kind == sfc::Form::Kind::pug) {
    own_ = reader.read_pug(blocks_);
    if (own_.origin == nullptr) refusal_ = own_.unread;
  }
  if (own_.origin == nullptr && own_.unread) {
    skipped_template_ = std::exchange(own_.unread, {});
    return *markup_;
  }

  Diagnostics diagnostics(*arena_);
  const Template* model = nullptr;
  if (TemplateOrigin* const origin = own_.origin) {
    const std::string_view border(&template_border, 1);
    origin->begin = static_cast<std::uint32_t>(text_.size() + 1);
    model =
        build_template({arena_->concat({text_, border, origin->html, border}), origin->span(), blocks_, delimiters_},
                       *arena_, diagnostics);
  } else {
    model = build_template(text_, blocks_, delimiters_, *arena_, diagnostics);
  }
  if (!diagnostics.refusal()) return *(markup_ = model);
  refusal_ = Unread{diagnostics.refusal()->message, place_of(diagnostics.refusal()->span)};
  return *markup_;
}

const List<ScriptTemplate>& Document::script_templates() const {
  if (script_templates_) return *script_templates_;
  List<ScriptTemplate>& templates = script_templates_.emplace();
  const auto may_have_one = [this](const std::optional<sfc::Block>& block) {
    return block && may_have_template_option(block->content.in(text_));
  };
  if (blocks_ != nullptr ? !may_have_one(blocks_->script) && !may_have_one(blocks_->script_setup)
                         : kind_ != DocumentKind::script || !may_have_template_option(text_)) {
    return templates;
  }

  const js::Scopes& scopes = scripts().scopes();
  OriginReader reader(path_, text_, files_, *arena_);
  Buffer source(*arena_, markup().source.size() * 2);
  source << markup().source << template_border;
  for (const js::Node* node : scopes.nodes()) {
    const js::Property* const option = node->kind == js::Kind::object ? js::find_property(node, "template") : nullptr;
    if (option == nullptr) continue;
    const bool is_over_limit = templates.size() >= limits::script_templates || source.size() > 3 * limits::file_size;
    const FoundTemplate found =
        is_over_limit ? FoundTemplate{.unread = Unread{limits::too_many_script_templates.message, option->key->span}}
                      : reader.read_option(*option, scopes);
    if (found.origin == nullptr && !found.unread) continue;
    templates.push_back(*arena_, {node, found});
    if (is_over_limit) break;
    if (found.origin == nullptr) continue;
    found.origin->begin = static_cast<std::uint32_t>(source.size());
    source << found.origin->html << template_border;
  }
  for (ScriptTemplate& each : templates) build_script_template(each, source.view());
  return templates;
}

void Document::build_script_template(ScriptTemplate& result, std::string_view source) const {
  const TemplateOrigin* const origin = result.found.origin;
  if (origin == nullptr) return;
  Diagnostics diagnostics(*arena_);
  const Template* const model = build_template({.source = source,
                                                .span = origin->span(),
                                                .delimiters = delimiters_in(result.options, delimiters_),
                                                .is_compiled_at_run_time = true},
                                               *arena_, diagnostics);
  if (const std::optional<Diagnostic>& limit = diagnostics.refusal()) {
    result.found = {.unread = Unread{limit->message, origin->locate_in_document(limit->span)}};
  } else {
    result.markup = model;
  }
}

const ScriptTemplate* Document::template_in(const js::Node* options) const {
  const List<ScriptTemplate>& all = script_templates();
  const auto* const found =
      std::find_if(all.begin(), all.end(), [options](const ScriptTemplate& each) { return each.options == options; });
  return found != all.end() ? found : nullptr;
}

const TemplateOrigin* Document::origin_at(std::uint32_t offset) const {
  if (offset <= text_.size()) return nullptr;
  markup();
  if (own_.origin != nullptr && offset <= own_.origin->span().end) return own_.origin;
  for (const ScriptTemplate& each : script_templates()) {
    const TemplateOrigin* const origin = each.found.origin;
    if (origin != nullptr && origin->span().contains({offset, offset})) return origin;
  }
  return nullptr;
}

Span Document::place_of(Span span) const {
  const TemplateOrigin* const origin = origin_at(span.begin);
  const auto size = static_cast<std::uint32_t>(text_.size());
  return origin != nullptr ? origin->locate_in_document(span)
                           : Span{std::min(span.begin, size), std::min(span.end, size)};
}

bool Document::hides_template() const {
  markup();
  return refusal_ || own_.hides_tags() || (skipped_template_ && skipped_template_->kind != Unread::Kind::absent);
}

}  // namespace vtc::source
