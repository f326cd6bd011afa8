#include "compilers/v3/transforms/props.h"

#include <utility>

#include "common/base/name_table.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"

namespace vtc::v3 {
namespace {

constexpr NameTable vnode_hooks{{"onVnodeBeforeMount", "onVnodeMounted", "onVnodeBeforeUpdate", "onVnodeUpdated",
                                 "onVnodeBeforeUnmount", "onVnodeUnmounted"}};

bool may_repeat_a_name(const List<Property>& properties) {
  if (properties.size() == 1) return false;
  NameFilter names;
  for (const Property& property : properties) {
    const Expression* const name = as_static_expression(property.key);
    if (name != nullptr && names.add_and_suspect(name->content)) return true;
  }
  return false;
}

// Keeps the first value of a repeated name, or gathers them all where Vue can merge them.
List<Property> without_repeats(Context& context, List<Property> properties) {
  if (!may_repeat_a_name(properties)) return properties;
  NameMap<Property*> firsts;
  std::size_t kept = 0;
  for (const Property& property : properties) {
    const Expression* const name = as_static_expression(property.key);
    if (name != nullptr) {
      Property*& first = firsts.at(context.arena, name->content);
      if (first != nullptr) {
        if (name->content != "class" && name->content != "style" && !is_listener_name(name->content)) continue;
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
    settle_patch_flag();
    result_.expression = normalized(merged());
  }

 private:
  void add(Node* key, Node* value) { properties_.push_back(context_.arena, {key, value}); }

  void add_attribute(const Attribute& attribute) {
    const std::string_view text = attribute.value != nullptr ? attribute.value->content : "";
    const Span span = attribute.value != nullptr ? attribute.value->span : attribute.span;
    Expression* value = context_.string(text, span);
    if (attribute.name == "ref") {
      note_obstacle(element_, StaticReason::ref, attribute.span);
      has_hook_ = true;
      mark_ref_in_loop();
      if (context_.options.inline_render && may_hold_ref(context_.options.binding_type(text))) {
        add(context_.string("ref_key"), value);
        value = context_.code(text, span);
      }
    } else if (attribute.name == "is" && (is_dynamic_component_tag(element_.tag) || text.starts_with("vue:"))) {
      return;
    }
    add(context_.string(attribute.name, attribute.name_span), value);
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
    } else if (const std::string_view name = directive.argument->content; name == "key") {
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
    properties_.push_back(context_.arena, property);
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
      properties_.push_back(context_.arena, listener);
    } else {
      add_merge_source(context_.object({context_.arena, {listener}}, element_.span));
    }
  }

  void add_model(const Directive& directive) {
    note_obstacle(element_, StaticReason::directive, directive.span);
    const Model model = transform_model(context_, element_, directive);
    for (const Property& property : model.properties) track(property);
    properties_.append(context_.arena, model.properties);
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
    if (context_.loop_depth > 0) add(context_.string("ref_for"), context_.code("true"));
  }

  Object* take_object() {
    return context_.object(without_repeats(context_, std::exchange(properties_, {})), element_.span);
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
    const Expression* const key = as_static_expression(property.key);
    if (key == nullptr) {
      has_dynamic_keys_ = true;
      return;
    }
    const std::string_view name = key->content;
    const Node* value = property.value;
    if (is_listener_name(name)) {
      track_listener(name);
      if (value->is<Call>()) value = value->as<Call>().arguments.front();
    }
    if (name == "ref") has_hook_ = true;
    if (value->is<Cached>() || !is_dynamic_content(*value) || name == "ref" || name == "key") return;

    const int flag = name == "class" ? patch_flag::class_name : (name == "style" ? patch_flag::style : 0);
    if (flag == patch_flag::style) has_style_binding_ = true;
    if (flag != 0 && !is_component_) {
      named_flags_ |= flag;
    } else {
      named_flags_ |= patch_flag::props;
      result_.dynamic_names.at(context_.arena, name);
    }
  }

  // Hydration attaches click and v-model listeners unasked.
  void track_listener(std::string_view name) {
    if (vnode_hooks.contains(name)) {
      has_hook_ = true;
    } else if (may_be_element_ && !equals_ignoring_case(name, "onclick") && name != "onUpdate:modelValue") {
      named_flags_ |= patch_flag::need_hydration;
    }
  }

  void settle_patch_flag() {
    result_.patch_flag |= has_dynamic_keys_ ? patch_flag::full_props : named_flags_;
    result_.needs_patch = !is_flagged(result_.patch_flag) && (has_hook_ || !result_.directives.empty());
    if (result_.needs_patch && !result_.wants_block) result_.patch_flag |= patch_flag::need_patch;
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
    Property* class_property = nullptr;
    Property* style_property = nullptr;
    for (Property& property : props->as<Object>().properties) {
      const Expression* const key = as_static_expression(property.key);
      if (key == nullptr && !property.is_listener) return context_.call(Helper::normalize_props, {props});
      if (key != nullptr && key->content == "class") class_property = &property;
      if (key != nullptr && key->content == "style") style_property = &property;
    }
    if (class_property != nullptr && as_static_expression(class_property->value) == nullptr) {
      class_property->value = context_.call(Helper::normalize_class, {class_property->value});
    }
    if (style_property != nullptr && (has_style_binding_ || is_list(*style_property->value))) {
      style_property->value = context_.call(Helper::normalize_style, {style_property->value});
    }
    return props;
  }

  static bool is_list(const Node& value) {
    const Expression* const simple = as_simple_expression(&value);
    return value.is<Array>() || (simple != nullptr && trim_start(simple->content).starts_with('['));
  }

  Context& context_;
  Element& element_;
  bool is_component_;
  bool may_be_element_;
  bool had_children_;  // v-html and v-text drop them on the way.
  Props& result_;
  List<Property> properties_;  // Since the last merge source.
  List<Node*> merge_sources_;
  int named_flags_ = 0;  // These count only while every key is known.
  bool has_dynamic_keys_ = false;
  bool has_style_binding_ = false;
  bool has_hook_ = false;  // A ref or a vnode hook.
};

}  // namespace

Props build_props(Context& context, Element& element, const List<Node*>& props, bool is_dynamic_component) {
  Props result;
  PropsBuilder(context, element, is_dynamic_component, result).build(props);
  return result;
}

}  // namespace vtc::v3
