#include "compilers/v3/transforms/props.h"

#include <algorithm>
#include <utility>

#include "common/base/name_table.h"
#include "common/base/quote.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

constexpr NameTable vnode_hooks{{"onVnodeBeforeMount", "onVnodeMounted", "onVnodeBeforeUpdate", "onVnodeUpdated",
                                 "onVnodeBeforeUnmount", "onVnodeUnmounted"}};

// Of a value that is known now.
std::optional<std::string_view> string_of(const Node& value) {
  if (const Expression* const expression = as_static_expression(&value)) return expression->content;
  return value.is<Text>() ? std::optional(value.as<Text>().content) : std::nullopt;
}

// Keeps the first value of a repeated name, or gathers them all where Vue can merge them.
List<Property> without_repeats(Context& context, List<Property> properties) {
  NameMap<Property*> firsts;
  std::size_t kept = 0;
  for (const Property& property : properties) {
    if (property.is_named()) {
      Property*& first = firsts.at(context.arena, property.name);
      if (first != nullptr) {
        if (property.name != "class" && property.name != "style" && !is_listener_name(property.name)) continue;
        if (!first->value->is<Array>()) first->value = context.array({context.arena, {first->value}});
        first->value->as<Array>().items.push_back(context.arena, property.value);
        continue;
      }
      first = &properties[kept];
    }
    properties[kept++] = property;
  }
  properties.truncate(kept);
  return properties;
}

std::string_view name_list(Arena& arena, const NameMap<bool>& names) {
  Buffer code(arena, names.size() * 24);
  for (const auto& entry : names) {
    code << (code.empty() ? "[" : ", ");
    append_quoted(code, entry.name);
  }
  return (code << ']').view();
}

void settle_patch_flag(Props& props, int flag, bool has_hook) {
  props.patch_flag |= flag;
  props.needs_patch = !is_flagged(props.patch_flag) && (has_hook || !props.directives.empty());
  if (props.needs_patch && !props.wants_block) props.patch_flag |= patch_flag::need_patch;
}

void add_printed(Context& context, Props& props, const PrintedProps& printed) {
  if (printed.model != nullptr) {
    const auto is_earlier = [&](const RuntimeDirective& other) {
      return other.directive->span.begin < printed.model->span.begin;
    };
    const auto place = std::count_if(props.directives.begin(), props.directives.end(), is_earlier);
    props.directives.insert(context.arena, static_cast<std::size_t>(place), {printed.model, printed.model_helper});
  }
  props.wants_block |= printed.has_bound_key;
  settle_patch_flag(props, printed.patch_flag, printed.has_ref);
  props.dynamic_names = printed.dynamic_names;
  if (printed.lines.empty()) return;
  if (printed.normalizes_class) context.use(Helper::normalize_class);
  if (printed.normalizes_style) context.use(Helper::normalize_style);
  Object* const object = context.object({});
  object->printed = &printed;
  props.expression = object;
}

class PropsBuilder {
 public:
  PropsBuilder(Context& context, Element& element, bool is_dynamic_component, Props& result)
      : context_(context),
        element_(element),
        is_component_(element.tag_type == TagType::component),
        may_be_element_(!is_component_ || is_dynamic_component),
        had_children_(!element.children.empty()),
        result_(result) {}

  void build(const List<Node*>& props) {
    properties_.reserve(context_.arena, props.size());
    for (const Node* prop : props) {
      if (prop->is<Attribute>()) {
        add_attribute(prop->as<Attribute>());
      } else {
        add_directive(prop->as<Directive>());
      }
    }
    settle_patch_flag(result_, has_dynamic_keys_ ? patch_flag::full_props : named_flags_, has_hook_);
    result_.expression = normalized(merged());
    if (!dynamic_names_.empty()) result_.dynamic_names = name_list(context_.arena, dynamic_names_);
  }

  // Beside printed props, which include the key.
  void add_runtime_directives() {
    for (const Node* prop : element_.props) {
      const Directive* const directive = node_cast<Directive>(prop);
      if (directive != nullptr && directive->which != DirectiveKind::bind) add_directive(*directive);
    }
  }

 private:
  void add(const Property& property) {
    may_repeat_a_name_ |= names_.add_and_suspect(property.name);
    properties_.push_back(context_.arena, property);
  }

  // The attribute's own text is the value, so it needs no node in the render tree.
  void add_attribute(const Attribute& attribute) {
    Node* value = attribute.value;
    if (value == nullptr) value = context_.string("", attribute.span);
    const PackedName name(attribute.name);
    if (name == "ref") {
      note_obstacle(element_, StaticReason::ref, attribute.span);
      has_hook_ = true;
      mark_ref_in_loop();
      if (context_.options.inline_render && may_hold_ref(context_.options.binding_type(*string_of(*value)))) {
        add(named("ref_key", value));
        value = context_.code(*string_of(*value), value->span);
      }
    } else if (name == "is" && (is_dynamic_component_tag(element_.tag) || string_of(*value)->starts_with("vue:"))) {
      return;
    }
    may_need_normalizing_ |= name == "style";
    add(named(attribute.name, value, attribute.name_span));
  }

  void add_directive(const Directive& directive) {
    switch (directive.which) {
      case DirectiveKind::bind: return directive.argument != nullptr ? add_binding(directive) : add_object(directive);
      case DirectiveKind::on: return directive.argument != nullptr ? add_listener(directive) : add_object(directive);
      case DirectiveKind::model: return add_model(directive);
      case DirectiveKind::html: return add_bound(transform_html(context_, element_, directive), directive);
      case DirectiveKind::text: return add_bound(transform_text_directive(context_, element_, directive), directive);
      case DirectiveKind::once:
      case DirectiveKind::memo: return note_obstacle(element_, StaticReason::own_cache, directive.span);
      case DirectiveKind::slot:
        if (!is_component_) context_.diagnostics.error(errors::misplaced_slot, directive.span);
        return;
      case DirectiveKind::show:
        if (directive.value == nullptr) context_.diagnostics.error(errors::show_without_expression, directive.span);
        return add_runtime(directive, context_.module.helpers.use(Helper::show));
      case DirectiveKind::custom:
        // Its `beforeUpdate` hook must run before the children are patched.
        if (had_children_) require_block();
        return add_runtime(directive, Helper::none);
      default: return;
    }
  }

  void add_runtime(const Directive& directive, Helper helper) {
    note_obstacle(element_, StaticReason::directive, directive.span);
    result_.directives.push_back(context_.arena, {&directive, helper});
  }

  void add_binding(const Directive& directive) {
    if (!directive.argument->is_static) {
      note_obstacle(element_, StaticReason::dynamic_keys, directive.span);
    } else if (const PackedName name(directive.argument->content); name == "key") {
      note_obstacle(element_, StaticReason::key, directive.span);
      result_.wants_block = true;
    } else if (name == "ref") {
      note_obstacle(element_, StaticReason::ref, directive.span);
      mark_ref_in_loop();
    } else if (name == "is" && is_dynamic_component_tag(element_.tag)) {
      return;
    }
    if (has_modifier(directive, "prop")) {
      note_obstacle(element_, StaticReason::dom_prop, directive.span);
      result_.patch_flag |= patch_flag::need_hydration;
    }
    add_bound(transform_bind(context_, directive), directive);
  }

  void add_bound(const Property& property, const Directive& directive) {
    const Expression* const value = as_simple_expression(property.value);
    if (value == nullptr || value->constant_type == ConstantType::dynamic) {
      note_obstacle(element_, StaticReason::binding, directive.span);
    }
    track(property);
    add(property);
  }

  void add_listener(const Directive& directive) {
    note_obstacle(element_, StaticReason::listener, directive.span);
    const Expression& event = *directive.argument;
    if (had_children_ && event.is_static && event.content.starts_with("vue:") &&
        camelize(context_.arena, event.content) == "vue:beforeUpdate") {
      require_block();
    }
    const Property listener = transform_on(context_, element_, directive);
    track(listener);
    if (event.is_static) {
      add(listener);
    } else {
      add_merge_source(context_.object({context_.arena, {listener}}, element_.span));
    }
  }

  void add_model(const Directive& directive) {
    note_obstacle(element_, StaticReason::directive, directive.span);
    const Model model = transform_model(context_, element_, directive);
    for (const Property& property : model.properties) {
      track(property);
      add(property);
    }
    if (model.runtime != Helper::none) add_runtime(directive, model.runtime);
  }

  // `v-bind="object"` or `v-on="object"`.
  void add_object(const Directive& directive) {
    note_obstacle(element_, StaticReason::dynamic_keys, directive.span);
    has_dynamic_keys_ = true;
    const bool is_bind = directive.which == DirectiveKind::bind;
    if (directive.value == nullptr) {
      context_.diagnostics.error(is_bind ? errors::bind_without_expression : errors::on_without_expression,
                                 directive.span, {directive.raw_name});
    } else if (is_bind) {
      close_object();
      mark_ref_in_loop();
      add_merge_source(directive.value);
    } else {
      Call* const handlers = context_.call(Helper::to_handlers, {directive.value}, directive.span);
      if (!is_component_) handlers->arguments.push_back(context_.arena, context_.raw("true"));
      add_merge_source(handlers);
    }
  }

  void require_block() { result_.wants_block = result_.must_stay_block = true; }

  void mark_ref_in_loop() {
    if (context_.loop_depth > 0) add(named("ref_for", context_.code("true")));
  }

  Object* take_object() {
    const List<Property> taken = std::exchange(properties_, {});
    return context_.object(may_repeat_a_name_ ? without_repeats(context_, taken) : taken, element_.span);
  }

  void close_object() {
    if (!properties_.empty()) merge_sources_.push_back(context_.arena, take_object());
  }

  void add_merge_source(Node* source) {
    close_object();
    merge_sources_.push_back(context_.arena, source);
  }

  // Notes what the runtime must compare when it patches this property.
  void track(const Property& property) {
    if (!property.is_named()) {
      has_dynamic_keys_ = true;
      return;
    }
    const PackedName name(property.name);
    const int flag = int{name == "class"} * patch_flag::class_name | int{name == "style"} * patch_flag::style;
    may_need_normalizing_ |= flag != 0;
    const Node* value = property.value;
    if (is_listener_name(property.name)) {
      track_listener(property.name);
      if (value->is<Call>()) value = value->as<Call>().arguments.front();
    }
    if (name == "ref") has_hook_ = true;
    if (value->is<Cached>() || !is_dynamic_content(*value) || name == "ref" || name == "key") return;

    if (flag == patch_flag::style) has_style_binding_ = true;
    if (flag != 0 && !is_component_) {
      named_flags_ |= flag;
    } else {
      named_flags_ |= patch_flag::props;
      dynamic_names_.at(context_.arena, property.name);
    }
  }

  void track_listener(std::string_view name) {
    if (vnode_hooks.contains(name)) {
      has_hook_ = true;
    } else if (may_be_element_ && needs_hydration(name)) {
      named_flags_ |= patch_flag::need_hydration;
    }
  }

  Node* merged() {
    if (merge_sources_.empty()) return properties_.empty() ? nullptr : take_object();
    close_object();
    if (merge_sources_.size() == 1) return merge_sources_.front();
    Call* const merge = context_.call(Helper::merge_props, {}, element_.span);
    merge->arguments = merge_sources_;
    return merge;
  }

  // `mergeProps` normalizes class and style itself; everything else needs it done here.
  Node* normalized(Node* props) {
    if (props == nullptr || props->is<Call>()) return props;
    if (!props->is<Object>()) {
      context_.use(Helper::normalize_props);
      return context_.call(Helper::normalize_props, {context_.call(Helper::guard_reactive_props, {props})});
    }
    if (!may_need_normalizing_ && !may_repeat_a_name_ && !has_dynamic_keys_) return props;
    Property* class_property = nullptr;
    Property* style_property = nullptr;
    for (Property& property : props->as<Object>().properties) {
      if (!property.is_named() && !property.is_listener) return context_.call(Helper::normalize_props, {props});
      const PackedName name(property.name);
      if (name == "class") class_property = &property;
      if (name == "style") style_property = &property;
    }
    if (class_property != nullptr && !string_of(*class_property->value)) {
      class_property->value = context_.call(Helper::normalize_class, {class_property->value});
    }
    if (style_property != nullptr && (has_style_binding_ || is_list(*style_property->value))) {
      style_property->value = context_.call(Helper::normalize_style, {style_property->value});
    }
    return props;
  }

  static bool is_list(const Node& value) {
    const Expression* const simple = as_simple_expression(&value);
    const std::string_view text = simple != nullptr ? simple->content : string_of(value).value_or("");
    return value.is<Array>() || trim_start(text).starts_with('[');
  }

  Context& context_;
  Element& element_;
  bool is_component_;
  bool may_be_element_;
  bool had_children_;  // v-html and v-text drop them on the way.
  Props& result_;
  List<Property> properties_;  // Since the last merge source.
  List<Node*> merge_sources_;
  NameMap<bool> dynamic_names_;
  NameFilter names_;
  bool may_repeat_a_name_ = false;
  bool may_need_normalizing_ = false;
  int named_flags_ = 0;  // These count only while every key is known.
  bool has_dynamic_keys_ = false;
  bool has_style_binding_ = false;
  bool has_hook_ = false;  // A ref or a vnode hook.
};

}  // namespace

Props build_element_props(Context& context, Element& element, bool is_dynamic_component) {
  Props result;
  if (const PrintedProps* const printed = element.unread_props.empty() ? nullptr : print_props(context, element)) {
    if (!element.props.empty()) PropsBuilder(context, element, is_dynamic_component, result).add_runtime_directives();
    add_printed(context, result, *printed);
    return result;
  }
  if (!element.unread_props.empty()) read_props_late(context, element);
  PropsBuilder(context, element, is_dynamic_component, result).build(element.props);
  return result;
}

Props build_outlet_props(Context& context, Element& outlet, const List<Node*>& passed) {
  Props result;
  PropsBuilder(context, outlet, false, result).build(passed);
  return result;
}

}  // namespace vtc::v3
