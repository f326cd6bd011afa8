#include "compilers/v3/transforms/scope.h"

#include <algorithm>

#include "compilers/v3/identifier.h"

namespace vtc::v3 {

void Scope::change(std::string_view name, int step) {
  counts_.at(*arena_, name) += step;
  declared_ += step;
  declared_names_.add_and_suspect(name);
}

void Scope::change(const Expression* parameters, int step) {
  if (parameters == nullptr) return;
  if (parameters->rewrite != nullptr) {
    for (const std::string_view name : parameters->rewrite->bindings) change(name, step);
  } else if (is_simple_identifier(parameters->content)) {
    change(parameters->content, step);
  }
}

void Scope::change(const LoopParts& loop, int step) {
  for (const Expression* alias : {loop.value, loop.key, loop.index}) change(alias, step);
}

// As in Vue, a property that merely has a variable's name counts too.
bool Scope::mentions_variable(const Expression& expression) const {
  if (expression.rewrite == nullptr) return !expression.is_static && contains(expression.content);
  const std::string_view code = expression.content.substr(expression.rewrite->code_offset);
  return std::any_of(expression.rewrite->names.begin(), expression.rewrite->names.end(),
                     [&](const RewrittenName& name) { return contains(name.code.in(code)); });
}

bool Scope::mentions_variable(const Element& element) const {
  const List<std::string_view>& printed = element.printed_variables;
  return std::any_of(printed.begin(), printed.end(), [this](std::string_view name) { return contains(name); }) ||
         mentions_variable(element.props) || mentions_variable(element.children);
}

template <class Child>
bool Scope::mentions_variable(const List<Child*>& nodes) const {
  return std::any_of(nodes.begin(), nodes.end(), [this](const Node* node) { return mentions_variable(node); });
}

bool Scope::mentions_variable(const Node* node) const {
  if (node == nullptr) return false;
  switch (node->kind) {
    case NodeKind::expression: return mentions_variable(node->as<Expression>());
    case NodeKind::interpolation: return mentions_variable(*node->as<Interpolation>().content);
    case NodeKind::text_call: return mentions_variable(node->as<TextCall>().content);
    case NodeKind::compound: return mentions_variable(node->as<Compound>().parts);
    case NodeKind::if_chain: return mentions_variable(node->as<IfChain>().branches);
    case NodeKind::directive:
      return mentions_variable(node->as<Directive>().argument) || mentions_variable(node->as<Directive>().value);
    case NodeKind::element: return mentions_variable(node->as<Element>());
    case NodeKind::if_branch:
      return mentions_variable(node->as<IfBranch>().condition) || mentions_variable(node->as<IfBranch>().children);
    case NodeKind::for_loop:
      return mentions_variable(node->as<ForLoop>().parts.source) || mentions_variable(node->as<ForLoop>().children);
    default: return false;
  }
}

}  // namespace vtc::v3
