#include "compilers/v3/compile.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {
namespace {

// One name of each kind that is rewritten in a way of its own. The generated seeds use these names.
v3::BindingMetadata setup_bindings() {
  using enum v3::BindingType;
  return {{{"Foo", setup_const},
           {"a", setup_ref},
           {"b", setup_maybe_ref},
           {"c", setup_let},
           {"n", literal_const},
           {"p", props},
           {"q", props_aliased, "q-key"},
           {"vFocus", setup_const}}};
}

v3::Options options_for(const Input& input) {
  v3::Options options;
  if (input.has(0)) {
    options.mode = v3::Mode::function;
    options.prefix_identifiers = options.cache_handlers = false;
  } else {
    if (input.has(1)) options.scope_id = "data-v-1";
    if (input.has(2)) options.binding_metadata = setup_bindings();
    options.inline_render = input.has(2) && input.has(1);
  }
  if (input.has(3)) options.whitespace = v3::Whitespace::preserve;
  options.comments = !input.has(3);
  options.hoist_static = !input.has(4);
  options.is_ts = options.typescript_plugin = input.has(5);
  options.source_map = input.has(6);
  options.explains_obstacles = input.has(7);
  return options;
}

}  // namespace

void check(const Input& input, Arena& arena) {
  const v3::Options options = options_for(input);
  Diagnostics diagnostics(arena);
  const v3::Output output = v3::compile(input.text, options, arena, diagnostics);
  if (diagnostics.refusal()) return;

  require(contains(output.code, "return "), "there is code even when there are errors");
  require_utf8(output.code);
  require_utf8(output.source_map);
  require_sound(diagnostics.errors(), input.text);
  require_sound(diagnostics.warnings(), input.text);
}

}  // namespace vtc::fuzz
