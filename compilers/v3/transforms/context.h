#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/js/common_expression.h"
#include "compilers/v3/options.h"
#include "compilers/v3/render_tree.h"
#include "compilers/v3/transforms/scope.h"

namespace vtc::v3 {

// The state of one transform, and the makers of render tree nodes.
// A maker imports the helper that its node calls, so the order of making is the order of the imports.
struct Context {
  using Nodes = std::initializer_list<Node*>;

  const Options& options;
  Arena& arena;
  Diagnostics& diagnostics;
  Module& module;
  const bool prefixes = options.prefixes_identifiers();
  Scope scope{arena};
  int loop_depth = 0;
  int slot_depth = 0;
  bool in_once = false;
  std::uint32_t slot_outlet_count = 0;
  // By the hash of a name, its likely place in `module.components`, from 1.
  std::array<std::uint8_t, 256> component_guesses{};

  Buffer printed_props{arena, module.root->source.size()};
  Buffer printed_names{arena, module.root->source.size() / 8};
  js::CommonExpression printed_expression;

  // Imports the helper and gives its local name.
  std::string_view use(Helper helper) { return local_name(module.helpers.use(helper)); }

  Raw* raw(std::string_view code) {
    Raw* const node = make_node<Raw>(arena);
    node->code = code;
    return node;
  }

  Expression* code(std::string_view content, Span span = {}, ConstantType type = ConstantType::dynamic) {
    Expression* const node = make_node<Expression>(arena, span);
    node->content = content;
    node->constant_type = type;
    return node;
  }

  Expression* string(std::string_view value, Span span = {}) {
    Expression* const node = code(value, span, ConstantType::stringifiable);
    node->is_static = true;
    return node;
  }

  Compound* compound(Nodes parts) {
    Compound* const node = make_node<Compound>(arena);
    node->parts = {arena, parts};
    return node;
  }

  Array* array(List<Node*> items, Span span = {}) {
    Array* const node = make_node<Array>(arena, span);
    node->items = items;
    return node;
  }

  Object* object(List<Property> properties, Span span = {}) {
    Object* const node = make_node<Object>(arena, span);
    node->properties = properties;
    return node;
  }

  Call* call(Helper callee, Nodes arguments, Span span = {}) {
    Call* const node = make_node<Call>(arena, span);
    node->callee = module.helpers.use(callee);
    node->arguments = {arena, arguments};
    return node;
  }

  Function* function(FunctionForm form, List<Node*> parameters, Node* body, Span span = {}) {
    Function* const node = make_node<Function>(arena, span);
    node->form = form;
    node->parameters = parameters;
    node->body = body;
    return node;
  }

  Conditional* conditional(Expression* test, Node* consequent, Node* alternate) {
    Conditional* const node = make_node<Conditional>(arena);
    node->test = test;
    node->consequent = consequent;
    node->alternate = alternate;
    return node;
  }

  Cached* cache(Node* value, CacheForm form = CacheForm::plain) {
    Cached* const node = make_node<Cached>(arena);
    node->form = form;
    node->index = module.cache_size++;
    node->value = value;
    return node;
  }

  // The children of `parent`, for a place in the render tree.
  Array* children_of(Parent& parent) { return parent.rendered_children = array(parent.children); }

  std::string_view decimal(std::uint32_t number);
  HelperName* helper_name(Helper helper);
  // A block that holds `children`.
  VNode* fragment(Node* children, int patch_flag, Span span = {});
  void import_factory(const VNode& vnode);
  void release_factory(const VNode& vnode);
  void convert_to_block(VNode& vnode);
};

// Keeps the first obstacle that an element meets.
inline void note_obstacle(Element& element, StaticReason reason, Span span) {
  if (element.obstacle.reason == StaticReason::none) element.obstacle = {reason, span};
}

}  // namespace vtc::v3
