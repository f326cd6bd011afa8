#include "common/base/limits.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// Vue reports every pair of equal keys, which is quadratic.
constexpr int most_reports_for_one_key = 32;

Directive* take_condition_directive(Element& element) {
  for (std::size_t index = 0; index < element.props.size(); ++index) {
    Directive* const directive = node_cast<Directive>(element.props[index]);
    if (directive == nullptr) continue;
    const DirectiveKind which = directive->which;
    if (which == DirectiveKind::if_ || which == DirectiveKind::else_if || which == DirectiveKind::else_) {
      element.props.erase(index);
      return directive;
    }
  }
  return nullptr;
}

void prepare_condition(Context& context, const Element& element, Directive& directive) {
  if (directive.which != DirectiveKind::else_ && (directive.value == nullptr || is_blank(*directive.value))) {
    context.diagnostics.error(errors::if_without_condition, directive.span, {directive.raw_name});
    directive.value = context.code("true", directive.value != nullptr ? directive.value->span : element.span);
  }
  if (directive.value != nullptr) prefix_identifiers(context, *directive.value);
}

bool is_unwrapped(const Element& element) {
  return element.tag_type == TagType::template_ && find_directive(element, DirectiveKind::for_) == nullptr;
}

IfBranch& make_branch(Context& context, Element& element, const Directive& directive) {
  IfBranch& branch = *make_node<IfBranch>(context.arena, element.span);
  branch.element = &element;
  branch.directive_span = directive.span;
  branch.condition = directive.which == DirectiveKind::else_ ? nullptr : directive.value;
  branch.children = is_unwrapped(element) ? element.children : List<Node*>(context.arena, {&element});
  branch.user_key = find_prop(element, "key");
  note_obstacle(element, StaticReason::condition, directive.span);
  return branch;
}

// Keys a branch that is one element or one loop. Null for any other, which needs a fragment.
Node* key_only_child(Context& context, const IfBranch& branch, Node& key) {
  if (branch.children.size() != 1) return nullptr;
  const Node& child = *branch.children.front();
  Node* const rendered = child.is<Element>() || child.is<ForLoop>() ? as_parent(child)->codegen : nullptr;
  if (rendered == nullptr) return nullptr;

  check_takes_key(context, *as_parent(child));
  Node* target = rendered;
  if (const Call* memo = node_cast<Call>(rendered); memo != nullptr && memo->callee == Helper::with_memo) {
    target = memo->arguments[1]->as<Function>().body;
  }
  if (target->is<VNode>()) context.convert_to_block(target->as<VNode>());
  inject_key(context, *target, key);
  return rendered;
}

// What is rendered when no condition holds.
Node* placeholder(Context& context) {
  if (!context.module.root->is_for_code)
    return context.call(Helper::create_comment, {context.raw("\"v-if\""), context.raw("true")});
  context.use(Helper::create_comment);
  return context.raw("_createCommentVNode(\"v-if\", true)");
}

Node* render_branch(Context& context, IfBranch& branch, std::uint32_t key_number) {
  Expression* const key = context.code(context.decimal(key_number), {}, ConstantType::cacheable);
  branch.codegen = key_only_child(context, branch, *key);
  if (branch.codegen == nullptr) {
    const bool only_comments_added =
        branch.element->tag_type != TagType::template_ && count_without_comments(branch.children) == 1;
    const int flag = patch_flag::stable_fragment | (only_comments_added ? patch_flag::dev_root_fragment : 0);
    branch.codegen = context.fragment(context.children_of(branch), flag, branch.span);
    inject_key(context, *branch.codegen, *key);
  }
  if (branch.condition == nullptr) return branch.codegen;
  return context.conditional(branch.condition, branch.codegen, placeholder(context));
}

// The earlier key is already prefixed and the later is not, so with prefixing few bound keys compare equal.
bool is_same_key(const Node* earlier, const Node& later) {
  if (earlier == nullptr || earlier->kind != later.kind) return false;
  if (later.is<Attribute>()) return earlier->as<Attribute>().value->content == later.as<Attribute>().value->content;
  const Expression* const value = as_simple_expression(earlier->as<Directive>().value);
  return value != nullptr && value->content == later.as<Directive>().value->content;
}

void check_key_is_unique(Context& context, const IfChain& chain, const Node& key) {
  int reports = 0;
  for (const IfBranch* earlier : chain.branches) {
    if (!is_same_key(earlier->user_key, key)) continue;
    context.diagnostics.error(errors::repeated_branch_key, key.span);
    if (++reports == most_reports_for_one_key) return;
  }
}

// Drops the comments and whitespace before the current child, and gives the comments.
List<Node*> take_comments_before(Context& context, Siblings& siblings) {
  const List<Node*>& children = siblings.parent.children;
  const std::size_t end = siblings.kept;
  while (siblings.kept > 0 && is_comment_or_whitespace(*children[siblings.kept - 1])) --siblings.kept;
  List<Node*> comments;
  for (std::size_t index = siblings.kept; index < end; ++index) {
    if (children[index]->is<Comment>()) comments.push_back(context.arena, children[index]);
  }
  return comments;
}

// False if there is no chain to join.
bool join_chain(Context& context, Element& element, const Directive& directive, Siblings& siblings) {
  List<Node*> comments = take_comments_before(context, siblings);
  IfChain* const chain = siblings.kept == 0 ? nullptr : node_cast<IfChain>(siblings.parent.children[siblings.kept - 1]);
  if (chain == nullptr || chain->branches.back()->condition == nullptr) {
    context.diagnostics.error(errors::else_without_if, element.span, {directive.raw_name});
    if (chain == nullptr) return false;
  }
  if (chain->branches.size() == limits::if_branches) {
    context.diagnostics.refuse(limits::too_many_branches, directive.span);
    return true;
  }

  IfBranch& branch = make_branch(context, element, directive);
  const Element* const parent = node_cast<Element>(&siblings.parent);
  if (!comments.empty() && (parent == nullptr || parent->built_in != Helper::transition)) {
    comments.append(context.arena, branch.children);
    branch.children = comments;
  }
  if (branch.user_key != nullptr) check_key_is_unique(context, *chain, *branch.user_key);
  chain->branches.push_back(context.arena, &branch);

  transform_children(context, branch);
  Node* const rendered = render_branch(context, branch, siblings.branch_count++);
  chain->last_test->alternate = rendered;
  if (rendered->is<Conditional>()) chain->last_test = &rendered->as<Conditional>();
  return true;
}

// A repeated v-if makes a branch each. The last one wins, but the others still leave their keys and imports.
IfChain* start_chain(Context& context, const List<IfBranch*>& candidates, Siblings& siblings) {
  IfBranch& branch = *candidates.back();
  IfChain* const chain = make_node<IfChain>(context.arena, branch.span);
  chain->branches.push_back(context.arena, &branch);
  transform_children(context, branch);
  chain->last_test = &render_branch(context, branch, siblings.branch_count)->as<Conditional>();
  chain->codegen = chain->last_test;
  if (!is_unwrapped(*branch.element)) {
    for (std::size_t index = 0; index + 1 < candidates.size(); ++index) {
      render_branch(context, *candidates[index], siblings.branch_count);
    }
  }
  ++siblings.branch_count;
  return chain;
}

}  // namespace

Rendered* transform_if(Context& context, Element& element, Siblings& siblings) {
  List<IfBranch*> candidates;
  bool has_joined = false;
  while (Directive* directive = take_condition_directive(element)) {
    prepare_condition(context, element, *directive);
    if (directive->which == DirectiveKind::if_ && !has_joined) {
      candidates.push_back(context.arena, &make_branch(context, element, *directive));
    } else if (has_joined || !candidates.empty()) {
      context.diagnostics.error(errors::else_without_if, element.span, {directive->raw_name});
    } else {
      has_joined = join_chain(context, element, *directive, siblings);
    }
  }
  if (has_joined) return nullptr;
  if (candidates.empty()) return &element;
  return start_chain(context, candidates, siblings);
}

}  // namespace vtc::v3
