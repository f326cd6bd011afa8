#include "common/base/quote.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/props.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// Gives the slot's name, and adds every other prop to `passed` under its camel-case name.
Node* split_outlet_props(Context& context, const Element& outlet, List<Node*>& passed) {
  Node* name = nullptr;
  for (Node* prop : outlet.props) {
    if (Attribute* attribute = node_cast<Attribute>(prop)) {
      if (attribute->value == nullptr) continue;
      if (attribute->name == "name") {
        name = context.string(attribute->value->content);
        continue;
      }
      attribute->name = camelize(context.arena, attribute->name);
    } else if (const Directive& directive = prop->as<Directive>(); binds(directive, "name")) {
      name = directive.value;
      continue;
    } else if (directive.which == DirectiveKind::bind && has_static_argument(directive)) {
      directive.argument->content = camelize(context.arena, directive.argument->content);
    }
    passed.push_back(context.arena, prop);
  }
  return name != nullptr ? name : context.string("default");
}

}  // namespace

Array* transform_slot_outlet(Context& context, Element& outlet) {
  ++context.slot_outlet_count;
  note_obstacle(outlet, StaticReason::slot_outlet, outlet.span);
  List<Node*> passed;
  Node* const name = split_outlet_props(context, outlet, passed);
  const Props props = build_outlet_props(context, outlet, passed);
  if (!props.directives.empty()) {
    const Directive& directive = *props.directives.front().directive;
    context.diagnostics.error(errors::directive_on_slot_outlet, directive.span, {directive.raw_name});
  }

  Array* const fallback = outlet.children.empty() ? nullptr : context.children_of(outlet);
  const bool opts_out_of_slotted_styles = !context.options.scope_id.empty() && !context.options.slotted;
  Call* const call = context.call(
      Helper::render_slot,
      {context.raw(context.prefixes ? "_ctx.$slots" : "$slots"), name, props.expression,
       fallback != nullptr ? context.function(FunctionForm::expression_body, {}, fallback, outlet.span) : nullptr,
       opts_out_of_slotted_styles ? context.raw("true") : nullptr},
      outlet.span);
  List<Node*>& arguments = call->arguments;
  while (arguments.back() == nullptr) arguments.pop_back();
  for (std::size_t index = 2; index < arguments.size(); ++index) {
    if (arguments[index] == nullptr) arguments[index] = context.raw(index == 2 ? "{}" : "undefined");
  }
  outlet.codegen = call;
  return fallback;
}

}  // namespace vtc::v3
