#include "common/sfc/component.h"

#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/sfc/splitters.h"

namespace vtc::sfc {

const BlockAttribute* Block::find(std::string_view name) const {
  for (std::size_t index = attributes.size(); index-- > 0;) {
    if (attributes[index].name == name) return &attributes[index];
  }
  return nullptr;
}

std::string_view Block::value_of(std::string_view name) const {
  const BlockAttribute* const attribute = find(name);
  return attribute != nullptr ? attribute->value : std::string_view{};
}

bool Component::is_typescript() const {
  const auto is_typed = [](const std::optional<Block>& block) {
    return block && (block->lang() == "ts" || block->lang() == "tsx");
  };
  return is_typed(script) || is_typed(script_setup);
}

bool Component::has_pug() const {
  const std::string_view lang = template_block ? template_block->lang() : "";
  return equals_ignoring_case(lang, "pug") || equals_ignoring_case(lang, "jade");
}

bool Component::has_known_language() const {
  const std::string_view lang = template_block ? template_block->lang() : "";
  return lang.empty() || equals_ignoring_case(lang, "html") || has_pug();
}

Block open_block(const Component& component, const html::Token& start_tag, Arena& arena) {
  const std::string_view source = component.source;
  Block block{start_tag.content.in(source), start_tag.span, {start_tag.span.end, start_tag.span.end}};
  for (const html::Attribute& attribute : start_tag.attributes) {
    const std::string_view value = attribute.value.in(source);
    block.attributes.push_back(
        arena, {attribute.span, attribute.name.in(source),
                component.toolchain == Toolchain::vue2 ? html::decode_vue2_attribute(arena, value, false)
                                                       : html::decode_vue3_attribute(arena, value)});
  }
  return block;
}

Component split(std::string_view source, Toolchain toolchain, Arena& arena, Diagnostics& diagnostics) {
  Component component{toolchain, source};
  (toolchain == Toolchain::vue2 ? split_as_vue2 : split_as_vue3)(component, arena, diagnostics);
  return component;
}

std::optional<std::string_view> skip_reason(const Component& component, Arena& arena) {
  constexpr std::size_t longest_quote = 80;
  if (!component.template_block) {
    for (const Block& block : component.custom_blocks) {
      if (equals_ignoring_case(block.tag, "template")) {
        return arena.concat(
            {"no <template> block: Vue does not take <", block.tag, "> for one, as letter case matters"});
      }
    }
    if (component.script || component.script_setup) return "no <template> block: it may have a render function";
    return trim(component.source).empty() ? "the file is empty" : "no <template> block";
  }
  const Block& block = *component.template_block;
  if (!component.has_known_language()) {
    return arena.concat({"the template is written in ", clip_utf8(block.lang(), longest_quote), ", not HTML or Pug"});
  }
  if (const std::string_view path = block.value_of("src"); !path.empty()) {
    return arena.concat(
        {"the template is in another file, which was not found: src=\"", clip_utf8(path, longest_quote), "\""});
  }
  return std::nullopt;
}

}  // namespace vtc::sfc
