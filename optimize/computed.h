// Moves code out of a template, into computed properties of its component.
#pragma once

#include "optimize/script_code.h"

namespace vtc::optimize {

// Whether a computed property can stand for the expression at all. What that rests on goes to `proposal` as doubts.
bool can_be_computed(Proposer& proposer, const source::Expression& expression, Proposal& proposal);

class ComputedProperties {
 public:
  ComputedProperties(Proposer& proposer, Proposal& proposal)
      : code(proposer, proposal), proposer_(&proposer), proposal_(&proposal) {}

  // Gives its name: `wanted`, with a number if that is taken. In <script setup> a constant needs no `computed`.
  // The same code for the same `purpose` keeps the name that an earlier rewrite gave it.
  std::string_view add(std::string_view wanted, std::string_view pattern, bool is_constant,
                       std::string_view purpose = {});
  // Writes them into the script, and into the proposal's `script`.
  void finish();

  ScriptCode code;

 private:
  struct Property {
    std::string_view name;
    std::string_view pattern;
    bool is_constant = false;
  };

  std::string_view declaration_of(const Property& property);
  bool add_to_options(const List<std::string_view>& items);
  bool add_to_class(std::string_view getters);
  bool add_to_setup(std::string_view statements);

  Proposer* proposer_;
  Proposal* proposal_;
  List<Property> properties_;
};

}  // namespace vtc::optimize
