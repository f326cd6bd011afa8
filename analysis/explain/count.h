#pragma once

#include <optional>

#include "analysis/explain/scenario.h"
#include "common/sfc/template_text.h"
#include "compilers/v2/ast.h"
#include "compilers/v3/render_tree.h"

// Counts one re-render by following the compiled result as each runtime would.
namespace vtc::explain {

// The cost of what starts at one offset of the file, over all its copies.
struct Charge {
  std::uint32_t offset = 0;
  Cost cost;
  std::uint64_t copies = 0;
  Treatment treatment = Treatment::absent;  // Of the node's own vnode; `absent` for a subtotal.
  std::optional<std::uint32_t> block;       // Where the Vue 3 block that lists it as a dynamic child starts.
};

struct Bill {
  Cost total;
  List<Charge> charges;  // Where an offset repeats, the first is the node alone and the last takes in its own v-for.
};

// `root` is null for a template without an element.
Bill count_vue2(const v2::Element* root, const sfc::TemplateText& text, const Scenario& scenario, Arena& arena);
Bill count_vue3(const v3::Root& root, const sfc::TemplateText& text, const Scenario& scenario, Arena& arena);

}  // namespace vtc::explain
