#include "analysis/diff/vue2_attributes.h"

#include <algorithm>

#include "analysis/diff/listener.h"
#include "analysis/diff/wording.h"
#include "common/base/text.h"
#include "compilers/v2/generate/properties.h"
#include "compilers/v2/syntax/bindable.h"
#include "compilers/v2/syntax/directive_name.h"
#include "compilers/v2/syntax/handler_form.h"

namespace vtc::diff {
namespace {

std::string_view in_brackets_if(Arena& arena, bool is_dynamic, std::string_view name) {
  return is_dynamic ? arena.concat({"[", name, "]"}) : name;
}

// A `slot` attribute takes effect only among a component's children, to which a <template> hands its own.
bool is_passed_to_component(const v2::Element& element) {
  const v2::Element* above = element.parent;
  while (above != nullptr && above->is_template()) above = above->parent;
  return above != nullptr && above->may_be_component();
}

class Vue2Attributes {
 public:
  Vue2Attributes(const v2::Element& element, ElementMeaning& meaning, MeaningBuilder& builder)
      : element_(element), meaning_(meaning), builder_(builder), arena_(builder.arena) {}

  void read() {
    read_slot();
    if (element_.is_once) read_once();
    if (element_.is_template() && !element_.is_in_pre) return;
    if (element_.is_slot_outlet()) {
      read_slot_props();
      return;
    }
    read_own_fields();
    if (!element_.is_in_pre) read_listeners_and_sync();
    for (const v2::Directive& directive : element_.directives) read_directive(directive);
    for (const v2::Property& attr : element_.attrs) add(attr.span, says::attribute(arena_, name(attr), value(attr)));
    for (const v2::Property& prop : element_.props) add(prop.span, says::dom_property(arena_, name(prop), value(prop)));
  }

 private:
  void read_slot() {
    const v2::Binding* const target = element_.slot_target;
    const v2::Binding* const scope = element_.slot_scope;
    const bool is_v_slot = target != nullptr && scope != nullptr && target->span == scope->span;
    if (scope != nullptr && !is_v_slot) {
      add(scope->span, {Kind::slot, "makes it a scoped slot, taking", code_value(scope->code)});
    }
    if (target == nullptr || (scope == nullptr && !is_passed_to_component(element_))) return;
    const std::string_view slot = element_.has_dynamic_slot_target ? in_brackets_if(arena_, true, target->code)
                                                                   : target->code.substr(1, target->code.size() - 2);
    const std::string_view parameters = is_v_slot ? scope->code : "";
    add(target->span,
        says::fills_slot(arena_, slot, parameters, parameters.empty() ? "" : ", which `$slots` leaves out"));
  }

  void read_once() {
    const v2::Element* const row = element_.enclosing_row();
    Fact fact = says::rendered_once;
    if (row != nullptr && element_.is_static_in_for == true) {
      fact.action = row->key != nullptr ? "renders it once for each row" : "ignores v-once in a loop without keys";
    }
    add(element_.attribute_span(v2::Special::v_once), fact);
  }

  void read_slot_props() {
    for (const v2::Property& attr : element_.attrs) {
      add(attr.span,
          says::attribute(arena_, attr.has_dynamic_name ? name(attr) : camelize(arena_, attr.name), value(attr)));
    }
    if (const v2::Attribute* const object = element_.attribute(v2::Special::v_bind)) {
      read_attributes_object(object->span, object->value, {});
    }
  }

  void read_own_fields() {
    if (const v2::Binding* const key = element_.key) {
      add(key->span, says::key(vue2_bindable_value(element_, *key, v2::Special::key)));
    }
    if (const v2::Binding* const ref = element_.ref) {
      add(ref->span, says::attribute(arena_, "ref", vue2_bindable_value(element_, *ref, v2::Special::ref)));
    }
    if (element_.is_inline_template) {
      add(element_.attribute_span(v2::Special::inline_template),
          {Kind::slot, "compiles the content as the component's own template"});
    }
    if (const v2::StaticClass* const classes = element_.static_class) {
      add(classes->span, says::attribute(arena_, "class", text_value(classes->names)));
    }
    if (const v2::StaticStyle* const style = element_.static_style) {
      Buffer code(arena_);
      append_static_style(code, *style);
      add(style->span, says::attribute(arena_, "style", code_value(code.view())));
    }
    add_binding("class", element_.class_binding);
    add_binding("style", element_.style_binding);
  }

  void read_listeners_and_sync() {
    for (const v2::Attribute* const attribute : element_.attrs_list) {
      if (!v2::is_directive(attribute->name)) continue;
      const v2::DirectiveName written = v2::parse_directive_name(arena_, attribute->name);
      const std::string_view argument = in_brackets_if(arena_, written.argument.is_dynamic, written.argument.text);
      const std::string_view code = trim(attribute->value);
      if (written.kind == v2::DirectiveName::Kind::listener) {
        const v2::HandlerForm form = v2::handler_form(code);
        const bool is_function = form == v2::HandlerForm::path || form == v2::HandlerForm::function;
        add(attribute->span,
            vue2_listener(arena_, {listener_target(), argument, written.modifiers, code, is_function}));
      } else if (written.kind == v2::DirectiveName::Kind::binding && written.modifiers.has("sync")) {
        add(attribute->span,
            {Kind::model, arena_.concat({"binds `", argument, "` and the event `update:", argument, "` to"}),
             code_value(code)});
      }
    }
  }

  Listener::Target listener_target() const {
    if (!element_.may_be_component()) return Listener::Target::element;
    if (element_.component == nullptr && element_.ns != v2::Element::Namespace::html) return Listener::Target::element;
    return Listener::Target::component;
  }

  void read_directive(const v2::Directive& directive) {
    if (directive.name == "cloak") return;
    if (directive.name == "model") {
      add(directive.span, model(directive));
    } else if (directive.name == "bind") {
      read_attributes_object(directive.span, directive.value, directive.modifiers);
    } else if (directive.name == "on") {
      const bool precedes_listener =
          std::any_of(element_.handlers.begin(), element_.handlers.end(),
                      [&](const v2::Handler& handler) { return handler.span.begin > directive.span.begin; });
      add(directive.span,
          says::listeners_object(arena_, directive.value, precedes_listener ? ", behind those written after it," : ""));
    } else {
      add(directive.span, says::directive(arena_, directive.raw_name, directive.value));
    }
  }

  Fact model(const v2::Directive& directive) const {
    const std::string_view tag = element_.tag;
    if (element_.component == nullptr && (tag == "input" || tag == "select" || tag == "textarea")) {
      return says::field_model(arena_, directive.raw_name, directive.value);
    }
    const bool converts = directive.modifiers.has("number") || directive.modifiers.has("trim");
    return {Kind::model,
            arena_.concat({"binds `value` and the event `input` (or what the `model` option names)",
                           converts ? ", converting the value itself," : "", " to"}),
            code_value(directive.value)};
  }

  void read_attributes_object(Span span, std::string_view code, const v2::Modifiers& modifiers) {
    const auto precedes = [span](const v2::Property& property) { return property.span.begin < span.begin; };
    std::string_view remark;
    if (modifiers.has("sync")) {
      remark = ", with a listener for each one's `update:` event,";
    } else if (modifiers.has("prop")) {
      remark = ", as DOM properties,";
    } else if (trim_start(code).starts_with('[')) {
      remark = ", merging the objects of the array,";
    } else if (std::any_of(element_.attrs.begin(), element_.attrs.end(), precedes) ||
               std::any_of(element_.props.begin(), element_.props.end(), precedes)) {
      remark = ", without overriding those written before it,";
    }
    add(span, says::attributes_object(arena_, code, remark));
  }

  void add_binding(std::string_view attribute, const v2::Binding* binding) {
    if (binding != nullptr) add(binding->span, says::attribute(arena_, attribute, code_value(binding->code)));
  }

  std::string_view name(const v2::Property& property) const {
    return in_brackets_if(arena_, property.has_dynamic_name, property.name);
  }
  Value value(const v2::Property& property) const {
    if (property.is_literal) return text_value(property.value);
    const bool is_slot = element_.slot_target != nullptr && element_.slot_target->span == property.span;
    return is_slot ? vue2_bindable_value(element_, *element_.slot_target, v2::Special::slot)
                   : code_value(property.value);
  }
  void add(Span span, const Fact& fact) { builder_.add_attribute(meaning_, span, fact); }

  const v2::Element& element_;
  ElementMeaning& meaning_;
  MeaningBuilder& builder_;
  Arena& arena_;
};

}  // namespace

Value vue2_bindable_value(const v2::Element& element, const v2::Binding& binding, v2::Special plain) {
  return v2::is_bound(element, plain) ? code_value(binding.code) : text_value(element.attribute_value(plain));
}

void read_vue2_attributes(const v2::Element& element, ElementMeaning& meaning, MeaningBuilder& builder) {
  Vue2Attributes(element, meaning, builder).read();
}

}  // namespace vtc::diff
