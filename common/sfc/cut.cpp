#include "common/sfc/cut.h"

#include "common/base/line_index.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::sfc {
namespace {

// Code for only a part of the template would pass for Vue's, so Pug that has to be run gives none.
void judge_pug(Cut& cut, std::string_view file, Arena& arena) {
  const pug::Page& page = *cut.source.page();
  if (page.error) {
    cut.refusal = page.error;
    cut.refusal->span = cut.source.unindented_to_file(page.error->span);
  } else if (!page.unread.empty()) {
    const pug::Unread& first = page.unread.front();
    const Position place = LineIndex(arena, file).position(cut.source.unindented_to_file(first.span.begin));
    Buffer reason(arena);
    reason << "vtc runs no Pug code, and line " << place.line << " has " << first.what;
    cut.skip_reason = reason.view();
  }
}

}  // namespace

bool is_component_path(std::string_view path) { return has_extension(path, "vue"); }

bool is_template_path(std::string_view path) { return is_component_path(path) || has_extension(path, "html"); }

Form form_of(std::string_view path) {
  if (is_component_path(path)) return {Form::Kind::component};
  return {has_extension(path, "pug") || has_extension(path, "jade") ? Form::Kind::pug : Form::Kind::html};
}

Form form_of_src(const Component& component) {
  const bool is_pug = component.template_block->lang().empty()
                          ? form_of(component.template_src()).kind == Form::Kind::pug
                          : component.has_pug();
  return {is_pug ? Form::Kind::pug : Form::Kind::html, component.is_typescript()};
}

Cut cut_template(std::string_view file, Form form, Toolchain toolchain, Arena& arena) {
  Cut cut{.source = TemplateText(file), .is_typescript = form.is_typescript};
  if (form.kind == Form::Kind::pug) cut.source = TemplateText::of_pug_file(file, arena);
  if (form.kind == Form::Kind::component) {
    Diagnostics diagnostics(arena);
    const Component& component = *arena.make<Component>(split(file, toolchain, arena, diagnostics));
    cut = {TemplateText(), &component, false, diagnostics.errors(), diagnostics.refusal()};
    if (cut.refusal) return cut;
    cut.skip_reason = skip_reason(component, arena);
    if (cut.skip_reason) return cut;
    cut.source = TemplateText(component, arena);
    cut.is_typescript = component.is_typescript();
  }
  if (cut.source.page() != nullptr) judge_pug(cut, file, arena);
  return cut;
}

Cuts cut_both_ways(std::string_view file, Form form, Arena& arena) {
  return {file, cut_template(file, form, Toolchain::vue2, arena), cut_template(file, form, Toolchain::vue3, arena)};
}

Cuts as_html_file(const Cuts& cuts, Arena& arena) {
  return cut_both_ways(cuts.v2.source.text(), {Form::Kind::html, cuts.v3.is_typescript}, arena);
}

}  // namespace vtc::sfc
