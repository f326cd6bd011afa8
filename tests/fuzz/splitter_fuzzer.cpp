#include "common/sfc/cut.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {
namespace {

void check_block(const sfc::Block& block, std::string_view file) {
  require_inside(block.start_tag, file);
  require_inside(block.content, file);
  require(block.content.begin >= block.start_tag.end, "a block's content follows its start tag");
}

void check_way_back(const sfc::TemplateText& source, std::string_view file) {
  const std::string_view text = source.text();
  require_utf8(text);
  require_inside(source.file_span(make_span(0, text.size())), file);
  for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
    require(text[offset] == '\n' || file[source.file_offset(offset)] == text[offset], "each byte maps to its original");
  }
}

}  // namespace

void check(const Input& input, Arena& arena) {
  Diagnostics diagnostics(arena);
  const sfc::Toolchain toolchain = input.has(0) ? sfc::Toolchain::vue2 : sfc::Toolchain::vue3;
  const sfc::Component component = sfc::split(input.text, toolchain, arena, diagnostics);
  if (diagnostics.refusal()) return;

  require_sound(diagnostics.errors(), input.text);
  for (const auto& block : {component.template_block, component.script, component.script_setup}) {
    if (block) check_block(*block, input.text);
  }
  for (const auto& blocks : {component.styles, component.custom_blocks}) {
    for (const sfc::Block& block : blocks) check_block(block, input.text);
  }
  if (const auto reason = sfc::skip_reason(component, arena)) return require_utf8(*reason);
  if (!component.has_pug()) check_way_back(sfc::TemplateText(component, arena), input.text);
}

}  // namespace vtc::fuzz
