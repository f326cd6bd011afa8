#include "migration/audit/library/prop_value.h"

#include "common/js/query.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {

PropValue PropValue::of(const Attribute& attribute, const Context& context) {
  if (attribute.expression == nullptr) return attribute.has_value ? of_text(attribute.value) : PropValue{};
  const std::string_view code = context.text(attribute.expression->span);
  return of_code(code, audit::as_operand(context, *attribute.expression).size() <= code.size());
}

std::string_view PropValue::as_code(const Context& context) const {
  if (kind != Kind::text) return kind == Kind::flag ? "true" : text;
  Buffer out(context.arena());
  out << '\'';
  for (const char byte : text) {
    if (byte == '\'' || byte == '\\') out << '\\';
    out << (is_html_space(byte) ? ' ' : byte);
  }
  return (out << '\'').view();
}

std::string_view PropValue::as_operand(const Context& context) const {
  return is_code() && !binds_tightly ? context.format("({})", {text}) : as_code(context);
}

std::string_view PropValue::as_attribute(std::string_view name, const Context& context) const {
  if (kind == Kind::flag) return name;
  return attribute_text(context, is_code() ? context.format(":{}", {name}) : name, text);
}

std::optional<std::string_view> constant_of(const js::Node* node) {
  const auto* const literal = js::as<js::Literal>(js::without_casts(node));
  return literal != nullptr ? literal->value : js::string_of(node);
}

std::optional<std::string_view> constant_of(const Attribute& attribute) {
  if (!attribute.is_static()) return constant_of(attribute.value_syntax());
  return attribute.has_value ? attribute.value : "true";
}

List<const js::Node*> branches_of(const js::Node* node, Arena& arena) {
  List<const js::Node*> branches;
  List<const js::Node*> pending(arena, {node});
  while (!pending.empty()) {
    const js::Node* const next = pending.back();
    pending.pop_back();
    if (const auto* const choice = js::as<js::Conditional>(next)) {
      pending.push_back(arena, choice->alternate);
      pending.push_back(arena, choice->consequent);
    } else if (const auto* const binary = js::as<js::Binary>(next); binary != nullptr && js::is_logical(binary->op)) {
      pending.push_back(arena, binary->right);
      if (binary->op != js::Token::logical_and) pending.push_back(arena, binary->left);
    } else {
      branches.push_back(arena, next);
    }
  }
  return branches;
}

std::string_view fill_code(std::string_view pattern, std::string_view operand, Arena& arena) {
  Buffer out(arena);
  for (std::size_t gap = pattern.find("{}"); gap != std::string_view::npos; gap = pattern.find("{}")) {
    out << pattern.substr(0, gap) << operand;
    pattern.remove_prefix(gap + 2);
  }
  return (out << pattern).view();
}

bool is_wrapped(std::string_view code, std::string_view pattern) {
  return code.starts_with(pattern.substr(0, pattern.find("{}"))) &&
         code.ends_with(pattern.substr(pattern.rfind("{}") + 2));
}

}  // namespace vtc::audit
