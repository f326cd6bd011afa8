#pragma once

#include <span>

#include "migration/audit/context.h"

namespace vtc::audit {

// The rules that have one kind of check.
template <class Subject>
class Checks {
 public:
  Checks(std::span<const Rule* const> rules, Check<Subject> Rule::*check, Context& context)
      : check_(check), context_(&context) {
    for (const Rule* rule : rules) {
      if (rule->*check != nullptr) rules_.push_back(context.arena(), rule);
    }
  }

  bool empty() const { return rules_.empty(); }

  void operator()(const Subject& subject) const {
    for (const Rule* rule : rules_) run(*rule, subject);
  }

  // One rule sees them all before the next, which keeps its code in the processor's caches.
  void on_all(const List<const Subject*>& subjects) const {
    for (const Rule* rule : rules_) {
      for (const Subject* subject : subjects) run(*rule, *subject);
    }
  }

 private:
  void run(const Rule& rule, const Subject& subject) const {
    context_->begin_check(rule);
    (rule.*check_)(subject, *context_);
    context_->end_check();
  }

  Check<Subject> Rule::*check_;
  Context* context_;
  List<const Rule*> rules_;
};

}  // namespace vtc::audit
