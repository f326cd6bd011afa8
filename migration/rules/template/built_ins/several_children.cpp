#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::several_children {

// Vue 2 passes over a child that renders nothing and, in <keep-alive>, over one that is no component.
static bool is_always_picked(const Element& child, const Element& parent) {
  if (child.is != nullptr && !child.is->is_static()) return false;
  return child.is_component() || (child.is_native() && !parent.renders("keep-alive"));
}

static bool chain_children(const Element& parent, FixDraft& fix) {
  const Element* previous = nullptr;
  for (const Node* node : parent.children) {
    if (!is_content(node)) continue;
    const Element* const child = as_element(node);
    if (child == nullptr || child->loop != nullptr) return false;
    if (previous != nullptr && child->previous_branch == nullptr) {
      if (previous->branch == nullptr || previous->branch->expression == nullptr) return false;
      if (!is_always_picked(*previous, parent))
        fix.assuming("a child whose condition holds is the one that Vue 2 picks");
      if (child->has_v_if()) {
        fix.replace(child->branch->name_span, "v-else-if");
      } else {
        fix.insert(child->tag_span().end, " v-else");
      }
    }
    previous = child;
  }
  return true;
}

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::transition_children) && !error.is(v3::errors::keep_alive_children)) return;
  const Element* const parent = error.parent;
  if (parent == nullptr) return;
  Draft& draft = context.report(parent->start_tag, "<{}> takes one child, or one v-if chain", {parent->tag});
  FixDraft fix(&context.arena(), context.file(), "Make the children one chain");
  if (!chain_children(*parent, fix)) return;
  if (error.is(v3::errors::keep_alive_children)) move_comments_out(context, fix, *parent);
  if (!fix.fix().edits.empty()) draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "several-children",
    .severity = Severity::error,
    .summary = "<transition> or <keep-alive> has more than one child",
    .explanation =
        "Vue 2 renders the first child that is there. Vue 3 wants one child or one v-if chain, and in `<keep-alive>` a "
        "comment counts as a child. Chaining the conditions picks the same child.",
    .vue2 = "renders the first child whose condition holds",
    .vue3 = does_not_compile,
    .advice = "Make the children one `v-if` chain, wrap them in one element, or use `<transition-group>` for a list.",
    .example = {R"(<p><transition><b v-if="off">A</b><i v-if="on">B</i></transition></p>)",
                R"(<p><transition><b v-if="off">A</b><i v-else-if="on">B</i></transition></p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::several_children
