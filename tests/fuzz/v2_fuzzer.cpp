#include "compilers/v2/compile.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {

void check(const Input& input, Arena& arena) {
  v2::Options options;
  if (input.has(0)) options.whitespace = v2::Whitespace::condense;
  options.comments = input.has(1);
  options.optimize = !input.has(2);

  Diagnostics diagnostics(arena);
  const v2::Mappings mappings = input.has(3) ? v2::Mappings::record : v2::Mappings::skip;
  const v2::Code code = v2::compile(input.text, options, arena, diagnostics, mappings).code;
  if (diagnostics.refusal()) return;

  require(code.render.starts_with("with(this){return "), "there is code even when there are errors");
  require_utf8(code.render);
  for (const std::string_view function : code.static_render_fns) require_utf8(function);
  require_sound(diagnostics.errors(), input.text);
  require_sound(diagnostics.warnings(), input.text);
  Diagnostics quick(arena);
  require(v2::compile_to_code(input.text, options, arena, quick).render == code.render &&
              quick.errors().size() == diagnostics.errors().size(),
          "one pass gives what three do");
  for (const v2::CodeMapping& mapping : code.mappings) {
    const bool is_in_render = mapping.function == v2::CodeMapping::render;
    require_inside(mapping.output, is_in_render ? code.render : code.static_render_fns[mapping.function]);
  }
}

}  // namespace vtc::fuzz
