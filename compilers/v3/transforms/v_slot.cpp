#include <algorithm>
#include <utility>

#include "common/base/limits.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

bool forwards_slot(const Node* node) {
  if (const IfChain* chain = node_cast<IfChain>(node)) {
    return std::any_of(chain->branches.begin(), chain->branches.end(), forwards_slot);
  }
  const Parent* const parent = as_parent(*node);
  return parent != nullptr && (has_tag_type(*node, TagType::slot) ||
                               std::any_of(parent->children.begin(), parent->children.end(), forwards_slot));
}

const Directive* find_else_directive(const Element& element) {
  for (const Node* prop : element.props) {
    const Directive* const directive = node_cast<Directive>(prop);
    if (directive == nullptr) continue;
    if (directive->which == DirectiveKind::else_ || directive->which == DirectiveKind::else_if) return directive;
  }
  return nullptr;
}

// Without prefixing nobody knows which names the content reads, so any enclosing variable counts.
bool depends_on_scope(const Context& context, const Element& component) {
  if (!context.prefixes) return context.slot_depth > 0 || context.loop_depth > 0;
  const auto uses_scope = [&context](const Node* node) { return context.scope.is_used_by(node); };
  const auto is_scoped_slot_directive = [&](const Node* prop) {
    return prop->is<Directive>() && prop->as<Directive>().which == DirectiveKind::slot && uses_scope(prop);
  };
  if (context.scope.is_empty()) return false;
  return std::any_of(component.props.begin(), component.props.end(), is_scoped_slot_directive) ||
         std::any_of(component.children.begin(), component.children.end(), uses_scope);
}

std::string_view settle_stability(const Element& component, VNode& vnode, bool is_dynamic, bool holds_slot_outlet) {
  if (is_dynamic) {
    vnode.patch_flag |= patch_flag::dynamic_slots;
    return "2 /* DYNAMIC */";
  }
  const bool forwards =
      holds_slot_outlet && std::any_of(component.children.begin(), component.children.end(), forwards_slot);
  return forwards ? "3 /* FORWARDED */" : "1 /* STABLE */";
}

// Turns the children of a component into its slot functions.
class SlotsBuilder {
 public:
  SlotsBuilder(Context& context, Element& component)
      : context_(context), component_(component), is_dynamic_(depends_on_scope(context, component)) {}

  void build(VNode& vnode, bool holds_slot_outlet) {
    fixed_.reserve(context_.arena, 2);
    if (const Directive* own = find_directive(component_, DirectiveKind::slot, Value::optional)) {
      add_own_slot(*own);
    } else {
      add_child_slots();
    }
    const std::string_view stability = settle_stability(component_, vnode, is_dynamic_, holds_slot_outlet);
    fixed_.push_back(context_.arena, named("_", context_.raw(stability)));
    vnode.children = context_.object(fixed_, component_.span);
    if (!varying_.empty()) {
      vnode.children = context_.call(Helper::create_slots, {vnode.children, context_.array(varying_)});
    }
  }

 private:
  Function* slot_function(Expression* parameters, Array* content, Span span) {
    const List<Node*> list = parameters != nullptr ? List<Node*>(context_.arena, {parameters}) : List<Node*>();
    return context_.function(FunctionForm::slot, list, content,
                             content->items.empty() ? span : content->items.front()->span);
  }

  Expression* name_of(const Directive& slot) {
    if (slot.argument == nullptr) return context_.string("default");
    if (!slot.argument->is_static) is_dynamic_ = true;
    return slot.argument;
  }

  void add_own_slot(const Directive& slot) {
    fixed_.push_back(context_.arena, keyed(name_of(slot), slot_function(slot.value, context_.children_of(component_),
                                                                        component_.span)));
    for (const Node* child : component_.children) {
      if (!is_slot_template(*child)) continue;
      const Directive& nested = *find_directive(child->as<Element>(), DirectiveKind::slot, Value::optional);
      context_.diagnostics.error(errors::mixed_slot_forms, nested.span);
      return;
    }
  }

  void add_child_slots() {
    const List<Node*>& children = component_.children;
    if (!component_.has_slot_template) {
      add_default_slot(context_.children_of(component_));
      return;
    }
    List<Node*> loose;
    const Node* previous = nullptr;
    for (Node* child : children) {
      if (is_slot_template(*child)) {
        add_template(child->as<Element>(), node_cast<Element>(previous));
      } else if (!child->is<Comment>()) {
        loose.push_back(context_.arena, child);
      }
      if (!is_comment_or_whitespace(*child)) previous = child;
    }
    if (std::all_of(loose.begin(), loose.end(), [](const Node* child) { return is_whitespace_text(*child); })) return;
    if (names_.contains("default")) {
      context_.diagnostics.error(errors::content_beside_default_slot, loose.front()->span);
    } else {
      add_default_slot(context_.array(loose));
    }
  }

  void add_default_slot(Array* content) {
    fixed_.push_back(context_.arena, named("default", slot_function(nullptr, content, component_.span)));
  }

  void add_template(Element& element, const Element* previous) {
    const Directive& slot = *find_directive(element, DirectiveKind::slot, Value::optional);
    Expression* const name = name_of(slot);
    Function* const function = slot_function(slot.value, context_.children_of(element), element.span);

    if (const Directive* condition = find_directive(element, DirectiveKind::if_)) {
      is_dynamic_ = true;
      chain_size_ = 0;
      varying_.push_back(context_.arena, branch(condition->value, name, function));
    } else if (const Directive* otherwise = find_else_directive(element)) {
      add_else_branch(*otherwise, previous, name, function);
    } else if (const Directive* loop = find_directive(element, DirectiveKind::for_)) {
      add_loop(*loop, name, function);
    } else if (name->is_static && !name->content.empty() &&
               std::exchange(names_.at(context_.arena, name->content), true)) {
      context_.diagnostics.error(errors::repeated_slot, slot.span, {name->content});
    } else {
      fixed_.push_back(context_.arena, keyed(name, function));
      if (slot.argument != nullptr) element.named_slot = function;
    }
  }

  Object* descriptor(Expression* name, Function* function) {
    return context_.object({context_.arena, {named("name", name), named("fn", function)}});
  }

  Node* branch(Expression* condition, Expression* name, Function* function) {
    Object* const slot = descriptor(name, function);
    slot->properties.push_back(context_.arena, named("key", context_.string(context_.decimal(branch_count_++))));
    if (++chain_size_ > limits::if_branches) context_.diagnostics.refuse(limits::too_many_branches, function->span);
    if (condition == nullptr) return slot;
    return last_test_ = context_.conditional(condition, slot, context_.raw("undefined"));
  }

  void add_else_branch(const Directive& otherwise, const Element* previous, Expression* name, Function* function) {
    const bool follows_condition = previous != nullptr && previous->tag_type == TagType::template_ &&
                                   (find_directive(*previous, DirectiveKind::if_) != nullptr ||
                                    find_directive(*previous, DirectiveKind::else_if) != nullptr);
    Conditional* const test = last_test_;
    if (follows_condition && test != nullptr) {
      test->alternate = branch(otherwise.value, name, function);
    } else {
      context_.diagnostics.error(errors::else_without_if, otherwise.span, {otherwise.raw_name});
    }
  }

  void add_loop(const Directive& directive, Expression* name, Function* function) {
    is_dynamic_ = true;
    if (directive.loop == nullptr) {
      context_.diagnostics.error(errors::malformed_for, directive.span);
      return;
    }
    Function* const row = context_.function(FunctionForm::returning_block, loop_parameters(context_, *directive.loop),
                                            descriptor(name, function));
    varying_.push_back(context_.arena, context_.call(Helper::render_list, {directive.loop->source, row}));
    last_test_ = nullptr;
  }

  Context& context_;
  Element& component_;
  bool is_dynamic_;
  List<Property> fixed_;
  List<Node*> varying_;  // Slots that come and go: conditionals and loops.
  NameMap<bool> names_;
  Conditional* last_test_ = nullptr;
  std::uint32_t branch_count_ = 0;
  std::size_t chain_size_ = 0;
};

}  // namespace

void build_slots(Context& context, Element& component, VNode& vnode, bool holds_slot_outlet) {
  context.use(Helper::with_ctx);
  const bool names_slots = component.has_slot_template || component.written.has_any(DirectiveKind::slot);
  if (names_slots || !context.module.root->is_for_code) {
    return SlotsBuilder(context, component).build(vnode, holds_slot_outlet);
  }
  DefaultSlot* const slot = make_node<DefaultSlot>(context.arena);
  slot->body = context.children_of(component);
  slot->stability = settle_stability(component, vnode, depends_on_scope(context, component), holds_slot_outlet);
  vnode.children = slot;
}

}  // namespace vtc::v3
