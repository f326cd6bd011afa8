#include <algorithm>

#include "common/base/quote.h"
#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/generate/generator.h"
#include "compilers/v2/generate/listeners.h"
#include "compilers/v2/generate/normalization.h"
#include "compilers/v2/generate/properties.h"

namespace vtc::v2 {
namespace {

bool has_fixed_attrs(const Element& element) {
  if (!element.has_dynamic_attrs) return !element.attrs.empty();
  return std::any_of(element.attrs.begin(), element.attrs.end(),
                     [](const Property& attr) { return !attr.has_dynamic_name; });
}

}  // namespace

void Generator::write_vnode(const Element& element) {
  if (element.component != nullptr) {
    out_.append("_c(", element.component->code);
  } else if (const std::string_view binding = options_.bindings.empty() ? "" : find_setup_binding(element);
             !binding.empty()) {
    out_.append("_c(", binding);
  } else {
    out_.append("_c('", element.tag, '\'');
  }
  if (element.component != nullptr && !element.scoped_slots.empty()) {
    // With `is`, Vue 2 numbers what it hoists from the children before what it hoists from the slots.
    const Mark start = mark();
    write_vnode_children(element);
    const Mark end = mark();
    const std::string_view children = arena_.copy(out_.view().substr(start.output));
    out_.truncate(start.output);
    write_data(element);
    move_mappings(start, end, CodeMapping::render, out_.size());
    out_ << children;
  } else {
    if (!element.is_plain || (element.is_in_pre && element.may_be_component())) write_data(element);
    write_vnode_children(element);
  }
  out_ << ')';
}

void Generator::write_vnode_children(const Element& element) {
  if (element.children.empty() || element.is_inline_template) return;
  out_ << ',';
  if (const Element* const loop = sole_loop_child(element)) {
    write_node(*loop);
    out_ << (loop->may_be_component() ? ",1" : ",0");
    return;
  }
  const Normalization needed = write_child_array(element);
  const bool is_needed = needed != Normalization::none;
  out_.append(OptionalByte{',', is_needed}, OptionalByte{static_cast<char>('0' + static_cast<int>(needed)), is_needed});
}

void Generator::write_data(const Element& element) {
  const LoweredData lowered = lower_directives(element, arena_, diagnostics_);
  const bool has_dynamic_attrs = element.has_dynamic_attrs;
  out_ << ',';
  if (lowered.listeners_object != nullptr) out_ << "_g(";
  if (lowered.bound_object != nullptr) out_ << "_b(";
  if (has_dynamic_attrs) out_ << "_b(";

  out_ << '{';
  write_data_fields(element, lowered);
  out_.drop_last(',');
  out_ << '}';

  if (has_dynamic_attrs) {
    append_properties(out_ << ",\"" << element.tag << "\",", element.attrs, PropertyNames::dynamic);
    out_ << ')';
  }
  if (const Directive* const bind = lowered.bound_object) {
    out_ << ",'" << element.tag << "'," << bind->value << (bind->modifiers.has("prop") ? ",true" : ",false")
         << (bind->modifiers.has("sync") ? ",true)" : ")");
  }
  if (lowered.listeners_object != nullptr) out_ << ',' << lowered.listeners_object->value << ')';
}

// Every field ends in a comma.
void Generator::write_data_fields(const Element& element, const LoweredData& lowered) {
  if (!lowered.runtime_directives.empty()) write_directives(lowered);
  if (element.key != nullptr) out_.append("key:", element.key->code, ',');
  if (element.ref != nullptr) out_ << "ref:" << element.ref->code << ',';
  if (element.is_ref_in_for) out_ << "refInFor:true,";
  if (element.is_in_pre) out_ << "pre:true,";
  if (element.component != nullptr) out_ << "tag:\"" << element.tag << "\",";
  if (element.static_class != nullptr) {
    append_quoted(out_ << "staticClass:", element.static_class->names);
    out_ << ',';
  }
  if (element.class_binding != nullptr) out_.append("class:", element.class_binding->code, ',');
  if (element.static_style != nullptr) {
    append_static_style(out_ << "staticStyle:", *element.static_style);
    out_ << ',';
  }
  if (element.style_binding != nullptr) out_ << "style:(" << element.style_binding->code << "),";
  if (has_fixed_attrs(element)) {
    append_properties(out_ << "attrs:", element.attrs, PropertyNames::fixed);
    out_ << ',';
  }
  if (!lowered.props.empty()) {
    append_properties(out_ << "domProps:", lowered.props);
    out_ << ',';
  }
  if (!lowered.handlers.empty()) append_listeners(out_, arena_, lowered.handlers);
  if (element.slot_target != nullptr && element.slot_scope == nullptr)
    out_ << "slot:" << element.slot_target->code << ',';
  if (!element.scoped_slots.empty()) write_scoped_slots(element);
  if (const ComponentModel* const model = lowered.model) {
    out_.append("model:{value:(", model->value, "),callback:function ($$v) {", model->assignment, "},expression:");
    append_quoted(out_, model->value);
    out_ << "},";
  }
  if (element.is_inline_template) write_inline_template(element);
}

void Generator::write_directives(const LoweredData& lowered) {
  out_ << "directives:";
  char separator = '[';
  for (const Directive* const directive : lowered.runtime_directives) {
    out_ << std::exchange(separator, ',') << "{name:\"" << directive->name << "\",rawName:\"" << directive->raw_name
         << '"';
    if (!directive->value.empty())
      append_quoted(out_ << ",value:(" << directive->value << "),expression:", directive->value);
    if (!directive->argument.empty()) {
      const std::string_view quote = directive->has_dynamic_argument ? "" : "\"";
      out_ << ",arg:" << quote << directive->argument << quote;
    }
    if (!directive->modifiers.empty()) append_modifiers(out_ << ",modifiers:", directive->modifiers);
    out_ << '}';
  }
  out_ << "],";
}

void Generator::write_inline_template(const Element& element) {
  const bool starts_with_element = !element.children.empty() && element.children.front()->is_element();
  if (!starts_with_element || element.children.size() > 1) {
    diagnostics_.error(errors::inline_template_children, element.start_tag);
  }
  if (!starts_with_element) return;

  const Element& root = as_element(*element.children.front());
  Generator inner_generator(options_, arena_, diagnostics_, Mappings::skip, root.span.size());
  const Code inner = inner_generator.generate(&root);
  if (!can_repeat(inner_generator.repeated_size_, element.start_tag)) return;
  out_ << "inlineTemplate:{render:function(){";
  const Mark start = mark();
  out_ << inner.render;
  map(root, start);
  out_ << "},staticRenderFns:[";
  for (const std::string_view& function : inner.static_render_fns) {
    out_ << (&function == inner.static_render_fns.begin() ? "" : ",") << "function(){" << function << '}';
  }
  out_ << "]},";
}

// The variable of `<script setup>` that a tag names, if any. Constants win over variables.
std::string_view Generator::find_setup_binding(const Element& element) const {
  const std::string_view tag = element.tag;
  const auto is_declared = [this](std::string_view name, std::string_view type) {
    return std::any_of(options_.bindings.begin(), options_.bindings.end(),
                       [&](const ScriptBinding& binding) { return binding.name == name && binding.type == type; });
  };
  if (element.is_reserved_tag || is_declared("__isScriptSetup", "false")) return {};
  const std::string_view camelized = camelize(arena_, tag);
  const std::string_view capitalized = capitalize(arena_, camelized);
  for (const std::string_view type :
       {"setup-const", "setup-reactive-const", "setup-let", "setup-ref", "setup-maybe-ref"}) {
    for (const std::string_view name : {tag, camelized, capitalized}) {
      if (is_declared(name, type)) return name;
    }
  }
  return {};
}

}  // namespace vtc::v2
