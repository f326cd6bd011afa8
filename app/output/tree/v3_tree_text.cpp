#include <algorithm>
#include <utility>

#include "app/output/tree/v3_tree.h"

namespace vtc::output {
namespace {

class Vue3TreeText {
 public:
  explicit Vue3TreeText(Outline& outline) : outline_(outline) {}

  void write_root(const v3::Root& root) {
    begin(root, "Root");
    if (root.children.size() > 1) note_rendering(root);
    end_with(root.children);
  }

 private:
  void write(const v3::Node& node) {
    using enum v3::NodeKind;
    switch (node.kind) {
      case element: return write_element(node.as<v3::Element>());
      case text: return begin(node, "Text").quoted(node.as<v3::Text>().content).end_line();
      case comment: return begin(node, "Comment").quoted(node.as<v3::Comment>().content).end_line();
      case interpolation:
        return begin(node, "Interpolation").code(node.as<v3::Interpolation>().content->content).end_line();
      case attribute: return write_attribute(node.as<v3::Attribute>());
      case directive: return write_directive(node.as<v3::Directive>());
      case compound: begin(node, "Compound"); return end_with(node.as<v3::Compound>().parts);
      case if_chain:
        begin(node, "If");
        note_rendering(node.as<v3::IfChain>());
        return end_with(node.as<v3::IfChain>().branches);
      case if_branch: return write_branch(node.as<v3::IfBranch>());
      case for_loop: return write_loop(node.as<v3::ForLoop>());
      case text_call:
        begin(node, "TextCall");
        note_rendering(node.as<v3::TextCall>());
        outline_.end_line();
        return outline_.nest([&] { write(*node.as<v3::TextCall>().content); });
      default: return;
    }
  }

  void write_element(const v3::Element& element) {
    constexpr std::string_view tag_types[] = {"0 element", "1 component", "2 slot", "3 template"};
    constexpr std::string_view namespaces[] = {"", "ns 1 SVG", "ns 2 MathML"};
    begin(element, "Element").name(element.tag);
    outline_.note(arena().concat({"tagType ", tag_types[static_cast<std::size_t>(element.tag_type)]}));
    if (element.ns != v3::Namespace::html) outline_.note(namespaces[static_cast<std::size_t>(element.ns)]);
    note_rendering(element);
    end_with(element.props);
    write_nested(element.children);
  }

  void write_attribute(const v3::Attribute& attribute) {
    begin(attribute, "Attribute").name(attribute.name);
    if (attribute.value != nullptr) outline_.quoted(attribute.value->content);
    outline_.end_line();
  }

  void write_directive(const v3::Directive& directive) {
    begin(directive, "Directive").name(directive.name).end_line();
    outline_.nest([&] {
      write_expression("arg", directive.argument);
      for (const v3::Modifier& modifier : directive.modifiers) {
        const std::uint32_t offset = std::max(modifier.span.begin, directive.span.begin);
        outline_.node(offset, "modifier").code(modifier.name).end_line();
      }
      directive.loop != nullptr ? write_loop_parts(*directive.loop) : write_expression("exp", directive.value);
    });
  }

  void write_branch(const v3::IfBranch& branch) {
    begin(branch, "IfBranch");
    branch.condition != nullptr ? outline_.code(branch.condition->content) : outline_.name("else");
    end_with(branch.children);
  }

  void write_loop(const v3::ForLoop& loop) {
    begin(loop, "For");
    note_rendering(loop);
    outline_.end_line();
    outline_.nest([&] { write_loop_parts(loop.parts); });
    write_nested(loop.children);
  }

  void write_loop_parts(const v3::LoopParts& parts) {
    for (const auto& [role, name] : {std::pair{"value", parts.value}, {"key", parts.key}, {"index", parts.index}}) {
      if (name != nullptr) begin(*name, role).code(name->content).end_line();
    }
    write_expression("source", parts.source);
  }

  void write_expression(std::string_view role, const v3::Expression* expression) {
    if (expression == nullptr) return;
    begin(*expression, role).code(expression->content);
    if (expression->is_static) {
      outline_.note("isStatic");
    } else if (expression->constant_type != v3::ConstantType::dynamic) {
      outline_.note("constant");
    }
    outline_.end_line();
  }

  void note_rendering(const v3::Rendered& node) {
    if (node.reuse != v3::Reuse::none) {
      outline_.note(node.reuse == v3::Reuse::cached ? "cached" : "stringified");
    } else if (v3::node_cast<v3::Cached>(node.codegen) != nullptr) {
      outline_.note("rendered once");
    } else if (const auto* const vnode = v3::node_cast<v3::VNode>(node.codegen)) {
      if (vnode->is_block) outline_.note("block");
      if (v3::node_cast<v3::Hoisted>(vnode->props) != nullptr) outline_.note("props hoisted");
      if (vnode->patch_flag == 0) return;
      Buffer flag(arena());
      v3::patch_flag::append(flag << "patchFlag ", vnode->patch_flag);
      outline_.note(flag.view());
    }
  }

  Outline& begin(const v3::Node& node, std::string_view kind) { return outline_.node(node.span.begin, kind); }

  template <class Item>
  void end_with(const List<Item*>& children) {
    outline_.end_line();
    write_nested(children);
  }

  template <class Item>
  void write_nested(const List<Item*>& nodes) {
    outline_.nest([&] {
      for (const v3::Node* node : nodes) {
        if (!outline_.is_overfull()) write(*node);
      }
    });
  }

  Arena& arena() { return outline_.out().arena(); }

  Outline& outline_;
};

}  // namespace

void write_tree(Outline& outline, const v3::Module& module) { Vue3TreeText(outline).write_root(*module.root); }

}  // namespace vtc::output
