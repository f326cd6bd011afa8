#pragma once

#include <string_view>

#include "common/base/diagnostic.h"
#include "common/html/token.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/bindable.h"
#include "compilers/v2/syntax/directive_name.h"

namespace vtc::v2 {

// Moves an element's attributes from `attrs_list` into its typed fields. Each step takes the attributes that it
// understands, so the order of the steps decides both the result and the order of the errors.
class ElementReader {
 public:
  ElementReader(Element& element, const Options& options, Arena& arena, Diagnostics& diagnostics)
      : element_(element), options_(options), arena_(arena), diagnostics_(diagnostics) {}

  // start_tag.cpp
  void read_attributes(const html::Token& token, std::string_view source);

  // element_reader.cpp
  // At the start tag. `is_in_pre` is already set if an element around this one has v-pre.
  void read_structure();
  // At the end tag, once the element's scoped slots are known.
  void read_data();

  // typed_input.cpp
  // What v-model generates depends on an input's type, so a bound type becomes a v-if chain over three inputs.
  // For an <input>, returns the first, whose data is already read, or the element itself if its type is not bound.
  Element& split_by_input_type();

 private:
  // start_tag.cpp
  // Fills `attrs_map` and `specials` from `attrs_list`, and reports a repeated name.
  void index_attributes();
  void check_dynamic_arguments();

  // element_reader.cpp
  void read_loop();
  void read_condition();
  void read_key();
  void read_class();
  void read_style();
  void keep_attributes_as_written();
  void reject(const DiagnosticInfo& error, Span attribute, Diagnostics::Arguments arguments = {}) {
    diagnostics_.error(error, reported_span(element_, attribute), arguments);
  }
  void advise(const DiagnosticInfo& tip, Span attribute, Diagnostics::Arguments arguments = {}) {
    diagnostics_.warning(tip, reported_span(element_, attribute), arguments);
  }
  void reject_interpolation(const Attribute& attribute);
  template <class... Specials>
  bool has_any(Specials... specials) const {
    return (element_.specials & (bit_of(specials) | ...)) != 0;
  }
  const Attribute* take(Special special) { return has_any(special) ? take_present(special) : nullptr; }
  const Attribute* take_present(Special special);
  // Each of these gives null where the code would be empty.
  const Binding* take_value(Special special) { return as_binding(take(special)); }
  const Binding* take_bound(Special plain) {
    return has_any_spelling(element_, plain) ? take_bound_spelling(plain) : nullptr;
  }
  const Binding* take_bindable(Special plain) {
    return has_any_spelling(element_, plain) ? take_any_spelling(plain) : nullptr;
  }
  const Binding* as_binding(const Attribute* attribute) {
    if (attribute == nullptr || attribute->value.empty()) return nullptr;
    return arena_.make<Binding>(attribute->value, attribute->span);
  }
  const Binding* take_bound_spelling(Special plain);
  const Binding* take_any_spelling(Special plain);

  // slot_content.cpp
  void read_slot_scope();
  void read_slot_target();
  void read_v_slot();
  void fill_slot(Element& content, const Attribute& v_slot);
  void move_children_into_slot(const Attribute& v_slot);

  // bindings.cpp
  void read_remaining_attributes();
  void read_plain_attribute(const Attribute& attribute);
  void read_binding(const Attribute& attribute, const DirectiveName& name);
  void read_listener(const Attribute& attribute, const DirectiveName& name);
  void read_directive(const Attribute& attribute, const DirectiveName& name);
  void add_sync_listeners(const Property& property);
  bool must_use_property(std::string_view name) const;

  // typed_input.cpp
  std::string_view take_input_type();
  Element& read_input_branch(const Attribute& type, bool keeps_loop);

  Element& element_;
  const Options& options_;
  Arena& arena_;
  Diagnostics& diagnostics_;
};

}  // namespace vtc::v2
