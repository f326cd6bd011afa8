#include <algorithm>

#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/generate/data.h"
#include "compilers/v2/generate/generator.h"
#include "compilers/v2/generate/normalization.h"

namespace vtc::v2 {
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
    append_normalization_of_rows(out_, loop->may_be_component());
  } else {
    append_normalization(out_, write_child_array(element));
  }
}

void Generator::write_data(const Element& element) {
  const LoweredData lowered = lower_directives(element, arena_, diagnostics_);
  open_data(out_, element, lowered, arena_);
  if (!element.scoped_slots.empty()) write_scoped_slots(element);
  if (lowered.model != nullptr) append_model(out_, *lowered.model);
  if (element.is_inline_template) write_inline_template(element);
  close_data(out_, element, lowered);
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
