#include "analysis/project/transition_selectors.h"

#include "common/base/text.h"

namespace vtc::project {
namespace {

bool is_class_character(char byte) { return is_word(byte) || byte == '-' || !is_ascii(byte); }

struct ClassMention {
  std::string_view name;  // With any `&` resolved.
  Span span;
};

// Nesting is told from indentation, which all four syntaxes share, so `&-enter` continues the last class on its own
// line or on a line that is indented less.
class ClassScanner {
 public:
  ClassScanner(std::string_view source, Span sheet, Arena& arena)
      : text_(source.substr(0, sheet.end)), at_(sheet.begin), arena_(arena) {}

  List<ClassMention> run() {
    start_line();
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("/*")) {
        at_ = std::min(text_.find("*/", at_ + 2), text_.size());
      } else if (rest.starts_with("//") && (at_ == 0 || is_html_space(text_[at_ - 1]))) {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (rest[0] == '.' || rest[0] == '&') {
        take_class();
      } else if (text_[at_++] == '\n') {
        start_line();
      } else if (rest[0] == '{' && !last_name_.empty()) {
        parents_.push_back(arena_, {std::exchange(last_name_, {}), indentation_});
      } else if (rest[0] == '}' && !parents_.empty() && parents_.back().indentation == indentation_) {
        parents_.pop_back();
      }
    }
    return mentions_;
  }

 private:
  struct Parent {
    std::string_view name;
    std::size_t indentation;
  };

  void start_line() {
    const std::size_t first = std::min(text_.find_first_not_of(" \t\r", at_), text_.size());
    const std::size_t indentation = first - std::exchange(at_, first);
    if (first == text_.size() || text_[first] == '\n' || text_[first] == '{') return;
    if (!last_name_.empty()) parents_.push_back(arena_, {std::exchange(last_name_, {}), indentation_});
    indentation_ = indentation;
    while (!parents_.empty() && parents_.back().indentation >= indentation_) parents_.pop_back();
  }

  void take_class() {
    constexpr std::size_t longest_name = 200;
    const std::size_t begin = at_++;
    while (at_ < text_.size() && is_class_character(text_[at_])) ++at_;
    std::string_view name = text_.substr(begin + 1, at_ - begin - 1);
    if (name.empty() || is_digit(name[0])) return;
    if (text_[begin] == '&') {
      if (parents_.empty() || parents_.back().name.size() > longest_name) return;
      name = arena_.concat({parents_.back().name, name});
    }
    last_name_ = name;
    if (contains(name, "-enter") || contains(name, "-leave"))
      mentions_.push_back(arena_, {name, make_span(begin, at_)});
  }

  std::string_view text_;
  std::size_t at_;
  Arena& arena_;
  std::size_t indentation_ = 0;
  std::string_view last_name_;
  List<Parent> parents_;
  List<ClassMention> mentions_;
};

// The selector around a class, between commas; empty if it is long, or is more than a plain selector.
Span selector_around(std::string_view source, Span sheet, Span mention) {
  constexpr std::uint32_t farthest = 200;
  const auto continues = [source](std::uint32_t at) { return !contains(",{};/\n", source[at]); };
  Span span = mention;
  while (span.begin > sheet.begin && span.size() < farthest && continues(span.begin - 1)) --span.begin;
  while (span.end < sheet.end && span.size() < farthest && continues(span.end)) ++span.end;
  const std::string_view selector = trim(span.in(source));
  const bool is_declaration = span.end < sheet.end && source[span.end] == ';';
  const bool is_plain =
      span.size() < farthest && !is_declaration && selector.find_first_of("()[]@#$\"'") == std::string_view::npos;
  return is_plain ? span_of(selector, source) : Span{};
}

}  // namespace

void add_transition_selectors(std::string_view source, Location sheet, bool is_scoped, List<TransitionSelector>& out,
                              Store& store, Arena& scratch) {
  constexpr std::size_t phase_size = 5;
  if (!file_contains(sheet.span.in(source), "-enter") && !file_contains(sheet.span.in(source), "-leave")) return;
  const List<ClassMention> mentions = ClassScanner(source, sheet.span, scratch).run();
  NameMap<Span> names;  // Where each comes first.
  for (const ClassMention& mention : mentions) {
    if (!names.contains(mention.name)) names.at(scratch, mention.name) = mention.span;
  }

  for (const ClassMention& mention : mentions) {
    if (!mention.name.ends_with("-enter") && !mention.name.ends_with("-leave")) continue;
    if (names.contains(scratch.concat({mention.name, "-from"}))) continue;
    const std::string_view transition = mention.name.substr(0, mention.name.size() - phase_size - 1);
    const Span selector = selector_around(source, sheet.span, mention.span);
    const std::string_view renamed = selector.empty()
                                         ? ""
                                         : scratch.concat({Span{selector.begin, mention.span.end}.in(source), "-from",
                                                           Span{mention.span.end, selector.end}.in(source)});
    out.push_back(store.arena(), {.transition = store.keep(transition),
                                  .phase = mention.name.ends_with("enter") ? "enter" : "leave",
                                  .place = {sheet.file, *names.find(mention.name)},
                                  .renamed = store.keep(renamed),
                                  .selector_end = selector.end,
                                  .is_scoped = is_scoped,
                                  .has_active_class = names.contains(scratch.concat({transition, "-enter-active"})) ||
                                                      names.contains(scratch.concat({transition, "-leave-active"}))});
  }
}

}  // namespace vtc::project
