#pragma once

#include "analysis/project/component.h"
#include "analysis/project/script/evaluator.h"
#include "analysis/project/store.h"

namespace vtc::project {

// What reading one file works with. `scratch` is rewound after it.
struct Reading {
  Evaluator& evaluator;
  Store& store;
  Arena& scratch;
  bool is_nested = false;  // Within a registration, whose own registrations are not followed.

  Location location(const Module& module, Span span) const { return {store.keep(module.path), span}; }
};

// Builds the summary of one component from its definition, in whichever style that is written. Its tables grow in
// scratch memory; every text that goes into one of their values must already be in the store.
class ComponentReader {
 public:
  ComponentReader(const Reading& reading, std::string_view file);

  Component& component() { return component_; }
  void read_file(const Module& module);
  void read_definition(const Value& definition, bool is_own = false);
  // Copies the summary to the store.
  Component* finish();

  // For the script and the template alike. `use` is the name with its owner, if it has one.
  void note_instance_member(std::string_view name, const Value& use, const js::Node* parent);

 private:
  // definitions.cpp
  void read_call(const Value& value, bool is_own);
  void read_options(const Value& object, bool is_own);
  void read_option(const Entry& option);
  Entries entries(const Value& collection);
  Location in_own_file(Location place) const;
  std::string_view name_of(const Entry& entry);
  void read_assets(std::string_view option, const Value& assets);
  void read_model(const Entry& option);
  void declare_events(const Value& events);

  // members.cpp
  void read_props(const Value& props);
  void read_members(const Value& object, MemberKind kind);
  void add_prop(std::string_view name, const Value& options, Location place);
  void add_member(std::string_view name, MemberKind kind, const Value& value);

  // classes.cpp
  void read_class(const Value& value, bool is_own);
  void read_class_member(const Value& owner, const js::Property& member);
  void read_decorator(const Value& value, std::string_view member_name);

  // setup.cpp
  void read_setup(const Module& module);
  void read_macro(const Module& module, const js::Call& call);
  List<std::string_view> names_in_type_argument(const Module& module, const js::Call& call);

  // instance_uses.cpp
  void read_instance_uses(const Value& definition);
  void note_emit(const Value& event, Location place);
  void note_emit(std::string_view event, Location place);
  void note_removed_api(std::string_view name, Location place, bool is_shorthand = false);
  void note_slot(std::string_view holder, const js::Node* parent, Location place);

  Reading reading_;
  Evaluator& evaluator_;
  Arena& arena_;
  Component component_;
  List<const js::Node*> visited_;
  Span mixin_mention_;  // Where the component's own file names the mixin or base that is being read.
};

}  // namespace vtc::project
