#include "common/base/quote.h"
#include "compilers/v3/inline_style.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

std::string_view style_object_code(Arena& arena, std::string_view style) {
  Buffer code(arena, style.size() * 2 + 8);
  code << '{';
  for (const auto& declaration : parse_inline_style(arena, style)) {
    if (code.size() > 1) code << ',';
    append_quoted(code, declaration.name);
    code << ':';
    append_quoted(code, declaration.value);
  }
  return (code << '}').view();
}

}  // namespace

// `style="a: b"` becomes `:style='{"a":"b"}'`.
void transform_static_style(Context& context, Element& element) {
  for (Node*& prop : element.props) {
    const Attribute* const attribute = node_cast<Attribute>(prop);
    if (attribute == nullptr || attribute->name != "style" || attribute->value == nullptr) continue;
    Directive* const binding = make_node<Directive>(context.arena, prop->span);
    binding->which = DirectiveKind::bind;
    binding->name = "bind";
    binding->argument = context.string("style", prop->span);
    binding->value = context.code(style_object_code(context.arena, attribute->value->content), prop->span,
                                  ConstantType::stringifiable);
    prop = binding;
    element.written.add(DirectiveKind::bind);
  }
}

}  // namespace vtc::v3
