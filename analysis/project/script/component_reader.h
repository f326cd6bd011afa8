#pragma once

#include "analysis/project/callers.h"
#include "analysis/project/script/reading.h"
#include "analysis/project/slot_reader.h"

namespace vtc::project {

// Builds the summary of one component from its definition, in whichever style that is written. Its tables grow in
// scratch memory; every text that goes into one of their values must already be in the store.
class ComponentReader {
 public:
  ComponentReader(const Reading& reading, std::string_view file, Definition::Role role = Definition::Role::component);

  Component& component() { return component_; }
  // Those of its `template` option, in the store.
  const List<TagUse>& tags() const { return tags_; }
  void read_file(const Module& module);
  // Takes in what the definition says, as its own if it lies in the component's file and otherwise as a base.
  void read_definition(const Value& definition);
  // Copies the summary to the store.
  Component* finish();

  // For the script and the template alike. `use` is the name with its owner, if it has one.
  void note_instance_member(std::string_view name, const Value& use, const js::Node* parent);
  void note_slot(const SlotAccess& access, const Module& module);
  // Forgets what a use of a data member, such as an assignment, may make untrue of its value.
  void note_data_use(std::string_view name, const Value& use, const js::Node* parent, const js::Node* grandparent);
  void forget_keys(std::string_view name);

 private:
  // definitions.cpp
  void read_call(const Value& value);
  void read_options(const Value& object);
  void read_option(const Entry& option);
  Entries entries(const Value& collection);
  Location in_own_file(Location place) const { return component_.in_own_file(place, mention_); }
  Span mention_of(const Value& value) const;
  std::string_view name_of(const Entry& entry);
  void read_assets(std::string_view option, const Value& assets);
  void read_template_option(const Value& options);
  void read_model(const Entry& option);
  void declare_events(const Value& events);

  // bases.cpp
  void inherit(const Value& definition, Definition::Role role = Definition::Role::mixin);
  SharedBase read_base(const Value& value, Definition::Role role);
  void adopt_base(const Component& base, Span mention);
  void adopt_settings(const Component& base, Span mention);

  // members.cpp
  void read_props(const Value& props);
  void read_members(const Value& object, MemberKind kind);
  void add_prop(std::string_view name, const Value& options, Location place);
  void add_member(std::string_view name, MemberKind kind, const Value& value);

  // classes.cpp
  void read_class(const Value& value);
  void read_class_member(const Value& owner, const js::Property& member);
  std::string_view constant_text(const Value& argument, std::string_view usual);
  void read_decorator(const Value& value, std::string_view member_name);

  // setup.cpp
  void read_setup(const Module& module);
  void read_macro(const Module& module, const js::Call& call);
  List<std::string_view> names_in_type_argument(const Module& module, const js::Call& call);

  // instance_uses.cpp
  void read_instance_uses(const Value& definition);
  void note_emit(const Value& event, Location place);
  void note_emit(std::string_view event, Location place);

  Reading reading_;
  Evaluator& evaluator_;
  Arena& arena_;
  Component component_;
  List<TagUse> tags_;
  Definition::Role role_;
  int calls_followed_ = 0;
  Span mention_;  // Where the component's own file names the foreign definition that is being read.
  bool is_tangled_ = false;
  bool is_provisional_ = false;
  std::size_t* bases_read_ = arena_.make<std::size_t>();  // Shared with the readers of its bases.
};

}  // namespace vtc::project
