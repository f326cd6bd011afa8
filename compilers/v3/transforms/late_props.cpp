#include <algorithm>

#include "compilers/v3/parser/prop_reader.h"
#include "compilers/v3/parser/unread_props.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/props.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {

void read_props_late(Context& context, Element& element) {
  const std::string_view source = context.module.root->source;
  List<html::Attribute> late;
  for (const html::Attribute& attribute : std::exchange(element.unread_props, {})) {
    if (!is_read_early(attribute.name.in(source))) late.push_back(context.arena, attribute);
  }
  const html::Token tag{.kind = html::TokenKind::start_tag, .attributes = {late.begin(), late.size()}};
  const ExpressionReader expressions(source, context.prefixes, context.arena, context.diagnostics);
  PropReader reader(source, tag, false, expressions, context.arena, context.diagnostics);
  const List<Node*> early = std::exchange(element.props, reader.read());
  element.written.directive_kinds |= reader.written().directive_kinds;

  if (reader.written().has_shorthand) expand_shorthands(context, element);
  prefix_directives(context, element);
  if (reader.written().has_style_attribute) transform_static_style(context, element);

  if (early.empty()) return;
  element.props.append(context.arena, early);
  std::sort(element.props.begin(), element.props.end(),
            [](const Node* left, const Node* right) { return left->span.begin < right->span.begin; });
}

}  // namespace vtc::v3
