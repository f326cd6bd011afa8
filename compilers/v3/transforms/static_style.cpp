#include "common/base/quote.h"
#include "compilers/v3/inline_style.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {

void append_style_object(Buffer& out, Arena& arena, std::string_view style) {
  out << '{';
  for (const auto& declaration : parse_inline_style(arena, style)) {
    append_quoted(out, declaration.name);
    append_quoted(out << ':', declaration.value);
    out << ',';
  }
  out.drop_last(',');
  out << '}';
}

// `style="a: b"` becomes `:style='{"a":"b"}'`.
void transform_static_style(Context& context, Element& element) {
  for (Node*& prop : element.props) {
    const Attribute* const attribute = node_cast<Attribute>(prop);
    if (attribute == nullptr || attribute->name != "style" || attribute->value == nullptr) continue;
    Directive* const binding = make_node<Directive>(context.arena, prop->span);
    binding->which = DirectiveKind::bind;
    binding->name = "bind";
    binding->argument = context.string("style", prop->span);
    Buffer code(context.arena, attribute->value->content.size() * 2 + 8);
    append_style_object(code, context.arena, attribute->value->content);
    binding->value = context.code(code.view(), prop->span, ConstantType::stringifiable);
    prop = binding;
    element.written.add(DirectiveKind::bind);
  }
}

}  // namespace vtc::v3
