#include "analysis/diff/values.h"

#include <algorithm>

#include "analysis/diff/listener.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/js/identifiers.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "compilers/v2/syntax/whitespace.h"

namespace vtc::diff {
namespace {

constexpr std::size_t excerpt_size = 120;
constexpr std::size_t bytes_before_change = 30;

std::string_view canonical(Arena& arena, Value value) {
  return value.form == Value::Form::code ? v2::collapse_js_space(arena, trim(value.content)) : value.content;
}

// The part of `text` around `change`, so that two long values show where they part.
std::string_view excerpt(Arena& arena, std::string_view text, std::size_t change) {
  if (text.size() <= excerpt_size) return text;
  const std::size_t begin = clip_utf8(text, change - std::min(change, bytes_before_change)).size();
  const std::string_view shown = clip_utf8(text.substr(begin), excerpt_size);
  return arena.concat({begin > 0 ? "..." : "", shown, begin + shown.size() < text.size() ? "..." : ""});
}

std::size_t first_change(std::string_view left, std::string_view right) {
  return static_cast<std::size_t>(std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first -
                                  left.begin());
}

// Spaces that look like others, or like nothing, are escaped too.
std::string_view quote_visibly(Arena& arena, std::string_view text) {
  const std::string_view literal = quoted(arena, text);
  Buffer out(arena, literal.size());
  for (std::size_t index = 0; index < literal.size();) {
    const CodePoint point = code_point_at(literal, index);
    if (point.size > 1 && is_js_space(point.value)) {
      out << "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) out << "0123456789abcdef"[(point.value >> shift) & 0xF];
    } else {
      out << literal.substr(index, point.size);
    }
    index += point.size;
  }
  return out.view();
}

std::string_view phrase(Arena& arena, std::string_view action, Value value, std::size_t change) {
  if (value.form == Value::Form::none) return action;
  const std::string_view shown = excerpt(arena, canonical(arena, value), change);
  if (value.form == Value::Form::code) return arena.concat({action, " `", shown, "`"});
  return arena.concat({action, " ", quote_visibly(arena, shown)});
}

bool differ_only_in_space(std::string_view left, std::string_view right) {
  for (std::size_t in_left = 0, in_right = 0;; ++in_left, ++in_right) {
    in_left = skip_js_space(left, in_left);
    in_right = skip_js_space(right, in_right);
    if (in_left == left.size() || in_right == right.size()) return in_left == left.size() && in_right == right.size();
    if (left[in_left] != right[in_right]) return false;
  }
}

bool applies_filter(std::string_view v2_code) { return contains(v2_code, "_f(\""); }

// The same code can read different variables: Vue 2 finds names at run time, and Vue 3 while compiling.
std::optional<Contrast> contrast_names(Arena& arena, std::string_view code, bool is_statement) {
  constexpr std::string_view new_globals[] = {"Error", "Symbol", "console"};
  const auto is_mentioned = [code](std::string_view name) { return contains(code, name); };
  if (!is_mentioned("arguments") && std::none_of(std::begin(new_globals), std::end(new_globals), is_mentioned))
    return {};
  const js::Node* syntax = js::parse(code, js::Goal::parenthesized, js::template_dialect, arena).root;
  if (syntax == nullptr) syntax = js::parse(code, js::Goal::program, js::template_dialect, arena).root;
  if (syntax == nullptr) return {};
  for (const js::IdentifierUse& use : js::find_identifiers(*syntax, arena).uses) {
    const std::string_view name = use.node->name;
    if (name == "arguments" && is_statement && js::member_name(use.parent) != name) {
      return Contrast{Kind::expression, "reads the listener's own `arguments`",
                      "reads the `arguments` of the render function"};
    }
    if (use.is_reference && !use.is_local &&
        std::find(std::begin(new_globals), std::end(new_globals), name) != std::end(new_globals)) {
      return Contrast{Kind::expression, arena.concat({"reads `", name, "` from the component"}),
                      arena.concat({"reads the global `", name, "`"})};
    }
  }
  return {};
}

// A text's parts as one string, with `{{ }}` around code. `shape` gets the same without the code, and with a mark
// that no text can be taken for.
struct Flattened {
  std::string_view whole;
  std::string_view shape;
};

Flattened flatten(Arena& arena, const List<Value>& parts) {
  Buffer whole(arena);
  Buffer shape(arena);
  for (const Value& part : parts) {
    if (part.form == Value::Form::code) {
      whole << "{{ " << canonical(arena, part) << " }}";
      shape << '\xFF';
    } else {
      whole << part.content;
      shape << part.content;
    }
  }
  return {whole.view(), shape.view()};
}

Kind kind_of_text_change(Flattened in_v2, Flattened in_v3) {
  if (!differ_only_in_space(in_v2.shape, in_v3.shape)) return Kind::text;
  if (differ_only_in_space(in_v2.whole, in_v3.whole)) return Kind::whitespace;
  return applies_filter(in_v2.whole) ? Kind::filter : Kind::expression;
}

Contrast with_filter_remark(Arena& arena, Contrast contrast) {
  if (contrast.kind != Kind::filter) return contrast;
  return {Kind::filter, arena.concat({contrast.v2, ", calling a filter"}),
          arena.concat({contrast.v3, ", as a bitwise or"})};
}

}  // namespace

std::string_view describe(Arena& arena, const Fact& fact) { return phrase(arena, fact.action, fact.value, 0); }

std::optional<Contrast> contrast_facts(Arena& arena, const Fact& in_v2, const Fact& in_v3) {
  const std::string_view v2_value = canonical(arena, in_v2.value);
  const std::string_view v3_value = canonical(arena, in_v3.value);
  Kind kind = std::min(in_v2.kind, in_v3.kind);
  if (in_v2.action == in_v3.action && in_v2.value.form == in_v3.value.form) {
    const bool is_code = in_v2.value.form == Value::Form::code;
    if (v2_value == v3_value)
      return is_code ? contrast_names(arena, in_v3.value.content, in_v3.action.ends_with(runs_statement))
                     : std::nullopt;
    if (is_code && applies_filter(v2_value)) kind = Kind::filter;
    if (differ_only_in_space(v2_value, v3_value)) kind = Kind::whitespace;
  }
  const std::size_t change = v2_value == v3_value ? 0 : first_change(v2_value, v3_value);
  return with_filter_remark(arena, {kind, phrase(arena, in_v2.action, in_v2.value, change),
                                    phrase(arena, in_v3.action, in_v3.value, change)});
}

std::optional<Contrast> contrast_content(Arena& arena, Kind kind, const List<Value>& in_v2, const List<Value>& in_v3) {
  const Flattened v2_text = flatten(arena, in_v2);
  const Flattened v3_text = flatten(arena, in_v3);
  if (v2_text.whole == v3_text.whole && v2_text.shape == v3_text.shape && in_v2.empty() == in_v3.empty()) {
    for (const Value& part : in_v3) {
      if (part.form != Value::Form::code) continue;
      if (const std::optional<Contrast> names = contrast_names(arena, part.content, false)) return names;
    }
    return {};
  }
  const std::size_t change = first_change(v2_text.whole, v3_text.whole);
  const auto describe_side = [&](const List<Value>& parts, Flattened text) -> std::string_view {
    if (parts.empty()) return "drops it";
    const std::string_view action = kind == Kind::comment
                                        ? "renders the comment"
                                        : (text.whole == text.shape ? "renders the text" : "interpolates");
    return phrase(arena, action, text_value(text.whole), change);
  };
  return with_filter_remark(arena, {kind == Kind::comment ? kind : kind_of_text_change(v2_text, v3_text),
                                    describe_side(in_v2, v2_text), describe_side(in_v3, v3_text)});
}

}  // namespace vtc::diff
