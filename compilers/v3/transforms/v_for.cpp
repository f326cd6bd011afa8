#include <array>

#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// One v-for, between its opening and the transform of its content.
struct OpenLoop {
  ForLoop* loop = nullptr;
  Call* list = nullptr;
  const Directive* memo = nullptr;
  Expression* key = nullptr;
  bool is_stable = false;  // The source is a constant, so the rows never change places.
};

Expression* key_expression(Context& context, Node* key) {
  const Attribute* const attribute = node_cast<Attribute>(key);
  if (attribute == nullptr) return key != nullptr ? key->as<Directive>().value : nullptr;
  return attribute->value != nullptr ? context.string(attribute->value->content) : nullptr;
}

OpenLoop open_loop(Context& context, Element& element, const Directive& directive) {
  const bool is_template = element.tag_type == TagType::template_;
  ForLoop& loop = *make_node<ForLoop>(context.arena, directive.span);
  loop.parts = *directive.loop;
  loop.element = &element;
  loop.children = is_template ? element.children : List<Node*>(context.arena, {&element});
  note_obstacle(element, StaticReason::loop, directive.span);

  prefix_loop_parts(context, loop.parts);
  ++context.loop_depth;
  if (context.prefixes) context.scope.enter(loop.parts);

  Node* const key = find_prop(element, "key", Value::optional);
  const Expression* const source = as_simple_expression(loop.parts.source);
  const OpenLoop open{.loop = &loop,
                      .list = context.call(Helper::render_list, {loop.parts.source}),
                      .memo = find_directive(element, DirectiveKind::memo),
                      .key = key_expression(context, key),
                      .is_stable = source != nullptr && source->constant_type != ConstantType::dynamic};
  // A template is not visited again, and a memo needs the key before the row is built.
  if (is_template && open.memo != nullptr) prefix_identifiers(context, *open.memo->value);
  if ((is_template || open.memo != nullptr) && open.key != nullptr && !open.key->is_static) {
    prefix_identifiers(context, *open.key);
    element.is_key_prefixed = true;
  }

  const int ordering = key != nullptr ? patch_flag::keyed_fragment : patch_flag::unkeyed_fragment;
  VNode* const fragment =
      context.fragment(open.list, open.is_stable ? patch_flag::stable_fragment : ordering, element.span);
  fragment->disables_tracking = !open.is_stable;
  loop.codegen = fragment;
  return open;
}

void check_key_placement(Context& context, const ForLoop& loop) {
  for (const Node* child : loop.children) {
    if (const Node* key = child->is<Element>() ? find_prop(child->as<Element>(), "key") : nullptr) {
      context.diagnostics.error(errors::key_inside_template_for, key->span);
      return;
    }
  }
}

// Rows are blocks unless the list is stable.
void settle_row_block(Context& context, Node& row, bool is_stable) {
  if (!row.is<VNode>()) {
    // Vue treats a cached or memoized row as a plain element here, which only shows in the imports.
    VNode stand_in;
    context.release_factory(stand_in);
    stand_in.is_block = !is_stable;
    context.import_factory(stand_in);
    return;
  }
  VNode& vnode = row.as<VNode>();
  const bool is_block = !is_stable || vnode.must_stay_block;
  if (vnode.is_block != is_block) context.release_factory(vnode);
  vnode.is_block = is_block;
  context.import_factory(vnode);
  if (!is_block && vnode.needs_patch) vnode.patch_flag |= patch_flag::need_patch;
}

Node* render_row(Context& context, const OpenLoop& open) {
  ForLoop& loop = *open.loop;
  Element& element = *loop.element;
  const bool is_template = element.tag_type == TagType::template_;
  const Element* const only = loop.children.size() == 1 ? node_cast<Element>(loop.children.front()) : nullptr;
  if (only == nullptr || only->codegen == nullptr) {
    Array* const children = is_template ? context.children_of(loop) : context.array(element.children);
    VNode* const fragment = context.fragment(children, patch_flag::stable_fragment);
    if (open.key != nullptr) inject_key(context, *fragment, *open.key);
    return fragment;
  }
  if (is_template && open.key != nullptr) {
    check_takes_key(context, *only);
    inject_key(context, *only->codegen, *open.key);
  }
  if (only->tag_type != TagType::slot) settle_row_block(context, *only->codegen, open.is_stable);
  return only->codegen;
}

void close_loop(Context& context, const OpenLoop& open) {
  ForLoop& loop = *open.loop;
  --context.loop_depth;
  if (context.prefixes) context.scope.leave(loop.parts);
  if (loop.element->tag_type == TagType::template_) {
    loop.children = loop.element->children;
    check_key_placement(context, loop);
  }

  Node* const row = render_row(context, open);
  List<Node*>& arguments = open.list->arguments;
  if (open.memo == nullptr) {
    arguments.push_back(context.arena,
                        context.function(FunctionForm::returning_block, loop_parameters(context, loop.parts), row));
    return;
  }
  context.use(Helper::is_memo_same);
  MemoLoopBody* const body = make_node<MemoLoopBody>(context.arena);
  body->memo = open.memo->value;
  body->key = open.key;
  body->row = row;
  const List<Node*> parameters = loop_parameters(context, loop.parts, context.raw("_cached"));
  arguments.push_back(context.arena, context.function(FunctionForm::statement_block, parameters, body));
  arguments.push_back(context.arena, context.raw("_cache"));
  arguments.push_back(context.arena, context.raw(context.decimal(context.module.cache_size++)));
}

}  // namespace

void prefix_loop_parts(Context& context, const LoopParts& parts) {
  prefix_identifiers(context, *parts.source);
  for (Expression* alias : {parts.key, parts.index, parts.value}) {
    if (alias != nullptr) prefix_identifiers(context, *alias, Role::parameters);
  }
}

List<Node*> loop_parameters(Context& context, const LoopParts& parts, Node* last) {
  const std::array<Node*, 4> given{parts.value, parts.key, parts.index, last};
  std::size_t count = given.size();
  while (count > 0 && given[count - 1] == nullptr) --count;
  List<Node*> parameters;
  for (std::size_t index = 0; index < count; ++index) {
    parameters.push_back(context.arena, given[index] != nullptr ? given[index] : context.raw({"___", index + 1}));
  }
  return parameters;
}

// A repeated v-for opens a loop each. The last one wins, but the others still leave their variables and imports.
ForLoop* transform_for(Context& context, Element& element) {
  List<OpenLoop> loops;
  while (Directive* directive = find_directive(element, DirectiveKind::for_, Value::optional)) {
    element.props.erase(static_cast<std::size_t>(std::find(element.props.begin(), element.props.end(), directive) -
                                                 element.props.begin()));
    if (directive->loop != nullptr) {
      loops.push_back(context.arena, open_loop(context, element, *directive));
    } else {
      context.diagnostics.error(directive->value == nullptr ? errors::for_without_expression : errors::malformed_for,
                                directive->span);
    }
  }
  if (loops.empty()) return nullptr;

  ForLoop& loop = *loops.back().loop;
  transform_children(context, loop);
  if (element.tag_type == TagType::template_) element.children = loop.children;
  for (; !loops.empty(); loops.pop_back()) close_loop(context, loops.back());
  return &loop;
}

}  // namespace vtc::v3
