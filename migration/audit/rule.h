#pragma once

#include <array>
#include <span>
#include <string_view>

#include "migration/audit/finding.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

class Context;

// A template or, where the difference needs more, whole files that each follow a line such as `<!-- Kid.vue -->`.
// The tests mount both on the real runtimes, with the data and child components of tests/audit/example-scenarios.js.
struct Example {
  std::string_view before;
  std::string_view after;  // Does on Vue 3 what `before` does on Vue 2.
};

inline constexpr std::string_view does_not_compile = "does not compile";

template <class Subject>
using Check = void (*)(const Subject&, Context&);

// A check that sees only the subjects with one of these names. One look-up then spares most subjects all such checks.
template <class Subject>
struct NamedCheck {
  Check<Subject> check = nullptr;
  std::array<std::string_view, 7> names;
};

struct Rule {
  std::string_view id;  // Configurations and baselines hold it, so it is never renamed or reused.
  Severity severity;    // The worst that the rule reports.
  std::string_view summary;
  std::string_view explanation;
  std::string_view vue2;  // What each version does, unless a finding says it more exactly.
  std::string_view vue3;
  std::string_view advice;  // What to write instead, for a finding without a fix, unless the finding says it better.
  Example example;

  // A rule names what it inspects, and one walk serves all rules.
  Check<Template> on_template = nullptr;
  Check<Element> on_element = nullptr;
  Check<Attribute> on_attribute = nullptr;
  Check<Text> on_text = nullptr;
  Check<Expression> on_expression = nullptr;
  Check<Reference> on_reference = nullptr;
  Check<MarkupFault> on_markup_fault = nullptr;
  // Runs last, for each error of Vue 3's compiler that no other finding explains.
  Check<CompileError> on_compile_error = nullptr;
  // For each of those that drew no finding either.
  Check<CompileError> on_unexplained_error = nullptr;

  // Scripts, whether files or blocks. See script_subjects.h.
  Check<Script> on_script = nullptr;  // Once a file.
  Check<Definition> on_definition = nullptr;
  Check<Option> on_option = nullptr;
  Check<Import> on_import = nullptr;
  Check<js::Call> on_call = nullptr;    // Also `new`.
  NamedCheck<js::Call> on_method_call;  // The same, by the `name` of `x.name()`.
  Check<js::Member> on_member = nullptr;
  NamedCheck<js::Member> on_named_member;
  Check<js::Binary> on_assignment = nullptr;
  Check<js::JsxElement> on_jsx = nullptr;

  // Stylesheets, likewise.
  Check<Stylesheet> on_stylesheet = nullptr;
  Check<Selector> on_selector = nullptr;
};

// Sorted by id.
std::span<const Rule* const> all_rules();
const Rule* find_rule(std::string_view id);
// The folder under rules/ that holds it, such as `template` or `router`.
std::string_view subject_of(const Rule& rule);

}  // namespace vtc::audit

namespace vtc::rules {
using namespace audit;
}
