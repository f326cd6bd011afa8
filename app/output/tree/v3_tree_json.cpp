#include "app/output/tree/v3_tree.h"

namespace vtc::output {
namespace {

class Vue3TreeJson {
 public:
  Vue3TreeJson(JsonWriter& json, TreeSource source) : json_(json), source_(source) {}

  void write_root(const v3::Module& module) {
    begin(*module.root);
    write_children(*module.root);
    json_.key("helpers").begin_array();
    for (const v3::Helper helper : module.helpers) json_.string(v3::exported_name(helper));
    json_.end_array();
    write_names("components", module.components);
    write_names("directives", module.directives);
    json_.end_object();
  }

 private:
  // Vue's `type` numbers for the nodes of the render tree.
  enum RenderType : std::uint8_t { vnode_call = 13, call = 14, conditional = 19, cache = 20 };

  void write(const v3::Node& node) {
    using enum v3::NodeKind;
    if (node.kind == expression) return write_expression(node.as<v3::Expression>());
    if (node.kind > text_call) return write_rendered(node);
    begin(node);
    switch (node.kind) {
      case element: write_element(node.as<v3::Element>()); break;
      case text: json_.key("content").code(node.as<v3::Text>().content); break;
      case comment: json_.key("content").code(node.as<v3::Comment>().content); break;
      case interpolation: write_member("content", node.as<v3::Interpolation>().content); break;
      case attribute: write_attribute(node.as<v3::Attribute>()); break;
      case directive: write_directive(node.as<v3::Directive>()); break;
      case compound: write_list("children", node.as<v3::Compound>().parts); break;
      case if_chain: write_chain(node.as<v3::IfChain>()); break;
      case if_branch: write_branch(node.as<v3::IfBranch>()); break;
      case for_loop: write_loop(node.as<v3::ForLoop>()); break;
      default: write_member("content", node.as<v3::TextCall>().content); write_codegen(node.as<v3::TextCall>());
    }
    json_.end_object();
  }

  void write_element(const v3::Element& element) {
    json_.key("tag").code(element.tag).key("tagType").integer(static_cast<int>(element.tag_type));
    json_.key("ns").integer(static_cast<int>(element.ns));
    if (element.is_self_closing) json_.key("isSelfClosing").boolean(true);
    write_list("props", element.props);
    write_children(element);
    write_codegen(element);
  }

  void write_attribute(const v3::Attribute& attribute) {
    json_.key("name").code(attribute.name);
    write_location("nameLoc", attribute.name_span);
    write_member("value", attribute.value);
  }

  void write_directive(const v3::Directive& directive) {
    json_.key("name").code(directive.name);
    if (!directive.raw_name.empty()) json_.key("rawName").code(directive.raw_name);
    write_member("arg", directive.argument);
    write_member("exp", directive.value);
    json_.key("modifiers").begin_array();
    for (const v3::Modifier& modifier : directive.modifiers) {
      const bool is_written = modifier.span.end != 0;
      begin_simple_expression(modifier.name, is_written,
                              is_written ? v3::ConstantType::stringifiable : v3::ConstantType::dynamic);
      if (is_written) write_location("loc", modifier.span);
      json_.end_object();
    }
    json_.end_array();
    if (directive.loop == nullptr) return;
    json_.key("forParseResult").begin_object();
    write_member("source", directive.loop->source);
    write_member("value", directive.loop->value);
    write_member("key", directive.loop->key);
    write_member("index", directive.loop->index);
    json_.end_object();
  }

  void write_chain(const v3::IfChain& chain) {
    write_list("branches", chain.branches);
    write_codegen(chain);
  }

  void write_branch(const v3::IfBranch& branch) {
    write_member("condition", branch.condition);
    json_.key("isTemplateIf").boolean(branch.element->tag_type == v3::TagType::template_);
    write_children(branch);
  }

  void write_loop(const v3::ForLoop& loop) {
    write_member("source", loop.parts.source);
    write_member("valueAlias", loop.parts.value);
    write_member("keyAlias", loop.parts.key);
    write_member("objectIndexAlias", loop.parts.index);
    write_children(loop);
    write_codegen(loop);
  }

  void write_expression(const v3::Expression& expression) {
    if (expression.rewrite == nullptr) {
      begin_simple_expression(expression.content, expression.is_static, expression.constant_type);
    } else {
      json_.begin_object().key("type").integer(static_cast<int>(v3::NodeKind::compound));
      write_rewritten_parts(expression.content, *expression.rewrite);
    }
    write_location("loc", expression.span);
    json_.end_object();
  }

  // Each identifier is a node, and the code between them plain strings.
  void write_rewritten_parts(std::string_view code, const v3::Rewrite& rewrite) {
    json_.key("children").begin_array();
    std::size_t written = 0;
    for (const v3::RewrittenName& name : rewrite.names) {
      const std::size_t begin = rewrite.code_offset + name.code.begin;
      if (begin > written) json_.code(code.substr(written, begin - written));
      begin_simple_expression(code.substr(begin, name.code.size()), false,
                              name.is_constant ? v3::ConstantType::stringifiable : v3::ConstantType::dynamic);
      json_.end_object();
      written = begin + name.code.size();
    }
    if (written < code.size()) json_.code(code.substr(written));
    json_.end_array();
  }

  // Only the top of the render tree: `vtc compile` shows the rest.
  void write_rendered(const v3::Node& node) {
    if (node.is<v3::Raw>()) {
      json_.code(node.as<v3::Raw>().code);
      return;
    }
    json_.begin_object().key("type");
    if (const auto* const vnode = v3::node_cast<v3::VNode>(&node)) {
      json_.integer(vnode_call).key("isBlock").boolean(vnode->is_block).key("isComponent").boolean(vnode->is_component);
      json_.key("disableTracking").boolean(vnode->disables_tracking);
      if (vnode->patch_flag != 0) json_.key("patchFlag").integer(vnode->patch_flag);
    } else if (const auto* const cached = v3::node_cast<v3::Cached>(&node)) {
      json_.integer(cache).key("index").integer(cached->index);
      write_member("value", cached->value);
    } else if (node.is<v3::Call>()) {
      json_.integer(call).key("callee").string(v3::exported_name(node.as<v3::Call>().callee));
    } else {
      json_.integer(conditional);
    }
    json_.end_object();
  }

  void write_codegen(const v3::Rendered& node) { write_member("codegenNode", node.codegen); }

  void write_children(const v3::Parent& parent) {
    write_list("children", parent.rendered_children != nullptr ? parent.rendered_children->items : parent.children);
  }

  template <class Item>
  void write_list(std::string_view key, const List<Item*>& nodes) {
    json_.key(key).begin_array();
    for (const v3::Node* node : nodes) {
      if (!json_.is_overfull()) write(*node);
    }
    json_.end_array();
  }

  void write_member(std::string_view key, const v3::Node* node) {
    if (node == nullptr) return;
    json_.key(key);
    write(*node);
  }

  void write_names(std::string_view key, const NameMap<std::string_view>& assets) {
    json_.key(key).begin_array();
    for (const auto& asset : assets) json_.code(asset.name);
    json_.end_array();
  }

  void begin(const v3::Node& node) {
    json_.begin_object().key("type").integer(static_cast<int>(node.kind));
    write_location("loc", node.span);
  }

  void begin_simple_expression(std::string_view content, bool is_static, v3::ConstantType constant_type) {
    json_.begin_object().key("type").integer(static_cast<int>(v3::NodeKind::expression)).key("content").code(content);
    json_.key("isStatic").boolean(is_static).key("constType").integer(static_cast<int>(constant_type));
  }

  void write_location(std::string_view key, Span span) {
    json_.key(key).begin_object().span_members(source_.lines, source_.source.file_span(span));
    json_.key("source").code(source_.source.text().substr(span.begin, span.size())).end_object();
  }

  JsonWriter& json_;
  TreeSource source_;
};

}  // namespace

void write_tree(JsonWriter& json, const v3::Module& module, TreeSource source) {
  Vue3TreeJson(json, source).write_root(module);
}

}  // namespace vtc::output
