#include <algorithm>

#include "common/base/quote.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

// What v-model writes to.
struct ModelTarget {
  Expression& value;
  std::string_view written;
  BindingType binding;
  bool may_be_inline_ref;
};

const DiagnosticInfo* why_not_writable(Context& context, const ModelTarget& target) {
  using enum BindingType;
  if (target.binding == props || target.binding == props_aliased) return &errors::model_on_prop;
  if (target.binding == literal_const || target.binding == setup_const) return &errors::model_on_constant;
  if (!target.may_be_inline_ref && form_of(context, target.value) != CodeForm::path)
    return &errors::model_not_assignable;
  const std::string_view name = target.value.rewrite != nullptr ? target.written : target.value.content;
  return context.scope.contains(name) ? &errors::model_on_scope_variable : nullptr;
}

Node* build_assignment(Context& context, const ModelTarget& target) {
  Raw* const head = context.raw(context.options.is_ts ? "($event: any) => (" : "$event => (");
  Raw* const open = context.raw("(");
  if (!target.may_be_inline_ref) return context.compound({head, open, &target.value, context.raw(") = $event)")});

  Expression* const name = context.code(target.written, target.value.span);
  if (target.binding == BindingType::setup_ref)
    return context.compound({head, open, name, context.raw(").value = $event)")});
  Arena& arena = context.arena;
  const std::string_view otherwise =
      target.binding == BindingType::setup_let ? arena.concat({target.written, " = $event"}) : "null";
  return context.compound({head, context.raw(arena.concat({context.use(Helper::is_ref), "(", target.written, ") ? ("})),
                           name, context.raw(arena.concat({").value = $event : ", otherwise, ")"}))});
}

Property update_listener(Context& context, Expression* argument, Node* assignment) {
  if (argument == nullptr) return named("onUpdate:modelValue", assignment);
  if (!argument->is_static) return keyed(context.compound({context.raw("\"onUpdate:\" + "), argument}), assignment);
  return named(context.arena.concat({"onUpdate:", camelize(context.arena, argument->content)}), assignment);
}

Property modifiers_property(Context& context, const Directive& directive) {
  Buffer code(context.arena);
  append_model_modifiers(code, directive.modifiers, context.arena);
  Expression* const value = context.code(code.view(), directive.span, ConstantType::cacheable);
  Expression* const argument = directive.argument;
  if (argument == nullptr) return named("modelModifiers", value);
  if (argument->is_static) return named(context.arena.concat({argument->content, "Modifiers"}), value);
  return keyed(context.compound({argument, context.raw(" + \"Modifiers\"")}), value);
}

// Vue looks at the first binding only.
void check_value_binding(Context& context, const Element& element) {
  const Directive* const binding = find_directive(element, DirectiveKind::bind);
  if (binding != nullptr && binds(*binding, "value"))
    context.diagnostics.error(errors::value_beside_model, binding->span);
}

bool may_bind_any_name(const Node* prop) {
  const Directive* const directive = node_cast<Directive>(prop);
  return directive != nullptr && directive->which == DirectiveKind::bind && !has_static_argument(*directive);
}

Helper input_directive(Context& context, const Element& input, const Directive& model) {
  const Node* const type = find_prop(input, "type");
  if (type != nullptr ? type->is<Directive>()
                      : std::any_of(input.props.begin(), input.props.end(), may_bind_any_name)) {
    return Helper::model_dynamic;
  }
  const std::string_view name = type != nullptr ? type->as<Attribute>().value->content : "";
  if (name == "radio") return Helper::model_radio;
  if (name == "checkbox") return Helper::model_checkbox;
  if (name == "file") {
    context.diagnostics.error(errors::model_on_file_input, model.span);
    return Helper::none;
  }
  check_value_binding(context, input);
  return Helper::model_text;
}

Helper field_directive(Context& context, const Element& element, const Directive& model) {
  if (model.argument != nullptr) context.diagnostics.error(errors::model_argument_on_element, model.argument->span);
  if (element.tag == "input" || context.options.is_custom_element(element.tag)) {
    return input_directive(context, element, model);
  }
  if (element.tag == "select") return Helper::model_select;
  if (element.tag == "textarea") {
    check_value_binding(context, element);
    return Helper::model_text;
  }
  context.diagnostics.error(errors::model_on_other_element, model.span, {element.tag});
  return Helper::none;
}

}  // namespace

void append_model_modifiers(Buffer& out, const List<Modifier>& modifiers, Arena& arena) {
  for (const Modifier& modifier : modifiers) {
    out << (&modifier == modifiers.begin() ? "{ " : ", ");
    out << (is_simple_identifier(modifier.name) ? modifier.name : quoted(arena, modifier.name)) << ": true";
  }
  out << " }";
}

Model transform_model(Context& context, const Element& element, const Directive& directive) {
  if (directive.value == nullptr) {
    context.diagnostics.error(errors::model_without_expression, directive.span);
    return {};
  }
  const std::string_view written = trim(directive.value->span.in(context.module.root->source));
  const BindingType binding = context.options.binding_type(written);
  const ModelTarget target{*directive.value, written, binding, context.options.inline_render && may_hold_ref(binding)};
  if (const DiagnosticInfo* fault = why_not_writable(context, target)) {
    context.diagnostics.error(*fault, target.value.span, {written});
    return {};
  }

  Model model;
  const bool is_component = element.tag_type == TagType::component;
  Expression* const prop = directive.argument;
  // A form field gets its value through the runtime directive.
  if (is_component || (prop != nullptr && prop->content != "modelValue")) {
    model.properties.push_back(context.arena,
                               prop != nullptr ? keyed(prop, &target.value) : named("modelValue", &target.value));
  }

  Node* assignment = build_assignment(context, target);
  if (context.options.cache_handlers && !context.in_once && !context.scope.is_used_by(&target.value)) {
    assignment = context.cache(assignment);
  }
  model.properties.push_back(context.arena, update_listener(context, prop, assignment));

  if (!is_component) {
    model.runtime = field_directive(context, element, directive);
    if (model.runtime != Helper::none) context.use(model.runtime);
  } else if (!directive.modifiers.empty()) {
    model.properties.push_back(context.arena, modifiers_property(context, directive));
  }
  return model;
}

}  // namespace vtc::v3
