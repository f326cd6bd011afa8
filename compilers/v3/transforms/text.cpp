#include <algorithm>

#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

bool is_text_piece(const Node* node) { return node->is<Text>() || node->is<Interpolation>(); }

Node* join_texts(Context& context, Node* const* begin, Node* const* end) {
  Compound* const compound = make_node<Compound>(context.arena, (*begin)->span);
  Raw* const plus = context.raw(" + ");
  compound->parts.reserve(context.arena, static_cast<std::size_t>(end - begin) * 2);
  for (Node* const* piece = begin; piece != end; ++piece) {
    if (piece != begin) compound->parts.push_back(context.arena, plus);
    compound->parts.push_back(context.arena, *piece);
  }
  return compound;
}

// Any other directive might add nodes to the element, which setting its text would wipe out.
bool leaves_children_alone(const Node* prop) {
  using enum DirectiveKind;
  if (!prop->is<Directive>()) return true;
  const DirectiveKind which = prop->as<Directive>().which;
  return which == bind || which == on || which == model || which == show || which == html || which == text ||
         which == cloak;
}

bool takes_plain_text(const Parent& parent) {
  if (!has_tag_type(parent, TagType::element)) return parent.is<Root>();
  const Element& element = parent.as<Element>();
  if (element.named_tag == html::NamedTag::template_) return false;
  return element.written.directive_kinds == 0 ||
         std::all_of(element.props.begin(), element.props.end(), leaves_children_alone);
}

TextCall* make_text_call(Context& context, Node* content) {
  Call* const call = context.call(Helper::create_text, {});
  const Text* const text = node_cast<Text>(content);
  if (text == nullptr || text->content != " ") call->arguments.push_back(context.arena, content);
  if (is_dynamic_content(*content)) call->arguments.push_back(context.arena, context.raw("1 /* TEXT */"));
  TextCall* const node = make_node<TextCall>(context.arena, content->span);
  node->content = content;
  node->codegen = call;
  return node;
}

}  // namespace

void transform_text(Context& context, Parent& parent) {
  List<Node*>& children = parent.children;
  std::size_t kept = 0;
  for (Node** at = children.begin(); at != children.end();) {
    Node** const run_end = std::find_if_not(at, children.end(), is_text_piece);
    if (run_end == at) {
      children[kept++] = *at++;
      continue;
    }
    Node* const content = run_end - at == 1 ? *at : join_texts(context, at, run_end);
    const bool is_only_child = kept == 0 && run_end == children.end();
    children[kept++] = is_only_child && takes_plain_text(parent) ? content : make_text_call(context, content);
    at = run_end;
  }
  children.truncate(kept);
}

}  // namespace vtc::v3
