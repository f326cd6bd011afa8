#pragma once

#include <optional>

#include "migration/audit/context.h"

namespace vtc::audit {

// What an attribute gives a prop, as it is written in a template.
struct PropValue {
  enum class Kind : std::uint8_t { flag, text, code };

  Kind kind = Kind::flag;
  std::string_view text;
  bool binds_tightly = false;  // The code needs no parentheses beside an operator.

  static PropValue of(const Attribute& attribute, const Context& context);
  static PropValue of_text(std::string_view text) { return {Kind::text, text}; }
  static PropValue of_code(std::string_view code, bool binds_tightly = false) {
    return {Kind::code, code, binds_tightly};
  }

  bool is_code() const { return kind == Kind::code; }
  std::string_view as_code(const Context& context) const;
  std::string_view as_operand(const Context& context) const;
  // `name`, `name="text"` or `:name="code"`.
  std::string_view as_attribute(std::string_view name, const Context& context) const;
};

// What a static attribute or a literal says, with `true` for a flag; none for other code.
std::optional<std::string_view> constant_of(const Attribute& attribute);
std::optional<std::string_view> constant_of(const js::Node* node);

// The expressions that a conditional, `||`, `??` or `&&` picks its value from; the node itself for anything else.
List<const js::Node*> branches_of(const js::Node* node, Arena& arena);

// `pattern` with `operand` for each `{}`.
std::string_view fill_code(std::string_view pattern, std::string_view operand, Arena& arena);
// Whether `code` is what that gives for some operand.
bool is_wrapped(std::string_view code, std::string_view pattern);

}  // namespace vtc::audit
