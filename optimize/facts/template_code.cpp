#include "optimize/facts/template_code.h"

#include <algorithm>

#include "common/base/text.h"
#include "compilers/v3/template_globals.h"

namespace vtc::optimize {

const js::Scopes& template_scopes(const source::Template& markup, Arena& arena) {
  js::Block& program = *arena.make<js::Block>();
  program.kind = js::Kind::program;
  for (const source::Expression* const expression : markup.expressions) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): nothing writes to the program.
    if (expression->syntax != nullptr) program.statements.push_back(arena, const_cast<js::Node*>(expression->syntax));
  }
  return *arena.make<js::Scopes>(List<const js::Block*>(arena, {&program}), arena);
}

std::span<const source::Expression* const> expressions_in(const source::Template& markup, Span span) {
  const auto first_from = [&markup](std::uint32_t offset) {
    return std::partition_point(markup.expressions.begin(), markup.expressions.end(),
                                [offset](const source::Expression* each) { return each->span.begin < offset; });
  };
  return {first_from(span.begin), first_from(span.end)};
}

std::span<const source::Element* const> elements_in(const source::Template& markup, Span span) {
  const auto first_from = [&markup](std::uint32_t offset) {
    return std::partition_point(markup.elements.begin(), markup.elements.end(),
                                [offset](const source::Element* each) { return each->span.begin < offset; });
  };
  return {first_from(span.begin), first_from(span.end)};
}

std::string_view implied_name(const source::Attribute& attribute, Arena& arena) {
  const bool is_implied = attribute.directive == source::Directive::bind && attribute.expression == nullptr;
  return is_implied ? camelize(arena, attribute.target()) : std::string_view{};
}

bool reads_whole_instance(const source::Expression& expression, const js::Scopes& scopes) {
  const auto nodes = scopes.nodes_in(expression.syntax);
  return std::any_of(nodes.begin(), nodes.end(), [&scopes](const js::Node* node) {
    const auto* const access = js::as<js::Member>(scopes.parent(node));
    return node->kind == js::Kind::this_expression && (access == nullptr || access->computed);
  });
}

bool reads_instance(const source::Reference& reference) {
  return reference.is_on_instance() && !v3::template_globals.contains(reference.name) && reference.name != "require";
}

bool is_two_way(const source::Expression& expression) {
  const source::Attribute* const attribute = expression.attribute;
  return attribute != nullptr && attribute->expression == &expression &&
         (attribute->directive == source::Directive::model || attribute->modifier("sync") != nullptr);
}

}  // namespace vtc::optimize
