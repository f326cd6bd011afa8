#include <utility>

#include "compilers/v3/compile.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/hoisting/cache_static.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/props.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// The v-for of a slot template repeats the slot, so the component builds the loop and only its variables count here.
const LoopParts* enter_slot_loop(Context& context, const Element& element) {
  if (!element.written.has_any(DirectiveKind::for_) || !is_slot_template(element)) return nullptr;
  const Directive* const directive = find_directive(element, DirectiveKind::for_);
  if (directive == nullptr || directive->loop == nullptr) return nullptr;
  prefix_loop_parts(context, *directive->loop);
  context.scope.enter(*directive->loop);
  return directive->loop;
}

void transform_content(Context& context, Element& element) {
  const bool can_fill_slot = element.tag_type == TagType::component || element.tag_type == TagType::template_;
  const Directive* const slot = can_fill_slot ? find_directive(element, DirectiveKind::slot) : nullptr;
  if (slot != nullptr) {
    if (context.prefixes) context.scope.enter(slot->value);
    ++context.slot_depth;
  }
  transform_children(context, element);
  if (slot != nullptr) {
    if (context.prefixes) context.scope.leave(slot->value);
    --context.slot_depth;
  }
}

// What is left once v-if and v-for have wrapped the element. Null if it is dropped.
Element* transform_bare_element(Context& context, Element& element, const Parent& parent) {
  const LoopParts* const slot_loop = context.prefixes ? enter_slot_loop(context, element) : nullptr;
  if (context.prefixes && element.written.directive_kinds != 0) prefix_directives(context, element);

  Array* const fallback = element.tag_type == TagType::slot ? transform_slot_outlet(context, element) : nullptr;
  if (element.tag_type == TagType::element) {
    if (element.named_tag == html::NamedTag::script || element.named_tag == html::NamedTag::style) {
      context.diagnostics.error(errors::side_effect_tag, element.span, {element.tag});
      return nullptr;
    }
    if (has_tag_type(parent, TagType::element)) check_html_nesting(context, parent.as<Element>(), element);
  }
  if (element.written.has_style_attribute) transform_static_style(context, element);

  const std::uint32_t outlets_before = context.slot_outlet_count;
  transform_content(context, element);
  if (fallback != nullptr) fallback->items = element.children;

  if (element.tag_type == TagType::template_) {
    note_obstacle(element, StaticReason::template_tag, element.span);
  } else if (element.tag_type != TagType::slot) {
    transform_element(context, element, context.slot_outlet_count != outlets_before);
  }
  if (slot_loop != nullptr) context.scope.leave(*slot_loop);
  return &element;
}

// v-if wraps v-memo, which wraps v-for. Each wrapper takes its directive off and visits the element again.
Rendered* transform_wrappers(Context& context, Element& element, Siblings& siblings) {
  using enum DirectiveKind;
  const bool is_structural = element.written.has_any(if_, else_if, else_, for_) && !is_slot_template(element);
  if (is_structural) {
    Rendered* const replacement = transform_if(context, element, siblings);
    if (replacement != &element) return replacement;
  }

  const bool starts_memo = element.written.has_any(memo) && !std::exchange(element.is_memo_handled, true);
  const Directive* const memo_directive = starts_memo ? find_directive(element, memo) : nullptr;

  Rendered* rendered = is_structural ? transform_for(context, element) : nullptr;
  if (rendered == nullptr) rendered = transform_bare_element(context, element, siblings.parent);
  if (rendered != nullptr && memo_directive != nullptr) transform_memo(context, element, *rendered, *memo_directive);
  return rendered;
}

Node* visit_element(Context& context, Element& element, Siblings& siblings) {
  const bool is_first_visit = !std::exchange(element.is_visited, true);
  if (is_first_visit && element.written.has_shorthand) expand_shorthands(context, element);

  const bool starts_once = is_first_visit && element.written.has_any(DirectiveKind::once) && !context.in_once;
  if (starts_once) {
    context.in_once = true;
    context.use(Helper::set_block_tracking);
  }
  Rendered* const rendered = transform_wrappers(context, element, siblings);
  // Vue never leaves the v-once of an element that is dropped or joins a v-if chain, and later output shows it.
  if (starts_once && rendered != nullptr) {
    context.in_once = false;
    if (rendered->codegen != nullptr) rendered->codegen = context.cache(rendered->codegen, CacheForm::once);
  }
  return rendered;
}

void build_root(Context& context, Root& root) {
  const List<Node*>& children = root.rendered_children->items;
  if (children.size() > 1) {
    const bool has_one_root = count_without_comments(children) == 1;
    root.codegen = context.fragment(root.rendered_children,
                                    patch_flag::stable_fragment | (has_one_root ? patch_flag::dev_root_fragment : 0));
  } else if (!children.empty()) {
    root.codegen = children.front();
    const Element* const element = node_cast<Element>(root.codegen);
    if (VNode* vnode = element != nullptr ? node_cast<VNode>(element->codegen) : nullptr) {
      context.convert_to_block(*vnode);
    }
  }
}

}  // namespace

void transform_children(Context& context, Parent& parent) {
  Siblings siblings{parent};
  bool has_text = false;
  for (Node* child : parent.children) {
    has_text |= is_bare_text(*child);
    if (child->is<Element>()) {
      child = visit_element(context, child->as<Element>(), siblings);
      if (child != nullptr && is_slot_template(*child)) parent.has_slot_template = true;
    } else if (child->is<Interpolation>()) {
      prefix_identifiers(context, *child->as<Interpolation>().content);
      context.use(Helper::to_display_string);
    } else if (child->is<Comment>()) {
      context.use(Helper::create_comment);
    }
    if (child != nullptr) parent.children[siblings.kept++] = child;
  }
  parent.children.truncate(siblings.kept);
  if (parent.children.empty()) return;
  if (has_tag_type(parent, TagType::component) && parent.as<Element>().built_in == Helper::transition) {
    transform_transition(context, parent.as<Element>());
  }
  if (has_text) transform_text(context, parent);
}

Module* transform(Root& root, const Options& options, Arena& arena, Diagnostics& diagnostics) {
  Module* const module = arena.make<Module>();
  module->root = &root;
  Context context{options, arena, diagnostics, *module};
  transform_children(context, root);
  context.children_of(root);
  if (options.hoist_static) cache_static(context, root);
  build_root(context, root);
  return module;
}

}  // namespace vtc::v3
