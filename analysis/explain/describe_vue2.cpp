#include "analysis/explain/describe.h"

namespace vtc::explain {
namespace {

std::string_view vue2_summary(const v2::Element* element, const Vue2Verdict& verdict) {
  if (verdict.is_static_root) return verdict.is_static_in_for ? "static root in a loop" : "static root";
  if (verdict.is_static) return verdict.is_static_in_for ? "static in a loop" : "static";
  if (element != nullptr && element->is_once) return verdict.is_static_in_for ? "v-once in a loop" : "v-once";
  return verdict.treatment == Treatment::absent ? "no vnode" : "";
}

void describe_vue2_node(const v2::Node& source, const sfc::TemplateText& text, const NodeTable& table) {
  const v2::Element* const element = source.is_element() ? &v2::as_element(source) : nullptr;
  if (element != nullptr) {
    for (const v2::Node* const child : element->children) describe_vue2_node(*child, text, table);
    for (const auto& slot : element->scoped_slots) describe_vue2_node(*slot.value, text, table);
    for (const v2::Branch& branch : element->branches) {
      if (branch.element != element) describe_vue2_node(*branch.element, text, table);
    }
  }
  // Last, so that an element wins over those that the parser made up at its offset.
  Node* const node = table.find(text.file_offset(source.span.begin));
  if (node == nullptr || node->is_text() != (element == nullptr)) return;
  Vue2Verdict& verdict = node->v2;
  verdict.is_static = source.is_static == true;
  verdict.is_static_root = element != nullptr && element->is_static_root == true;
  verdict.is_static_in_for = element != nullptr && element->is_static_in_for == true;
  verdict.summary = vue2_summary(element, verdict);
  verdict.obstacle = table.narrowed({source.obstacle.reason, text.file_span(source.obstacle.span)});
}

}  // namespace

void describe_vue2(const v2::Element& root, const sfc::TemplateText& text, const NodeTable& table) {
  describe_vue2_node(root, text, table);
}

}  // namespace vtc::explain
