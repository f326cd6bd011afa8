#include "analysis/source/part_limit.h"

#include <algorithm>
#include <limits>

#include "common/html/token_stream.h"

namespace vtc::source {
namespace {

bool may_hold_code(std::string_view attribute) {
  return attribute.starts_with("v-") || attribute.find_first_of(":@#.") == 0 || attribute == "slot-scope" ||
         attribute == "scope";
}

class PartCounter {
 public:
  PartCounter(std::string_view text, html::Delimiters delimiters, std::size_t most)
      : text_(text), delimiters_(delimiters), most_(most) {}

  std::size_t count() const { return pieces_ + code_bytes_ / limits::code_bytes_per_part; }
  std::optional<Span> first_part_too_many() const { return first_part_too_many_; }

  void add(const html::Token& token) {
    using enum html::TokenKind;
    if (first_part_too_many_) return;
    const bool closes_an_element = token.kind == end_tag && open_elements_ > 0;
    if (closes_an_element) --open_elements_;
    if (token.kind == start_tag && !token.self_closing) ++open_elements_;
    pieces_ += (closes_an_element ? 0 : 1) + token.attributes.size() + token.faults.size();

    for (const html::Attribute& attribute : token.attributes) {
      const std::string_view name = attribute.name.in(text_);
      if (!may_hold_code(name)) continue;
      const auto modifiers = static_cast<std::size_t>(std::count(name.begin(), name.end(), '.'));
      pieces_ += modifiers;
      code_bytes_ += attribute.span.size();
    }
    if (token.kind == interpolation) code_bytes_ += token.content.size();
    if (token.kind == text || token.kind == raw_text || token.kind == trailing_text) {
      add_interpolations(token.content.in(text_));
    }
    if (count() > most_) first_part_too_many_ = token.span;
  }

 private:
  // Vue 2 finds them in a text after it has cut the tags.
  void add_interpolations(std::string_view rest) {
    for (std::size_t open = rest.find(delimiters_.open); open != std::string_view::npos && count() <= most_;
         open = rest.find(delimiters_.open)) {
      rest.remove_prefix(open + delimiters_.open.size());
      const std::size_t close = rest.find(delimiters_.close, 1);
      if (close == std::string_view::npos) return;
      ++pieces_;
      code_bytes_ += close;
      rest.remove_prefix(close + delimiters_.close.size());
    }
  }

  std::string_view text_;
  html::Delimiters delimiters_;
  std::size_t most_;
  std::size_t pieces_ = 0;
  std::size_t code_bytes_ = 0;
  std::size_t open_elements_ = 0;
  std::optional<Span> first_part_too_many_;
};

PartCounter fuller_count(std::string_view text, html::Delimiters delimiters, std::size_t most) {
  Arena arena;
  // The parser that follows reports the other limits.
  Diagnostics unreported(arena);
  PartCounter in_vue2(text, delimiters, most);
  html::for_each_vue2_token(text, arena, unreported, [&](const html::Token& token) { in_vue2.add(token); });
  if (in_vue2.first_part_too_many()) return in_vue2;

  PartCounter in_vue3(text, delimiters, most);
  html::for_each_vue3_token(text, html::as_matched(arena, delimiters), arena, unreported,
                            [&](const html::Token& token) { in_vue3.add(token); });
  return in_vue3.count() > in_vue2.count() ? in_vue3 : in_vue2;
}

}  // namespace

std::size_t count_parts(std::string_view text, html::Delimiters delimiters) {
  return fuller_count(text, delimiters, std::numeric_limits<std::size_t>::max()).count();
}

std::optional<Diagnostic> refusal_for_parts(std::string_view text, html::Delimiters delimiters,
                                            const limits::PartLimit& limit) {
  // A byte makes two parts at most, so an everyday template is not read an extra time.
  if (text.size() < limit.most / 2) return std::nullopt;
  const std::optional<Span> place = fuller_count(text, delimiters, limit.most).first_part_too_many();
  if (!place) return std::nullopt;
  return Diagnostic{&limit.passed, *place, limit.passed.message};
}

std::optional<Diagnostic> refusal_for_parts(const sfc::Cuts& cuts, const v2::Options& v2_options,
                                            const v3::Options& v3_options, const limits::PartLimit& limit) {
  for (const auto& [cut, delimiters] :
       {std::pair(&cuts.v2, delimiters_of(v2_options)), std::pair(&cuts.v3, delimiters_of(v3_options))}) {
    if (std::optional<Diagnostic> refusal = refusal_for_parts(cut->source.text(), delimiters, limit)) {
      refusal->span = cut->source.file_span(refusal->span);
      return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace vtc::source
