#include <optional>

#include "common/base/quote.h"
#include "compilers/v3/asset_id.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// The binding that has the name in one of its three spellings. Earlier types win over earlier spellings.
const Binding* find_spelling(Context& context, std::string_view name, std::initializer_list<BindingType> types) {
  const std::string_view camel = camelize(context.arena, name);
  const std::string_view pascal = capitalize(context.arena, camel);
  for (const BindingType type : types) {
    for (const std::string_view spelling : {name, camel, pascal}) {
      const Binding* const binding = context.options.find_binding(spelling);
      if (binding != nullptr && binding->type == type) return binding;
    }
  }
  return nullptr;
}

// The code that reads a component or directive from `<script setup>`.
std::optional<std::string_view> setup_reference(Context& context, std::string_view name) {
  using enum BindingType;
  const Options& settings = context.options;
  if (!settings.binding_metadata || !settings.binding_metadata->is_script_setup) return std::nullopt;
  Arena& arena = context.arena;
  const auto member = [&arena](std::string_view holder, const Binding& binding) {
    return arena.concat({holder, "[", quoted(arena, binding.name), "]"});
  };
  const auto unref = [&](std::string_view code) { return arena.concat({context.use(Helper::unref), "(", code, ")"}); };

  if (const Binding* constant = find_spelling(context, name, {setup_const, setup_reactive_const, literal_const})) {
    return settings.inline_render ? constant->name : member("$setup", *constant);
  }
  if (const Binding* ref = find_spelling(context, name, {setup_let, setup_ref, setup_maybe_ref})) {
    return settings.inline_render ? unref(ref->name) : member("$setup", *ref);
  }
  if (const Binding* prop = find_spelling(context, name, {props})) {
    return unref(member(settings.inline_render ? "__props" : "$props", *prop));
  }
  return std::nullopt;
}

// Whether the tag is the name of the file being compiled, without its folder, extension and query.
bool names_own_file(Context& context, std::string_view tag) {
  std::string_view name = context.options.filename;
  if (name.empty()) return false;
  name = name.substr(0, name.find('?'));
  name = name.substr(name.find_last_of("/\\") + 1);
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || dot == 0 || dot + 1 == name.size()) return false;
  if (!std::all_of(name.begin() + dot + 1, name.end(), is_word)) return false;
  const auto pascal = [&context](std::string_view text) {
    return capitalize(context.arena, camelize(context.arena, text));
  };
  return pascal(name.substr(0, dot)) == pascal(tag);
}

// A template repeats its components, so where a name like this one was last added is tried before a search.
std::string_view component_id(Context& context, std::string_view name, std::string_view tag) {
  NameMap<std::string_view>& components = context.module.components;
  std::uint8_t& guess = context.component_guesses[full_hash(name) % context.component_guesses.size()];
  if (guess != 0 && is_same_name(components.begin()[guess - 1].name, name)) return components.begin()[guess - 1].value;
  if (const std::string_view* const known = guess != 0 ? components.find(name) : nullptr) return *known;
  guess = static_cast<std::uint8_t>(std::min<std::size_t>(components.size() + 1, UINT8_MAX));
  return components.add(context.arena, name) = asset_id(context.arena, component_prefix, tag);
}

Node* resolve_named_component(Context& context, std::string_view tag, Helper built_in) {
  if (built_in != Helper::none) return context.helper_name(built_in);

  if (context.options.binding_metadata) {
    if (const auto code = setup_reference(context, tag)) return context.raw(*code);
    const std::size_t dot = tag.find('.');
    if (dot != std::string_view::npos && dot != 0) {
      if (const auto code = setup_reference(context, tag.substr(0, dot))) {
        return context.raw(context.arena.concat({*code, tag.substr(dot)}));
      }
    }
  }

  context.use(Helper::resolve_component);
  const std::string_view name = names_own_file(context, tag) ? context.arena.concat({tag, self_reference_suffix}) : tag;
  return context.raw(component_id(context, name, tag));
}

}  // namespace

Node* resolve_component(Context& context, const Element& element) {
  const bool may_be_another = element.written.has_is_attribute || is_dynamic_component_tag(element.tag);
  Node* const is = may_be_another ? find_prop(element, "is", Value::optional) : nullptr;
  const Attribute* const attribute = node_cast<Attribute>(is);
  const Text* const written = attribute != nullptr ? attribute->value : nullptr;
  if (is_dynamic_component_tag(element.tag)) {
    Node* target = nullptr;
    if (written != nullptr) target = context.string(written->content);
    if (const Directive* binding = node_cast<Directive>(is)) target = binding->value;
    if (target != nullptr) return context.call(Helper::resolve_dynamic_component, {target});
  } else if (written != nullptr && written->content.starts_with("vue:")) {
    const std::string_view tag = written->content.substr(4);
    return resolve_named_component(context, tag, built_in_component(tag));
  } else if (attribute != nullptr && written == nullptr) {
    context.diagnostics.error(errors::is_without_value, attribute->span);
  }
  return resolve_named_component(context, element.tag, element.built_in);
}

Node* resolve_directive(Context& context, std::string_view name) {
  if (context.options.binding_metadata) {
    if (const auto code = setup_reference(context, context.arena.concat({"v-", name}))) return context.raw(*code);
  }
  context.use(Helper::resolve_directive);
  std::string_view& id = context.module.directives.at(context.arena, name);
  if (id.empty()) id = asset_id(context.arena, directive_prefix, name);
  return context.raw(id);
}

}  // namespace vtc::v3
