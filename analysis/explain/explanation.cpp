#include "analysis/explain/explanation.h"

namespace vtc::explain {

std::string_view reason_text(StaticReason reason) {
  using enum StaticReason;
  switch (reason) {
    case none: break;
    case interpolation: return "it shows an interpolation";
    case binding: return "it has a binding (Vue 2 counts even a constant one)";
    case dynamic_keys: return "the names of its attributes or listeners are only known when it renders";
    case dom_prop: return "it sets a DOM property";
    case listener: return "it has a listener";
    case directive: return "it has a directive";
    case condition: return "it is a branch of a v-if";
    case loop: return "it is repeated by a v-for";
    case key: return "it has a key";
    case ref: return "it has a ref";
    case own_cache: return "v-once or v-memo keeps it in a cache of its own";
    case component: return "it is a component, or a tag that this version does not know";
    case slot_outlet: return "it is a slot outlet";
    case slot_content: return "it is passed to a component, which may change it";
    case template_tag: return "it is a <template>, or a direct child of a <template v-for>";
    case foreign_namespace: return "it is SVG or MathML, which Vue 2 never hoists and Vue 3 only without directives";
    case child: return "something inside it is not static";
    case too_small: return "it is static, but Vue 2 hoists neither a text nor an element with one text at most";
    case block_root: return "it is the root of a block, which is never cached";
    case setup_constant: return "it reads a constant of <script setup>, so it is rebuilt but never patched";
  }
  return {};
}

}  // namespace vtc::explain
