#pragma once

#include "common/base/limits.h"
#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
#include "common/html/tokenizer.h"

// The part of the tokenizer that reads a start tag from its name to its end.
namespace vtc::html {

// Moves `at` past the tag and returns true, or leaves it where the tag breaks off.
template <class Dialect>
bool Tokenizer<Dialect>::scan_attributes(std::size_t& at) {
  for (;;) {
    std::size_t begin = Dialect::skip_space(source_, scan_plain_attributes(at));
    if (begin == source_.size()) return false;
    const char first = source_[begin];
    token_.self_closing = first == '/' && byte_at(begin + 1) == '>';
    if (first == '>' || token_.self_closing) {
      at = begin + (token_.self_closing ? 2 : 1);
      return true;
    }
    if constexpr (!Dialect::matches_patterns) {
      if (first == '/') {
        fault(FaultKind::stray_slash_in_tag, begin);
        at = Dialect::skip_space(source_, begin + 1);
        if (at == source_.size()) mode_ = Mode::last_character;
        token_.self_closing = byte_at(at) == '>';
        if (!token_.self_closing) continue;
        ++at;
        return true;
      }
      // `</` ends the tag, but not while the attribute before it may yet get a value.
      const bool follows_bare_name = !attributes_.empty() && attributes_.back().name.end == at;
      if (first == '<' && byte_at(begin + 1) == '/' && !follows_bare_name) {
        at = begin;
        return true;
      }
      if (first == '=') fault(FaultKind::equals_before_attribute_name, begin);
    }
    if (!scan_attribute(begin)) return false;
    at = begin;
    if (attributes_.size() > limits::attributes) {
      diagnostics_->refuse(limits::too_many_attributes, attributes_.back().span);
      return false;
    }
  }
}

template <class Dialect>
bool Tokenizer<Dialect>::scan_attribute(std::size_t& at) {
  const Span name = make_span(at, scan_attribute_name(at));
  if (name.empty()) return false;
  Attribute& attribute = attributes_.push_back(*arena_, {name, name, {name.end, name.end}});
  const std::size_t equals = byte_at(name.end) == '=' ? name.end : Dialect::skip_space(source_, name.end);
  bool is_whole = equals != source_.size();
  if (byte_at(equals) == '=') {
    const std::size_t value = byte_at(equals + 1) == '"' ? equals + 1 : Dialect::skip_space(source_, equals + 1);
    is_whole = scan_attribute_value(value, attribute);
  }
  // To Vue 2, a name with a bad value is a name alone; the tag then breaks at the `=`.
  if constexpr (!Dialect::matches_patterns) token_.last_attribute_cut = !is_whole;
  at = attribute.span.end;
  return !token_.last_attribute_cut;
}

template <class Dialect>
std::size_t Tokenizer<Dialect>::scan_attribute_name(std::size_t begin) {
  if constexpr (Dialect::brackets_group_names) {
    return Dialect::attribute_name_end(source_, skip_bracketed_argument(begin));
  } else {
    for (std::size_t at = begin;;) {
      at = Dialect::attribute_name_end(source_, at + 1);
      if (!AnyOf<'"', '\'', '<'>::matches(byte_at(at))) return at;
      if (!vue3::is_directive(source_.substr(begin))) fault(FaultKind::bad_byte_in_attribute_name, at);
    }
  }
}

// Past `v-name:[…]` or a shorthand for it, if one is at `begin`. The brackets may hold anything but `=`.
template <class Dialect>
std::size_t Tokenizer<Dialect>::skip_bracketed_argument(std::size_t begin) {
  std::size_t sign = begin;
  if (looking_at(begin, "v-")) {
    sign += 2;
    while (is_word(byte_at(sign)) || byte_at(sign) == '-') ++sign;
    if (sign == begin + 2 || byte_at(sign) != ':') return begin;
  } else if (!AnyOf<':', '@', '#'>::matches(source_[begin])) {
    return begin;
  }
  if (byte_at(sign + 1) != '[' || sign + 3 >= source_.size() || source_[sign + 2] == '=') return begin;
  if (next_bracket_or_equals_ < sign + 3) next_bracket_or_equals_ = AnyOf<']', '='>::find(source_, sign + 3);
  return byte_at(next_bracket_or_equals_) == ']' ? next_bracket_or_equals_ + 1 : begin;
}

// Returns false, with `attribute` unchanged, if no whole value is at `at`.
template <class Dialect>
bool Tokenizer<Dialect>::scan_attribute_value(std::size_t at, Attribute& attribute) {
  const char quote = byte_at(at);
  if (quote != '"' && quote != '\'') {
    const std::size_t end = Dialect::unquoted_value_end(source_, at);
    if constexpr (!Dialect::matches_patterns) report_each(FaultKind::bad_byte_in_unquoted_value, "\"'<=`", at, end);
    if (end == (Dialect::matches_patterns ? at : source_.size())) return false;
    const Span value = make_span(at, end);
    attribute = {{attribute.name.begin, value.end},
                 attribute.name,
                 value,
                 ValueForm::unquoted,
                 contains(value.in(source_), '&')};
    return true;
  }
  const bool is_double = quote == '"';
  std::size_t close = is_double ? AnyOf<'"', '&'>::find(source_, at + 1) : AnyOf<'\'', '&'>::find(source_, at + 1);
  const bool has_ampersand = byte_at(close) == '&';
  if (has_ampersand) close = source_.find(quote, close);
  if (close >= source_.size()) return false;
  std::size_t end = close + 1;
  while (Dialect::swallows_extra_quotes && byte_at(end) == quote) ++end;
  attribute.span.end = static_cast<std::uint32_t>(end);
  attribute.value = make_span(at + 1, close);
  attribute.form = is_double ? ValueForm::double_quoted : ValueForm::single_quoted;
  attribute.has_ampersand = has_ampersand;
  return true;
}

template <class Dialect>
void Tokenizer<Dialect>::report_each(FaultKind kind, std::string_view bad_bytes, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    if (contains(bad_bytes, source_[at])) fault(kind, at);
  }
}

}  // namespace vtc::html
