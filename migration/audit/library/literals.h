#pragma once

#include "analysis/project/script/evaluator.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// The arrays, objects and strings that a value comes from, in whichever file.
struct Literals {
  List<project::Value> values;
  bool is_complete = true;  // It comes from nowhere else, as far as the code shows.
};

// Follows an expression of the template or of a script through members, variables, imports and array methods.
class LiteralFinder {
 public:
  enum class Reach : std::uint8_t {
    first_values,
    assignments,  // Also what the component assigns to a member or pushes into it, for which it reads all the script.
  };

  LiteralFinder(const Context& context, Reach reach) : context_(&context), reach_(reach) {}

  Literals find(const Attribute& attribute);
  Literals find(const project::Value& value);
  // What a member, or a path such as `table.columns` through one, starts out as. Any other path is evaluated.
  project::Value first_value_of(const project::Value& path);

 private:
  void follow(const project::Value& given, Literals& literals);
  void follow_call(const project::Value& value, const js::Call& call, Literals& literals);
  void follow_member(std::string_view name, Literals& literals);
  std::string_view member_read_by(const project::Value& value) const;
  void read_members();
  void read_assignments();
  void add_member(std::string_view name, const project::Value& value);

  const Context* context_;
  Reach reach_;
  bool has_read_members_ = false;
  NameMap<List<project::Value>> members_;
  List<project::Value> pending_;
  NameMap<bool> followed_;  // The members that this search has been through.
};

}  // namespace vtc::audit
