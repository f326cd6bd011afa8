#pragma once

#include <unordered_map>

#include "analysis/project/component.h"
#include "analysis/project/script/evaluator.h"
#include "optimize/facts/template_code.h"

namespace vtc::optimize {

using project::MemberKind;
using project::Module;
using project::Value;

// An expression in a script or, without a module, in the component's template.
struct Site {
  const js::Node* node = nullptr;
  const Module* module = nullptr;
  bool is_certain = true;  // False for `x.name`, where `x` may or may not be the instance.
};

struct Declared {
  MemberKind kind = MemberKind::data;
  Value value;  // The first value, the getter, the method, or what `setup` returns for it. Not yet evaluated.
};

// The function of Vue's that a call names, such as `ref`, also where the build imports it; otherwise empty.
std::string_view vue_function(const Value& call, project::Evaluator& evaluator);

// A component's members, with every place where it, its mixins and its template use them.
class ComponentCode {
 public:
  ComponentCode(const project::Component& component, const Module& own_module, project::Evaluator& values,
                Arena& memory);

  // Null for a prop, and for whatever is not written out, such as the members that a store maps.
  const Declared* find(std::string_view name) const { return declared_.find(name); }
  // A variable of <script setup>; null for any other name.
  const js::Declaration* setup_variable(std::string_view name) const;
  // Of the member on the instance, or of a variable of <script setup> in the template.
  List<Site> uses(std::string_view name) const;
  // Of a name that a v-for or a slot declares.
  List<Site> uses(const source::Attribute& binder, std::string_view name) const;
  // The member whose first value or getter this is; empty for any other node.
  std::string_view member_made_by(const js::Node* node) const;

  // By `ref="name"`, by a plugin's option such as `apollo`, or by code that picks the member at run time.
  bool is_set_unseen(std::string_view name) const { return sets_any_member_ || set_unseen_.contains(name); }
  // By a key of `watch`, or by a string given to `$watch` or `@Watch`.
  bool is_watched(std::string_view name) const { return watched_.contains(name); }
  // By `:name` without a value, for which `uses` has no expression. It may be a member or a loop's variable.
  bool is_bound_by_name(std::string_view name) const { return bound_by_name_.contains(name); }
  bool hands_out_instance() const { return hands_out_instance_; }
  // The options object or the class that the component adds to its bases; unknown if there is none.
  const Value& definition() const { return definition_; }

  const js::Scopes& scopes(const Site& site) const { return site.module != nullptr ? site.module->scopes() : *scopes_; }
  // The template's expression that holds the node.
  const source::Expression& expression_around(const js::Node& node) const;

  const project::Component& summary;
  const Module& module;
  const source::Template& markup;
  project::Evaluator& evaluator;
  Arena& arena;

 private:
  void read_definition(const project::Component& part);
  void read_options(const Value& options);
  void read_class(const Value& type);
  void declare(std::string_view name, MemberKind kind, const Value& value);
  void read_script(const Module& script);
  void note_instance(const js::Node* instance, const Module& script);
  void read_template();

  const js::Scopes* scopes_;
  Value definition_;
  NameMap<Declared> declared_;
  NameMap<List<Site>> uses_;
  std::unordered_map<const source::Attribute*, NameMap<List<Site>>> bound_uses_;
  std::unordered_map<const js::Node*, std::string_view> makers_;
  NameMap<bool> read_files_;
  NameMap<bool> set_unseen_;
  NameMap<bool> watched_;
  NameMap<bool> bound_by_name_;
  bool sets_any_member_ = false;
  bool hands_out_instance_ = false;
};

}  // namespace vtc::optimize
