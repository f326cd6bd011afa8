#pragma once

#include "compilers/v3/transforms/context.h"

// From an element's attributes and directives to its vnode's props.
namespace vtc::v3 {

// A directive that runs in the browser.
struct RuntimeDirective {
  const Directive* directive = nullptr;
  Helper helper = Helper::none;  // None for one that the application registers.
};

struct Props {
  Node* expression = nullptr;
  List<RuntimeDirective> directives;
  std::string_view dynamic_names;  // As an array, if there are any.
  int patch_flag = 0;
  bool wants_block = false;
  bool must_stay_block = false;
  bool needs_patch = false;
};

// props.cpp
Props build_element_props(Context& context, Element& element, bool is_dynamic_component);
Props build_outlet_props(Context& context, Element& outlet, const List<Node*>& passed);

// printed/. Null if the unread props must be read after all.
const PrintedProps* print_props(Context& context, Element& element);

// v_bind.cpp
// Gives `:item-id` the value `itemId`.
void expand_shorthands(Context& context, const Element& element);
Property transform_bind(Context& context, const Directive& directive);

// v_on.cpp
inline constexpr std::string_view empty_handler = "() => {}";
// The prop that a listener of this event is, such as `onItemClick`. The event's name is not empty.
std::string_view listener_name(Arena& arena, std::string_view event);
// Hydration attaches click and v-model listeners unasked.
inline bool needs_hydration(std::string_view listener) {
  return PackedName(listener) != "onClick" && !equals_ignoring_case(listener, "onclick") &&
         listener != "onUpdate:modelValue";
}
Property transform_on(Context& context, const Element& element, const Directive& directive);

// v_model.cpp
struct Model {
  List<Property> properties;
  Helper runtime = Helper::none;
};
// Writes `{ trim: true }`.
void append_model_modifiers(Buffer& out, const List<Modifier>& modifiers, Arena& arena);
Model transform_model(Context& context, const Element& element, const Directive& directive);

// v_html_text.cpp. Both drop the element's children.
Property transform_html(Context& context, Element& element, const Directive& directive);
Property transform_text_directive(Context& context, Element& element, const Directive& directive);

}  // namespace vtc::v3
