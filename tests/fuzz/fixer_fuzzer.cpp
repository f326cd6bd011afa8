#include "common/js/parse.h"
#include "common/sfc/cut.h"
#include "compilers/v3/compile.h"
#include "tests/fuzz/input.h"
#include "tests/fuzz/project_host.h"

namespace vtc::fuzz {
namespace {

bool parses_as_script(std::string_view code, std::string_view lang, Arena& arena) {
  return js::parse(code, js::Goal::program, js::script_dialect(lang), arena).root != nullptr;
}

// As Vue 3 reads it: the template, and a component's scripts.
bool parses(std::string_view path, std::string_view file, Arena& arena) {
  if (!sfc::is_template_path(path)) return parses_as_script(file, path.substr(path.rfind('.') + 1), arena);
  Diagnostics diagnostics(arena);
  if (sfc::is_component_path(path)) {
    Diagnostics ignored(arena);
    const sfc::Component component = sfc::split(file, sfc::Toolchain::vue3, arena, ignored);
    for (const auto& script : {component.script, component.script_setup}) {
      if (script && !parses_as_script(script->content.in(file), script->lang(), arena)) return false;
    }
  }
  const sfc::Cut cut = sfc::cut_template(file, sfc::form_of(path), sfc::Toolchain::vue3, arena);
  v3::parse(cut.source.text(), {}, arena, diagnostics);
  return cut.has_template() && cut.errors.empty() && diagnostics.errors().empty() && !diagnostics.refusal();
}

}  // namespace

void check(const Input& input, Arena& arena) {
  std::vector<std::string> words = {"fix", "--write"};
  if (!input.has(0)) words.emplace_back("--unsafe");
  ProjectHost project(input.text);
  const ProjectHost::Files original = project.files();
  project.run(words);
  const ProjectHost::Files fixed = project.files();
  if (fixed == original) return;

  for (const auto& [path, text] : original) {
    require(!parses(path, text, arena) || parses(path, fixed.at(path), arena), "what parsed still parses");
  }
  project.run(words);
  require(project.files() == fixed, "a second run changes nothing");
}

}  // namespace vtc::fuzz
