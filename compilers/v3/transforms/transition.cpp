#include <algorithm>

#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// Drops comments and whitespace on the way. A branch is already rendered, so there they stay in the output.
bool has_several_children(Arena& arena, Parent& parent) {
  List<Node*> content;
  for (Node* child : parent.children) {
    if (!is_comment_or_whitespace(*child)) content.push_back(arena, child);
  }
  parent.children = content;
  if (content.size() != 1 || content.front()->is<ForLoop>()) return true;
  const IfChain* const chain = node_cast<IfChain>(content.front());
  return chain != nullptr && std::any_of(chain->branches.begin(), chain->branches.end(),
                                         [&arena](IfBranch* branch) { return has_several_children(arena, *branch); });
}

}  // namespace

void transform_transition(Context& context, Element& transition) {
  if (has_several_children(context.arena, transition)) {
    context.diagnostics.error(errors::transition_children,
                              transition.children.empty() ? transition.span : span_of_all(transition.children));
  }
  const Element* const child = transition.children.empty() ? nullptr : node_cast<Element>(transition.children.front());
  if (child == nullptr) return;
  for (const Node* prop : child->props) {
    if (!prop->is<Directive>() || prop->as<Directive>().which != DirectiveKind::show) continue;
    Attribute* const persisted = make_node<Attribute>(context.arena, transition.span);
    persisted->name = "persisted";
    persisted->name_span = transition.span;
    transition.props.push_back(context.arena, persisted);
  }
}

}  // namespace vtc::v3
