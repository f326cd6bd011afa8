#include "migration/fix/tag_layout.h"

#include <algorithm>

#include <vector>
#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "migration/audit/facts/attribute_order.h"

namespace vtc::fix {
namespace {

using source::Attribute;
using source::Element;

constexpr std::size_t usual_width = 80;

// From the start of the element's line to the end of its start tag, or of the element if its content is on one line.
Span head_of(const Element& element, std::string_view text) {
  constexpr std::uint32_t longest_content = 400;
  const bool is_short = element.content().size() <= longest_content && !contains(element.content().in(text), '\n');
  return make_span(element.span.begin - source::indent_at(text, element.span.begin).size(),
                   is_short ? element.span.end : element.start_tag.end);
}

// As `vue/max-attributes-per-line` asks by default.
bool has_a_line_for_each_attribute(const source::Template& model) {
  bool has_several = false;
  for (const Element* element : model.elements) {
    if (element->attributes.size() < 2) continue;
    if (!source::starts_line(model.source, element->attributes[1].span.begin)) return false;
    has_several = true;
  }
  return has_several;
}

class TagLayout {
 public:
  TagLayout(const source::Document& before, const source::Document& after,
            const std::optional<PrettierSettings>& prettier, bool keeps_vue2, Arena& arena)
      : text_(after.text()),
        step_(before.layout().indent.value_or("  ")),
        prettier_(prettier),
        breaks_all_(!prettier && has_a_line_for_each_attribute(before.markup())),
        keeps_vue2_(keeps_vue2),
        keeps_order_(audit::orders_its_attributes(before.markup())),
        arena_(arena) {}

  // The new text of `span`, which it also sets; empty to leave the element as it is.
  std::string_view lay_out(const Element& element, Span& span) {
    order_attributes(element);
    span = element.start_tag;
    const auto has_lines = [](const Attribute& attribute) { return contains(attribute.value, '\n'); };
    const bool can_change_lines = !element.in_pre && source::starts_line(text_, element.span.begin) &&
                                  std::none_of(element.attributes.begin(), element.attributes.end(), has_lines);
    if (const std::string_view text = can_change_lines ? with_new_lines(element, span) : ""; !text.empty()) return text;
    span = element.start_tag;
    return is_reordered_ ? with_same_lines(element) : "";
  }

 private:
  // The order of an object, or of a listener and `v-model`, decides which wins or runs first.
  void order_attributes(const Element& element) {
    const auto precedes = [](const Attribute* left, const Attribute* right) {
      return audit::attribute_group(left->name) < audit::attribute_group(right->name);
    };
    attributes_ = {};
    bool may_move = keeps_order_;
    bool follows_barrier = false;
    for (const Attribute& attribute : element.attributes) {
      attributes_.push_back(arena_, &attribute);
      may_move &= !(follows_barrier &&
                    (attribute.directive == source::Directive::model || attribute.spreads(source::Directive::bind) ||
                     audit::attribute_group(attribute.name) < audit::AttributeGroup::other));
      follows_barrier |= attribute.directive == source::Directive::on || attribute.spreads(source::Directive::bind);
    }
    is_reordered_ = may_move && !std::is_sorted(attributes_.begin(), attributes_.end(), precedes);
    if (is_reordered_) std::stable_sort(attributes_.begin(), attributes_.end(), precedes);
  }

  std::string_view with_same_lines(const Element& element) const {
    Buffer out(arena_);
    std::uint32_t copied = element.start_tag.begin;
    for (std::size_t index = 0; index < attributes_.size(); ++index) {
      const Span place = element.attributes[index].span;
      out << Span{std::exchange(copied, place.end), place.begin}.in(text_) << attributes_[index]->span.in(text_);
    }
    return (out << Span{copied, element.start_tag.end}.in(text_)).view();
  }

  std::string_view with_new_lines(const Element& element, Span& span) {
    indent_ = source::indent_at(text_, element.span.begin);
    if (!prettier_) return without_prettier(element);
    if (ends_line(element.start_tag.end)) return fitted(element, "");
    if (head_of(element, text_).end != element.span.end || !ends_line(element.span.end) || element.end_tag.empty())
      return {};
    span = element.span;
    return element.children.empty() ? fitted(element, end_tag(element)) : with_content(element);
  }

  bool ends_line(std::uint32_t offset) const { return offset == text_.size() || contains("\r\n", text_[offset]); }
  bool fits(std::string_view line) const {
    return indent_.size() + utf16_length(line) <= (prettier_ ? prettier_->width : usual_width);
  }
  std::string_view line(bool is_inner) const { return arena_.concat({"\n", indent_, is_inner ? step_ : ""}); }
  std::string_view end_tag(const Element& element) const { return arena_.concat({"</", element.tag, ">"}); }

  // Code that is too long gets a line of its own, and then a call one for each argument.
  std::string_view on_own_line(const Attribute& attribute) const {
    const std::string_view written = attribute.span.in(text_);
    const js::Node* const code = attribute.value_syntax();
    const bool is_plain = code != nullptr && attribute.quote == '"' && attribute.parameters == nullptr &&
                          !contains("{[`'", trim(attribute.value).front());
    if (!prettier_ || !is_plain || fits(arena_.concat({step_, written}))) return written;
    const std::string_view inner = arena_.concat({line(true), step_});
    Buffer out(arena_);
    out << attribute.name << "=\"" << inner;
    const auto* const call = code->kind == js::Kind::call ? js::as<js::Call>(code) : nullptr;
    const auto is_simple = [](const js::Node* argument) {
      return !argument->parenthesized && js::as<js::Function>(argument) == nullptr;
    };
    if (fits(arena_.concat({step_, step_, trim(attribute.value)}))) {
      out << trim(attribute.value);
    } else if (call != nullptr && js::is_path(call->callee) && !call->in_optional_chain &&
               !call->callee->parenthesized && !contains(attribute.value, '/') &&
               std::all_of(call->arguments.begin(), call->arguments.end(), is_simple)) {
      out << call->callee->span.in(text_) << '(';
      for (const js::Node* argument : call->arguments)
        out << inner << step_ << argument->span.in(text_) << (argument != call->arguments.back() ? "," : "");
      out << inner << ')';
    } else {
      return written;
    }
    return (out << line(true) << '"').view();
  }

  // Without its closing bracket.
  std::string_view opening(const Element& element, std::string_view gap) const {
    Buffer out(arena_);
    out << '<' << element.tag;
    for (const Attribute* attribute : attributes_)
      out << gap << (gap == " " ? attribute->span.in(text_) : on_own_line(*attribute));
    return out.view();
  }
  std::string_view joined(const Element& element) const {
    return arena_.concat({opening(element, " "), element.self_closing ? " />" : ">"});
  }
  std::string_view broken(const Element& element) const {
    return arena_.concat({opening(element, line(true)), line(false), element.self_closing ? "/>" : ">"});
  }
  std::string_view fitted(const Element& element, std::string_view rest) const {
    const std::string_view one_line = arena_.concat({joined(element), rest});
    return fits(one_line) || element.attributes.empty() ? one_line : arena_.concat({broken(element), rest});
  }

  std::string_view without_prettier(const Element& element) const {
    const bool is_broken = contains(element.start_tag.in(text_), '\n');
    if (element.attributes.size() > 1) return breaks_all_ && !is_broken ? broken(element) : "";
    return is_broken && fits(joined(element)) ? joined(element) : "";
  }

  // Both versions drop whitespace between a tag and a child element, and Vue 3 also that before an interpolation.
  bool drops_space_at_edges(const Element& element) const {
    const auto is_edge = [this](const source::Node* node, bool is_first) {
      const source::Text* const text = source::as_text(node);
      if (text == nullptr || keeps_vue2_ || text->interpolations.empty()) return source::as_element(node) != nullptr;
      return is_first ? text->interpolations.front().span.begin == text->span.begin
                      : text->interpolations.back().span.end == text->span.end;
    };
    return element.tag != "textarea" && is_edge(element.children.front(), true) &&
           is_edge(element.children.back(), false);
  }

  // Prettier gives the content of any other tag lines of its own.
  bool is_inline(const Element& element) const {
    static constexpr NameTable inline_tags{{"a", "b", "button", "code", "em", "i", "label", "small", "span", "strong"}};
    return prettier_->takes_all_tags_as_inline || inline_tags.contains(element.tag) || element.is_component();
  }

  std::string_view with_content(const Element& element) const {
    const std::string_view content = element.content().in(text_);
    const std::string_view one_line = arena_.concat({joined(element), content, end_tag(element)});
    if (trim(content) != content) return {};
    if (fits(one_line)) return one_line;
    if (!is_inline(element)) {
      if (!drops_space_at_edges(element) || !fits(arena_.concat({step_, content}))) return {};
      return arena_.concat({fitted(element, ""), line(true), content, line(false), end_tag(element)});
    }
    const source::Text* const only = element.children.size() == 1 ? source::as_text(element.children.front()) : nullptr;
    const bool is_one_value = only != nullptr && only->interpolations.size() == 1 &&
                              only->interpolations.front().span == only->span && content.starts_with("{{");
    if (is_one_value && fits(arena_.concat({joined(element), "{{"}))) {
      return arena_.concat({joined(element), "{{", line(true), trim(content.substr(2, content.size() - 4)), line(false),
                            "}}", end_tag(element)});
    }
    const std::string_view start = opening(element, fits(opening(element, " ")) ? " " : line(true));
    return arena_.concat({start, line(true), ">", content, "</", element.tag, line(false), ">"});
  }

  std::string_view text_;
  std::string_view step_;
  std::optional<PrettierSettings> prettier_;
  bool breaks_all_;
  bool keeps_vue2_;
  bool keeps_order_;
  List<const Attribute*> attributes_;  // Of the element, in the order to write them.
  bool is_reordered_ = false;
  Arena& arena_;
  std::string_view indent_;
};

}  // namespace

std::string with_tags_laid_out(const source::Document& before, const source::Document& after,
                               const std::optional<PrettierSettings>& prettier, bool keeps_vue2, Arena& arena) {
  // Pug has no tags to lay out.
  if (before.markup().span.end > before.text().size() || after.markup().span.end > after.text().size())
    return std::string(after.text());

  // Without a formatter, a tag that has only moved stays as its author broke it.
  const auto identity = [&](const Element& element, std::string_view text) {
    if (prettier) return head_of(element, text).in(text);
    Buffer tag(arena);
    for (const char byte : element.start_tag.in(text)) {
      if (!is_html_space(byte)) tag << byte;
    }
    return tag.view();
  };
  NameMap<bool> unchanged;
  for (const Element* element : before.markup().elements) unchanged.at(arena, identity(*element, before.text()));

  TagLayout layout(before, after, prettier, keeps_vue2, arena);
  std::vector<source::Edit> edits;
  for (const Element* element : after.markup().elements) {
    const bool is_inside_edit = !edits.empty() && element->span.begin < edits.back().span.end;
    if (is_inside_edit || !after.text().substr(element->span.begin).starts_with('<') ||
        unchanged.contains(identity(*element, after.text())))
      continue;
    Span span;
    const std::string_view text = layout.lay_out(*element, span);
    if (!text.empty()) edits.push_back({after.path(), span, text});
  }
  return source::EditedText(after.text(), edits).take_text();
}

}  // namespace vtc::fix
