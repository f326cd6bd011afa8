#pragma once

#include <span>
#include <vector>

#include "migration/audit/context.h"

namespace vtc::audit {

// One check of one rule.
template <class Subject>
struct RuleCheck {
  const Rule* rule;
  Check<Subject> check;

  void operator()(const Subject& subject, Context& context) const {
    context.begin_check(*rule);
    check(subject, context);
    context.end_check();
  }
};

// All the checks of one kind.
template <class Subject>
class Checks {
 public:
  Checks(std::span<const Rule* const> rules, Check<Subject> Rule::*kind) {
    for (const Rule* rule : rules) {
      if (rule->*kind != nullptr) checks_.push_back({rule, rule->*kind});
    }
  }

  bool empty() const { return checks_.empty(); }

  void operator()(const Subject& subject, Context& context) const {
    for (const RuleCheck<Subject>& check : checks_) check(subject, context);
  }

  // One rule sees them all before the next, which keeps its code in the processor's caches.
  void on_all(const List<const Subject*>& subjects, Context& context) const {
    if (subjects.empty()) return;
    for (const RuleCheck<Subject> check : checks_) {
      for (const Subject* subject : subjects) check(*subject, context);
    }
  }

 private:
  std::vector<RuleCheck<Subject>> checks_;
};

// The same for checks that want only some names.
template <class Subject>
class NamedChecks {
 public:
  NamedChecks(std::span<const Rule* const> rules, NamedCheck<Subject> Rule::*kind) {
    for (const Rule* rule : rules) {
      for (const std::string_view name : (rule->*kind).names) {
        if (!name.empty()) by_name_.at(arena_, name).push_back(arena_, {rule, (rule->*kind).check});
      }
    }
  }

  void operator()(std::string_view name, const Subject& subject, Context& context) const {
    const List<RuleCheck<Subject>>* const checks = name.empty() ? nullptr : by_name_.find(name);
    if (checks == nullptr) return;
    for (const RuleCheck<Subject>& check : *checks) check(subject, context);
  }

 private:
  Arena arena_;
  NameMap<List<RuleCheck<Subject>>> by_name_;
};

// The checks of the rules that an audit runs, by kind.
struct RuleChecks {
  std::vector<const Rule*> rules;

  Checks<Template> on_template{rules, &Rule::on_template};
  Checks<Element> on_element{rules, &Rule::on_element};
  Checks<Attribute> on_attribute{rules, &Rule::on_attribute};
  Checks<Text> on_text{rules, &Rule::on_text};
  Checks<Expression> on_expression{rules, &Rule::on_expression};
  Checks<Reference> on_reference{rules, &Rule::on_reference};
  Checks<MarkupFault> on_markup_fault{rules, &Rule::on_markup_fault};
  Checks<CompileError> on_compile_error{rules, &Rule::on_compile_error};
  Checks<CompileError> on_unexplained_error{rules, &Rule::on_unexplained_error};

  Checks<Script> on_script{rules, &Rule::on_script};
  Checks<Definition> on_definition{rules, &Rule::on_definition};
  Checks<Option> on_option{rules, &Rule::on_option};
  Checks<Import> on_import{rules, &Rule::on_import};
  Checks<js::Call> on_call{rules, &Rule::on_call};
  NamedChecks<js::Call> on_method_call{rules, &Rule::on_method_call};
  Checks<js::Member> on_member{rules, &Rule::on_member};
  NamedChecks<js::Member> on_named_member{rules, &Rule::on_named_member};
  Checks<js::Binary> on_assignment{rules, &Rule::on_assignment};
  Checks<js::JsxElement> on_jsx{rules, &Rule::on_jsx};

  Checks<Stylesheet> on_stylesheet{rules, &Rule::on_stylesheet};
  Checks<Selector> on_selector{rules, &Rule::on_selector};
};

}  // namespace vtc::audit
