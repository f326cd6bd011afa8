#include "common/js/regex/syntax.h"

#include <algorithm>
#include <optional>

#include "common/base/name_map.h"
#include "common/js/lexer/characters.h"

namespace vtc::js {
namespace {

// What is known of a class under the `v` flag so far. Each function is false where the syntax is broken.
struct OpenSet {
  enum class Join : std::uint8_t { empty, single, list, subtraction, intersection };

  bool add_operand(bool is_strings) {
    if (join < Join::subtraction) {
      join = join == Join::empty ? Join::single : Join::list;
      has_strings |= is_strings;
      return true;
    }
    if (join == Join::intersection) has_strings &= is_strings;
    return std::exchange(awaits_operand, false);
  }
  bool add_range() { return std::exchange(join, Join::list) < Join::subtraction; }
  bool add_operator(Join kind) {
    const Join before = std::exchange(join, kind);
    return (before == Join::single || before == kind) && !std::exchange(awaits_operand, true);
  }
  bool can_close() const { return !awaits_operand && !(is_negated && has_strings); }

  bool is_negated = false;
  bool has_strings = false;
  bool awaits_operand = false;
  Join join = Join::empty;
};

class RegexChecker {
 public:
  RegexChecker(std::string_view pattern, std::string_view flags, Arena& arena)
      : rest_(pattern), arena_(arena), has_sets_(contains(flags, 'v')), unicode_(has_sets_ || contains(flags, 'u')) {}

  bool run() {
    for (bool repeatable = false; valid_ && !rest_.empty();) {
      if (take_quantifier()) {
        valid_ &= std::exchange(repeatable, false);
      } else {
        repeatable = take_term();
      }
    }
    return valid_ && open_groups_.empty() && references_resolve();
  }

 private:
  // What a class escape such as `\d` gives in place of a character.
  static constexpr char32_t many_characters = last_code_point + 1;

  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }
  char next() const { return rest_.empty() ? '\0' : rest_.front(); }

  char32_t take_character() {
    if (rest_.empty()) return valid_ = false;
    const CodePoint point = code_point_at(rest_, 0);
    rest_.remove_prefix(point.size);
    return point.value;
  }

  // With `count` 0, any number of digits but none. Large values saturate.
  std::optional<char32_t> take_digits(unsigned radix, std::size_t count = 0) {
    constexpr std::uint64_t largest = 0x7FFFFFFF;
    std::uint64_t value = 0;
    std::size_t size = 0;
    for (; size < rest_.size() && digit_value(rest_[size]) < radix && (count == 0 || size < count); ++size) {
      value = std::min(value * radix + digit_value(rest_[size]), largest);
    }
    if (size == 0 || size < count) return std::nullopt;
    rest_.remove_prefix(size);
    return static_cast<char32_t>(value);
  }

  bool take_quantifier() {
    if (!take("*") && !take("+") && !take("?") && !take_bounds()) return false;
    take("?");
    return true;
  }

  bool take_bounds() {
    const std::string_view before = rest_;
    if (const std::optional<char32_t> least = take("{") ? take_digits(10) : std::nullopt) {
      const std::optional<char32_t> most = take(",") ? take_digits(10) : least;
      if (take("}")) {
        valid_ &= most.value_or(*least) >= *least;
        return true;
      }
    }
    rest_ = before;
    return false;
  }

  // True if a quantifier may follow.
  bool take_term() {
    if (take("|") || take("^") || take("$") || take("\\b") || take("\\B")) return false;
    if (take("(")) {
      open_groups_.push_back(arena_, take_group_kind());
      return false;
    }
    if (take(")")) {
      if (open_groups_.empty()) return valid_ = false;
      const bool repeatable = open_groups_.back();
      open_groups_.pop_back();
      return repeatable;
    }
    if (take("[")) {
      has_sets_ ? take_set() : take_class();
    } else if (take("\\")) {
      take_atom_escape();
    } else {
      valid_ &= !unicode_ || !contains("{}]", next());
      take_character();
    }
    return true;
  }

  // True if a quantifier may follow the group.
  bool take_group_kind() {
    if (take("?:")) return true;
    if (take("?=") || take("?!")) return !unicode_;
    if (take("?<=") || take("?<!")) return false;
    ++group_count_;
    if (take("?")) {
      const std::string_view name = take_group_name();
      valid_ &= !name.empty() && !std::exchange(group_names_.at(arena_, name), true);
    }
    return true;
  }

  // Empty, with nothing taken, unless `<name>` follows.
  std::string_view take_group_name() {
    if (next() != '<') return {};
    std::size_t end = 1;
    while (end < rest_.size()) {
      const CodePoint point = code_point_at(rest_, end);
      if (!(end == 1 ? is_name_start(point.value) : is_name_part(point.value))) break;
      end += point.size;
    }
    if (end == 1 || !rest_.substr(end).starts_with('>')) return {};
    const std::string_view name = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return name;
  }

  void take_atom_escape() {
    if (take("k")) {
      named_references_.push_back(arena_, take_group_name());
    } else if (next() != '0' && is_digit(next())) {
      largest_reference_ = std::max(largest_reference_, take_digits(10).value_or(0));
    } else {
      take_character_escape(false);
    }
  }

  // Without `u`, `v` or a named group, a reference to nothing is plain text.
  bool references_resolve() const {
    if (unicode_ && largest_reference_ > group_count_) return false;
    if (!unicode_ && group_names_.empty()) return true;
    return std::all_of(named_references_.begin(), named_references_.end(),
                       [this](std::string_view name) { return group_names_.contains(name); });
  }

  // After the backslash.
  char32_t take_character_escape(bool in_class) {
    constexpr std::string_view control_letters = "bfnrtv";
    constexpr std::string_view controls = "\b\f\n\r\t\v";
    const char letter = next();
    if (is_digit(letter)) return take_octal_escape();
    const char32_t point = take_character();
    if (contains("dDsSwW", letter)) return many_characters;
    if (contains(control_letters, letter)) return controls[control_letters.find(letter)];
    if (letter == 'c' && (is_letter(next()) || (in_class && !unicode_ && is_word(next()))))
      return take_character() % 32;
    if (unicode_ && to_lower(letter) == 'p') return take_property();
    if (letter == 'x' || letter == 'u') {
      if (const auto value = letter == 'x' ? take_digits(16, 2) : take_unicode_escape()) return *value;
    }
    const bool is_set_punctuator = in_class && (letter == '-' || (has_sets_ && contains("&!#%,:;<=>@`~", letter)));
    valid_ &= !unicode_ || is_set_punctuator || contains("^$\\.*+?()[]{}|/", letter);
    return point;
  }

  char32_t take_octal_escape() {
    if (unicode_) {
      valid_ &= take("0") && !is_digit(next());
      return 0;
    }
    for (std::size_t count = next() <= '3' ? 3 : 2; count > 0; --count) {
      if (const auto value = take_digits(8, count)) return *value;
    }
    return take_character();
  }

  std::optional<char32_t> take_unicode_escape() {
    if (unicode_ && take("{")) {
      const std::optional<char32_t> value = take_digits(16);
      return value <= last_code_point && take("}") ? value : std::nullopt;
    }
    const std::optional<char32_t> high = take_digits(16, 4);
    if (!unicode_ || !high || !is_high_surrogate(*high)) return high;
    const std::string_view before = rest_;
    const char32_t low = take("\\u") ? take_digits(16, 4).value_or(0) : 0;
    if (is_low_surrogate(low)) return join_surrogates(*high, low);
    rest_ = before;
    return high;
  }

  char32_t take_property() {
    valid_ &= take("{") && is_letter(next());
    while (is_word(next()) || next() == '=') take_character();
    valid_ &= take("}");
    return many_characters;
  }

  char32_t take_class_atom() {
    if (take("\\")) return take_character_escape(true);
    if (has_sets_) {
      const bool is_doubled = rest_.size() > 1 && rest_[0] == rest_[1];
      valid_ &= !contains("()[]{}/-|", next()) && !(is_doubled && contains("&!#$%*+,.:;<=>?@^`~", next()));
    }
    return take_character();
  }

  // After a first atom, takes the rest of a range if one follows.
  bool take_range(char32_t low) {
    if (rest_.starts_with("-]") || (has_sets_ && rest_.starts_with("--")) || !take("-")) return false;
    const char32_t high = take_class_atom();
    if (low == many_characters || high == many_characters) {
      valid_ &= !unicode_;
    } else {
      // Without `u`, a character past U+FFFF is two: the range runs from a low surrogate, or up to a high one.
      const bool splits = !unicode_ && (low > 0xFFFF || high > 0xFFFF);
      valid_ &= splits ? low < 0xD800 : low <= high;
    }
    return true;
  }

  void take_class() {
    take("^");
    while (valid_ && !take("]")) take_range(take_class_atom());
  }

  // A class under the `v` flag, where classes nest and combine, and punctuation needs escapes.
  void take_set() {
    List<OpenSet> open;
    open.push_back(arena_, {.is_negated = take("^")});
    while (valid_ && !open.empty()) {
      if (take("[")) {
        open.push_back(arena_, {.is_negated = take("^")});
      } else if (take("]")) {
        const OpenSet closed = open.back();
        open.pop_back();
        valid_ &= closed.can_close();
        if (!open.empty()) valid_ &= open.back().add_operand(closed.has_strings);
      } else if (take("\\q{")) {
        valid_ &= open.back().add_operand(take_strings());
      } else if (take("--")) {
        valid_ &= open.back().add_operator(OpenSet::Join::subtraction);
      } else if (take("&&")) {
        valid_ &= next() != '&' && open.back().add_operator(OpenSet::Join::intersection);
      } else {
        valid_ &= take_range(take_class_atom()) ? open.back().add_range() : open.back().add_operand(false);
      }
    }
  }

  // After `\q{`. True unless each alternative is one character.
  bool take_strings() {
    bool has_strings = false;
    do {
      std::size_t length = 0;
      for (; valid_ && next() != '|' && next() != '}'; ++length) valid_ &= take_class_atom() != many_characters;
      has_strings |= length != 1;
    } while (valid_ && take("|"));
    take("}");
    return has_strings;
  }

  std::string_view rest_;
  Arena& arena_;
  bool has_sets_;
  bool unicode_;
  bool valid_ = true;
  List<bool> open_groups_;  // Whether a quantifier may follow each.
  char32_t group_count_ = 0;
  char32_t largest_reference_ = 0;
  NameMap<bool> group_names_;
  List<std::string_view> named_references_;
};

}  // namespace

bool are_regex_flags(std::string_view flags) {
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (!contains("dgimsuvy", flags[index]) || flags.find(flags[index]) != index) return false;
  }
  return !contains(flags, 'u') || !contains(flags, 'v');
}

bool is_regex_pattern(std::string_view pattern, std::string_view flags, Arena& arena) {
  return RegexChecker(pattern, flags, arena).run();
}

}  // namespace vtc::js
