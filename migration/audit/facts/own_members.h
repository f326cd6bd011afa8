#pragma once

#include <optional>
#include <string_view>

#include "migration/audit/script_subjects.h"

// The data, props and other members of one definition, and the code that reaches them.
namespace vtc::audit {

// The value of an option, wherever it is written; unknown if there is none.
Value option_of(const Value& options, std::string_view name, const Context& context);
// The object that the `data` option is or returns.
Value data_of(const Value& options, const Context& context);

// The definition whose instance the node stands for; null for anything else. It is quick to say no.
const Definition* instance_definition(const js::Node* node, const Context& context);

class OwnMembers {
 public:
  static const OwnMembers& of(const Definition& definition, const Context& context);

  // For the component of a .vue file, those of its mixins too.
  std::optional<project::MemberKind> kind_of(std::string_view name) const;
  // The first value of a data key, the declaration of a prop or the getter of a computed value, not yet evaluated.
  Value declared(std::string_view name) const;

  // Each `this.name` in the definition, under any alias of `this`.
  const NameMap<List<const js::Member*>>& accesses() const;
  List<const js::Member*> accesses(std::string_view name) const;
  // The `name` of `this.name` or of `this.name.a[b]`; empty for any other node.
  std::string_view member_at_start(const js::Node* path) const;
  // Null if the definition has no template that was read.
  const Template* markup() const;
  // Each use of the member in the definition's template.
  List<const Reference*> template_uses(std::string_view name) const;

 private:
  struct Declared {
    project::MemberKind kind;
    Value value;
  };

  OwnMembers(const Definition& definition, const Context& context);
  void add(const Value& table, project::MemberKind kind);

  const Definition* definition_;
  const Context* context_;
  NameMap<Declared> declared_;
  mutable std::optional<NameMap<List<const js::Member*>>> accesses_;
  mutable std::optional<NameMap<List<const Reference*>>> template_uses_;
};

}  // namespace vtc::audit
