#include <algorithm>

#include "analysis/project/project.h"
#include "migration/audit/library/class_names.h"
#include "migration/audit/library/report.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_class {

// `attribute` is null in a script.
static bool is_bare_key(Span list, const Attribute* attribute, const Context& context) {
  const std::string_view source = context.source();
  const bool is_in_literal = is_html_space(source[list.begin]) || contains("'\"`", source[list.begin - 1]);
  return (attribute == nullptr || !attribute->is_static()) && !is_in_literal;
}

static Span with_its_space(Span name, Span list, const Context& context) {
  const std::string_view source = context.source();
  if (name.begin == list.begin)
    return make_span(name.begin, std::min<std::size_t>(skip_js_space(source, name.end), list.end));
  while (name.begin > list.begin && is_html_space(source[name.begin - 1])) --name.begin;
  return name;
}

class ListChecker {
 public:
  ListChecker(const Attribute* attribute, Span list, const UsedLibrary& library, Context& context)
      : attribute_(attribute), list_(list), library_(library), context_(context), classes_(classes_in(list, context)) {}

  void check() {
    if (classes_.size() > 1) {
      for (const auto& entry : library_->classes) check_pair(entry.name);
    }
    for (const Span name : classes_) {
      if (name.empty()) continue;
      report(change_of(context_.text(name)), name, context_.text(name), {});
    }
  }

 private:
  // A template may also borrow a class of one of the library's components.
  catalogue::Match change_of(std::string_view name) const {
    if (const catalogue::Match utility = library_->classes.find(name, context_.arena())) return utility;
    const catalogue::Match part = library_->selectors.find(name, context_.arena());
    const bool is_renamed =
        part && !part->to.empty() && !part->is_ambiguous && part->to.find_first_of(". ") == std::string_view::npos;
    return is_renamed ? part : catalogue::Match{};
  }

  bool has_class(std::string_view wanted) const {
    const std::string_view all = context_.format(" {} ", {context_.text(list_)});
    return contains(all, context_.format(" {} ", {wanted}));
  }

  // An entry such as `a.b` is for two classes that only together have a successor.
  void check_pair(std::string_view pattern) {
    const std::size_t dot = pattern.find('.');
    if (dot == std::string_view::npos) return;
    const auto first_match = [&](std::string_view part) {
      return std::find_if(classes_.begin(), classes_.end(), [&](Span name) {
        return !name.empty() && library_->classes.matches(part, context_.text(name), context_.arena());
      });
    };
    Span* const first = first_match(pattern.substr(0, dot));
    Span* const second = first_match(pattern.substr(dot + 1));
    if (first == classes_.end() || second == classes_.end() || first == second) return;
    const std::string_view both = context_.format("{}.{}", {context_.text(*first), context_.text(*second)});
    const std::string_view shown = context_.format("{} {}", {context_.text(*first), context_.text(*second)});
    report(library_->classes.find(both, context_.arena()), *first, shown, *second);
    *first = *second = {};
  }

  void report(const catalogue::Match& match, Span name, std::string_view shown, Span partner) {
    if (!match || match->is_silent()) return;
    std::string_view successor = match.fill(match->to, context_.arena());
    const std::string_view old = context_.text(name);
    // Where the project's own styles select the old name, that stays beside the new one.
    const bool is_styled = context_.app().styles_class(old, context_.file());
    const bool stays =
        is_styled && !successor.empty() && partner.empty() && !library_->selectors.find(old, context_.arena());
    if (stays && has_class(successor)) return;
    const std::string_view subject = context_.format("the class `{}`", {shown});
    Draft& draft = report_change(context_, library_, *match.change, name,
                                 change_message(context_, library_, *match.change, subject, successor));
    const bool is_key = is_bare_key(list_, attribute_, context_);
    if (!may_fix(library_, *match.change) || (successor.empty() && (!match->drops || is_key))) return;

    FixDraft& fix = library_fix(context_, library_).assuming(match->assuming);
    if (attribute_ == nullptr) fix.assuming("the text is a list of classes, and nothing compares it");
    if (is_styled)
      fix.assuming(stays ? "the project's styles for the class are meant to add to the library's"
                         : "no selector of the project relies on the old name");
    if (stays) successor = context_.format("{} {}", {old, successor});
    if (is_key) {
      const bool is_shorthand = !trim_start(context_.source().substr(name.end)).starts_with(':');
      const std::string_view quote = attribute_ != nullptr && attribute_->quote == '\'' ? "\"" : "'";
      fix.replace(name, context_.arena().concat(
                            {quote, successor, quote, is_shorthand ? ": " : "", is_shorthand ? shown : ""}));
    } else if (!successor.empty()) {
      fix.replace(name, successor);
    } else if (attribute_ != nullptr && attribute_->is_static() && classes_.size() == 1) {
      fix.remove(*attribute_);
    } else {
      fix.remove(with_its_space(name, list_, context_));
    }
    if (!partner.empty()) fix.remove(with_its_space(partner, list_, context_));
    draft.fix(fix);
  }

  const Attribute* attribute_;
  Span list_;
  const UsedLibrary& library_;
  Context& context_;
  List<Span> classes_;  // One that is dealt with is made empty.
};

static void check(const Attribute& attribute, Context& context) {
  const std::string_view name = attribute.target();
  if (name != "class" && !name.ends_with("-class")) return;
  for (const UsedLibrary& library : used_libraries(context)) {
    for (const Span list : class_lists(attribute, context)) ListChecker(&attribute, list, library, context).check();
  }
}

// A name such as `red--text` is no other text, and tells that the words beside it are classes too.
static bool has_telling_class(Span list, const UsedLibrary& library, const Context& context) {
  const List<Span> names = contains(context.text(list), "--") ? classes_in(list, context) : List<Span>();
  return std::any_of(names.begin(), names.end(), [&](Span name) {
    return contains(context.text(name), "--") && library->classes.find(context.text(name), context.arena());
  });
}

static void check_script(const Script& script, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    if (library->classes.empty() || !context.mentions("--")) continue;
    for (const js::Node* node : script.scopes().nodes()) {
      if (node->kind != js::Kind::string && node->kind != js::Kind::template_literal) continue;
      for (const Span list : class_lists(node, context)) {
        if (has_telling_class(list, library, context)) ListChecker(nullptr, list, library, context).check();
      }
    }
  }
}

extern constexpr Rule rule{
    .id = "library-class",
    .severity = Severity::warning,
    .summary = "A UI library's utility class has another name, or is gone",
    .explanation =
        "The rule reads `class`, `:class` and props such as `content-class`. In a script it reads the texts that hold "
        "a class with `--` in its name. "
        "An old name that the project's styles select stays beside the new one.",
    .vue2 = "the library styles the class",
    .vue3 = "nothing styles it",
    .advice = "Use a class of the successor, or style the element yourself.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><p class="red--text">Late</p><v-icon color="red" /></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><p class="text-red">Late</p><v-icon color="red" /></v-app></template>)vue"},
    .on_attribute = check,
    .on_script = check_script,
};

}  // namespace vtc::rules::library_class
