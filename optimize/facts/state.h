#pragma once

#include <unordered_map>

#include "optimize/facts/flow.h"
#include "optimize/facts/outside.h"

namespace vtc::optimize {

// Which of the things that a template reads can change while its component lives.
class State {
 public:
  State(const ComponentCode& component_code, const OutsideCode& outside)
      : code(component_code), outside_(outside), flow_(component_code) {}

  // With all that it holds, however deep.
  Constancy of_member(std::string_view name);
  // The variables of loops and slots count as fixed: the caller looks at where they come from.
  Constancy of_expression(const source::Expression& expression);

  const ComponentCode& code;

 private:
  Constancy judge_member(std::string_view name);
  Constancy of_variable(const js::Declaration& variable, const Module& module);
  Constancy judge_variable(const js::Declaration& variable, const Module& module);
  Constancy of_import(const js::Declaration& variable, const Module& module);
  Constancy of_first_value(const Value& value);
  Constancy of_code(const Value& root);
  Constancy of_name(const js::Node* name, const Value& root);
  Shape shape_of_result(const Value& getter);
  bool is_frozen_flat(const Value& value);

  const OutsideCode& outside_;
  Flow flow_;
  NameMap<Constancy> members_;
  std::unordered_map<const js::Declaration*, Constancy> variables_;
  int depth_ = 0;
};

}  // namespace vtc::optimize
