#include "compilers/v2/one_pass/everyday_tag.h"

#include <algorithm>

#include "common/base/quote.h"
#include "common/html/attributes.h"
#include "compilers/v2/generate/listeners.h"
#include "compilers/v2/generate/properties.h"
#include "compilers/v2/parse/start_tag.h"
#include "compilers/v2/syntax/assignment.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/filters.h"
#include "compilers/v2/syntax/interpolation.h"
#include "compilers/v2/syntax/line_break.h"
#include "compilers/v2/syntax/loop.h"
#include "compilers/v2/syntax/static_style.h"
#include "compilers/v2/syntax/whitespace.h"

namespace vtc::v2 {
namespace {

// One scan tells that a value has no interpolation or filter, and nothing to escape.
using NeedsLookInLiteral = Scanner<NeedsEscape::Class, byte_class::OneOf<'{', line_separator[0]>>;
using NeedsLookInCode = AnyOf<'|', line_separator[0]>;

constexpr std::uint64_t kept_out_of_attrs = [] {
  using enum Special;
  std::uint64_t bits = bit_of(scope) | bit_of(slot_scope) | bit_of(inline_template);
  for (const Special plain : {class_name, style, key, ref, slot, is})
    bits |= bit_of(plain) | bit_of(shorthand_of(plain));
  return bits;
}();

bool repeats_a_name(const html::Attribute& attribute, const html::Token& token, std::string_view source) {
  return std::any_of(token.attributes.data(), &attribute, [&](const html::Attribute& earlier) {
    return is_same_name(earlier.name.in(source), attribute.name.in(source));
  });
}

bool may_be_property(const Element& element, std::string_view name) {
  return element.is_reserved_tag && html::vue2::must_use_property(element.tag, "", name);
}

void append_static_class(Buffer& out, std::string_view names, Arena& arena) {
  if (find_two_spaces_or<NeedsEscape::Class, byte_class::NonAscii>(names) == names.size()) {
    out.append("staticClass:\"", names, "\",");
    return;
  }
  append_quoted(out << "staticClass:", collapse_js_space(arena, names));
  out << ',';
}

bool is_loop_alias(const Element* scope, std::string_view name) {
  while (scope != nullptr && (scope->loop == nullptr || scope->loop->alias != name)) scope = scope->parent;
  return scope != nullptr;
}

}  // namespace

bool EverydayTag::read(const html::Token& token, Element& element, bool checks_code) {
  found_ = {};
  if (token.attributes.empty()) return element.is_plain = true;
  if (element.is_slot_outlet()) return false;
  checks_code_ = checks_code;
  attrs_.truncate(0);
  handlers_.clear();
  NameFilter names;
  for (const html::Attribute& written : token.attributes) {
    const std::string_view name = written.name.in(source_);
    if (!written.is_plain || (names.add_and_suspect(name) && repeats_a_name(written, token, source_))) return false;
    const Attribute attribute{name, decoded_value(written, source_, element, options_, arena_), written.span,
                              special_of(name)};
    found_.specials |= bit_of(attribute.special);
    if (!read_attribute(attribute, element)) return false;
  }
  return fill(element);
}

bool EverydayTag::read_attribute(const Attribute& attribute, const Element& element) {
  if (!is_directive(attribute.name)) return read_literal(attribute, element);
  if (attribute.special == Special::v_else) return attribute.value.empty();
  if (attribute.special == Special::v_for) return read_loop(attribute);
  if (attribute.value.empty() || !is_trusted(attribute.value)) return false;
  if (attribute.name.front() == ':') return read_binding(attribute, element);
  if (attribute.name.front() == '@') {
    found_.has_data = found_.has_dynamic_data = true;
    handlers_.push_back(arena_, {.event = attribute.name.substr(1), .code = trim(attribute.value)});
    return !checks_code_ || find_operator_call(arena_, attribute.value).empty();
  }
  if (attribute.special == Special::v_model) return read_model(attribute, element);
  condition_ = attribute.value;
  return attribute.special == Special::v_if || attribute.special == Special::v_else_if;
}

bool EverydayTag::read_literal(const Attribute& attribute, const Element& element) {
  using enum Special;
  found_.has_data = true;
  const bool is_verbatim = !NeedsLookInLiteral::occurs_in_value(attribute.value);
  if (!is_verbatim && has_interpolation(attribute.value, {})) return false;
  if (attribute.special == class_name) {
    static_class_ = attribute.value;
    return !static_class_.empty();
  }
  if ((bit_of(attribute.special) & kept_out_of_attrs) != 0) return read_own_field(attribute);
  if (is_verbatim) {
    attrs_.append('"', attribute.name, "\":\"", attribute.value, "\",");
  } else {
    append_property(attrs_, {.name = attribute.name, .value = attribute.value, .is_literal = true});
  }
  return PackedName(attribute.name) != "muted" || !may_be_property(element, attribute.name);
}

bool EverydayTag::read_binding(const Attribute& attribute, const Element& element) {
  found_.has_data = found_.has_dynamic_data = true;
  const bool is_verbatim = !NeedsLookInCode::occurs_in_value(attribute.value);
  const std::string_view code = is_verbatim ? trim(attribute.value) : apply_filters(arena_, attribute.value);
  if (code.empty()) return false;
  if ((bit_of(attribute.special) & kept_out_of_attrs) != 0)
    return read_own_field({.value = code, .special = attribute.special});
  const std::string_view name = attribute.name.substr(1);
  if (is_verbatim) {
    attrs_.append('"', name, "\":", code, ',');
  } else {
    append_property(attrs_, {name, code});
  }
  return !may_be_property(element, name);
}

bool EverydayTag::read_own_field(const Attribute& attribute) {
  using enum Special;
  switch (attribute.special) {
    case bound_class: class_binding_ = attribute.value; return true;
    case style: static_style_ = attribute.value; return !static_style_.empty();
    case bound_style: style_binding_ = attribute.value; return true;
    case key: key_ = quoted(arena_, attribute.value); return true;
    case bound_key: key_ = attribute.value; return true;
    case ref: ref_ = attribute.value; return found_.has_dynamic_data = true;
    default: return false;
  }
}

bool EverydayTag::read_loop(const Attribute& attribute) {
  const std::optional<Loop> loop = parse_loop(attribute);
  if (!loop || loop->source.empty() || (checks_code_ && !is_surely_valid(*loop))) return false;
  found_.loop = arena_.make<Loop>(*loop);
  return true;
}

bool EverydayTag::read_model(const Attribute& attribute, const Element& element) {
  if (element.is_reserved_tag || is_loop_alias(element.parent, attribute.value)) return false;
  found_.has_data = found_.has_dynamic_data = true;
  found_.model = arena_.make<ComponentModel>(attribute.value, assignment_code(arena_, attribute.value, "$$v"));
  return true;
}

bool EverydayTag::is_trusted(std::string_view code) const { return !checks_code_ || js::is_common_expression(code); }

bool EverydayTag::fill(Element& element) {
  using enum Special;
  element.is_plain = !found_.has_data;
  constexpr std::uint64_t conditions = bit_of(v_if) | bit_of(v_else_if) | bit_of(v_else);
  constexpr std::uint64_t keys = bit_of(key) | bit_of(bound_key);
  if ((found_.specials & (conditions | keys | bit_of(v_for))) == 0) return true;

  const bool has_key = (found_.specials & keys) != 0;
  const bool may_draw_a_diagnostic =
      has_key && (element.is_template() || (element.parent != nullptr && element.parent->tag == "transition-group"));
  if (may_draw_a_diagnostic || std::popcount(found_.specials & conditions) > 1 || (has(key) && has(bound_key)) ||
      (has(v_for) && has(v_model))) {
    return element.is_plain = false;
  }
  element.loop = found_.loop;
  if (has_key) element.key = arena_.make<Binding>(key_);
  if (has(v_if)) element.if_condition = arena_.make<Binding>(condition_);
  if (has(v_else_if)) element.else_if_condition = arena_.make<Binding>(condition_);
  element.is_else = has(v_else);
  return true;
}

void EverydayTag::open_data(Buffer& out, const Element& element) {
  out << ",{";
  if (element.key != nullptr) out.append("key:", key_, ',');
  if (has(Special::ref)) {
    append_quoted(out << "ref:", ref_);
    out << (element.is_in_loop() ? ",refInFor:true," : ",");
  }
  if (has(Special::class_name)) append_static_class(out, trim(static_class_), arena_);
  if (has(Special::bound_class)) out.append("class:", class_binding_, ',');
  if (has(Special::style)) {
    append_static_style(out << "staticStyle:", {parse_static_style(arena_, static_style_)});
    out << ',';
  }
  if (has(Special::bound_style)) out.append("style:(", style_binding_, "),");
  if (!attrs_.empty()) out.append("attrs:{", attrs_.view().substr(0, attrs_.size() - 1), "},");
  if (!handlers_.empty()) append_listeners(out, arena_, handlers_);
}

}  // namespace vtc::v2
