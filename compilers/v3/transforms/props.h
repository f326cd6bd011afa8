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
  NameMap<bool> dynamic_names;
  int patch_flag = 0;
  bool wants_block = false;
  bool must_stay_block = false;
  bool needs_patch = false;
};

// props.cpp
Props build_props(Context& context, Element& element, const List<Node*>& props, bool is_dynamic_component);

// v_bind.cpp
// Gives `:item-id` the value `itemId`.
void expand_shorthand(Context& context, Directive& directive);
Property transform_bind(Context& context, const Directive& directive);

// v_on.cpp
Property transform_on(Context& context, const Element& element, const Directive& directive);

// v_model.cpp
struct Model {
  List<Property> properties;
  Helper runtime = Helper::none;
};
Model transform_model(Context& context, const Element& element, const Directive& directive);

// v_html_text.cpp. Both drop the element's children.
Property transform_html(Context& context, Element& element, const Directive& directive);
Property transform_text_directive(Context& context, Element& element, const Directive& directive);

}  // namespace vtc::v3
