#pragma once

#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"
#include "common/js/token.h"

// The syntax tree, close to ESTree. Parentheses and types make no nodes. A flat chain such as `a + b + c`, `a.b.c` or
// `a ? b : c ? d : e` is a tree as deep as it is long, so walk it with a loop (see walk.h), never by recursion.
namespace vtc::js {

// clang-format off
enum class Kind : std::uint8_t {
  identifier, private_name, this_expression, super, meta_property,
  null, boolean, number, bigint, string, regex, template_literal,
  array, object, property, spread, function, arrow, method, class_expression, class_member,
  unary, update, binary, assignment, conditional, sequence, await, yield,
  member, call, new_expression, import_call, type_cast, jsx_element,
  array_pattern, object_pattern, default_value, rest, parameter_property,

  program, block, static_block, empty, directive, expression_statement, variables, declarator,
  function_declaration, class_declaration, type_declaration,
  if_statement, loop, for_each, with, switch_statement, switch_case, try_statement, catch_clause,
  return_statement, throw_statement, jump, labeled,
  import_declaration, export_declaration, export_default,
};
// clang-format on

// `this`, `super`, `null`, and empty and `debugger` statements are plain nodes.
struct Node {
  Kind kind = Kind::empty;
  bool parenthesized = false;
  bool is_optional_parameter = false;
  Span span;                           // Without the node's own parentheses.
  mutable std::uint32_t position = 0;  // Among the nodes of the `Scopes` that were built for its tree.
};

using Nodes = List<Node*>;

template <Kind... kinds>
struct NodeOf : Node {
  static constexpr bool covers(Kind candidate) { return ((candidate == kinds) || ...); }
};

// Null if `node` is null or of another type.
template <class T>
const T* as(const Node* node) {
  return node != nullptr && T::covers(node->kind) ? static_cast<const T*>(node) : nullptr;
}
template <class T>
T* as(Node* node) {
  return node != nullptr && T::covers(node->kind) ? static_cast<T*>(node) : nullptr;
}
inline bool is(const Node* node, Kind kind) { return node != nullptr && node->kind == kind; }

// The span of a binding includes its type annotation, as in Babel.
struct Identifier : NodeOf<Kind::identifier> {
  std::string_view name;  // Escapes are decoded.
};

struct Literal : NodeOf<Kind::boolean, Kind::number, Kind::bigint, Kind::string, Kind::regex> {
  std::string_view value;  // A string's decoded content; for the rest, the source text.
};

struct TemplateLiteral : NodeOf<Kind::template_literal> {
  Node* tag = nullptr;
  List<std::string_view> texts;  // Decoded; one more than there are expressions.
  Nodes expressions;
};

// Null items are the holes of an array.
struct Collection : NodeOf<Kind::array, Kind::array_pattern, Kind::object, Kind::object_pattern, Kind::sequence> {
  bool trailing_comma = false;  // Only set in what was read as a literal.
  Nodes items;
};

enum class PropertyRole : std::uint8_t { value, method, getter, setter };

// In a shorthand, `key` and `value` are two nodes with one span. A method's value is a Function.
struct Property : NodeOf<Kind::property, Kind::class_member> {
  PropertyRole role = PropertyRole::value;
  bool computed = false;
  bool shorthand = false;
  bool is_static = false;
  Node* key = nullptr;
  Node* value = nullptr;  // Null for a field with no initialiser, or a JSX attribute with no value.
  Nodes decorators;
};

// A node that holds one other. It is null in a bare `return`, `yield`, `break` or `continue`.
struct Wrapper : NodeOf<Kind::private_name, Kind::spread, Kind::rest, Kind::await, Kind::yield,
                        Kind::parameter_property, Kind::directive, Kind::expression_statement, Kind::return_statement,
                        Kind::throw_statement, Kind::jump, Kind::export_default> {
  Node* argument = nullptr;
};

struct Unary : NodeOf<Kind::unary, Kind::update> {
  Token op = Token::end;
  bool prefix = true;
  Node* argument = nullptr;
};

// Logical operators are `binary` too.
struct Binary : NodeOf<Kind::binary, Kind::assignment, Kind::default_value> {
  Token op = Token::end;
  Node* left = nullptr;
  Node* right = nullptr;
};

struct Conditional : NodeOf<Kind::conditional, Kind::if_statement> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;
};

// `meta_property` is `new.target` or `import.meta`.
struct Member : NodeOf<Kind::member, Kind::meta_property> {
  bool computed = false;
  bool in_optional_chain = false;  // At or after a `?.`.
  Node* object = nullptr;
  Node* property = nullptr;
};

struct Call : NodeOf<Kind::call, Kind::new_expression, Kind::import_call> {
  bool in_optional_chain = false;
  Span type_arguments;     // With the angle brackets; empty if there are none.
  Node* callee = nullptr;  // Null in `import()`.
  Nodes arguments;
};

// `x as T`, `x satisfies T`, `<T>x`, `x!` or `x<T>`.
struct TypeCast : NodeOf<Kind::type_cast> {
  bool instantiation = false;
  Span type;
  Node* expression = nullptr;
};

struct Function : NodeOf<Kind::function, Kind::function_declaration, Kind::arrow, Kind::method> {
  bool is_async = false;
  bool is_generator = false;
  Identifier* name = nullptr;
  Nodes parameters;
  Node* body = nullptr;  // A block, an arrow's expression, or null in a TypeScript signature.
};

struct Class : NodeOf<Kind::class_expression, Kind::class_declaration> {
  Identifier* name = nullptr;
  Node* base = nullptr;
  Nodes members;
  Nodes decorators;
};

struct JsxElement : NodeOf<Kind::jsx_element> {
  std::string_view tag;  // Empty for a fragment.
  Nodes attributes;      // Properties with string keys, and spreads.
  Nodes children;        // Elements and expressions; text is dropped.
};

struct Block : NodeOf<Kind::program, Kind::block, Kind::static_block> {
  Nodes statements;
};

enum class VariableKind : std::uint8_t { var, let, constant };

struct Declarator : NodeOf<Kind::declarator> {
  Node* target = nullptr;
  Node* value = nullptr;
};

struct Variables : NodeOf<Kind::variables> {
  VariableKind keyword = VariableKind::var;
  bool ambient = false;  // After `declare`.
  List<Declarator*> declarators;
};

// An interface, alias, enum, namespace or other declaration that only TypeScript has.
struct TypeDeclaration : NodeOf<Kind::type_declaration> {
  std::string_view name;
};

// `for`, `while` and `do`.
struct Loop : NodeOf<Kind::loop> {
  Node* init = nullptr;
  Node* test = nullptr;
  Node* update = nullptr;
  Node* body = nullptr;
};

// `for...in` and `for...of`.
struct ForEach : NodeOf<Kind::for_each> {
  Node* target = nullptr;
  Node* source = nullptr;
  Node* body = nullptr;
};

// A body under a head: the object of `with`, the parameter of `catch` (or null), a label.
struct Clause : NodeOf<Kind::with, Kind::catch_clause, Kind::labeled> {
  Node* head = nullptr;
  Node* body = nullptr;
};

// A switch with its cases, or a case with its statements. The test of `default` is null.
struct Switch : NodeOf<Kind::switch_statement, Kind::switch_case> {
  Node* test = nullptr;
  Nodes body;
};

struct Try : NodeOf<Kind::try_statement> {
  Node* block = nullptr;
  Node* handler = nullptr;
  Node* finalizer = nullptr;
};

// `name as alias`. A default import is named `default`, a namespace `*`; in `export * from` the alias is empty.
struct Specifier {
  Span span;
  std::string_view name;
  std::string_view alias;
};

// Specifiers that only name a type are left out.
struct ModuleDeclaration : NodeOf<Kind::import_declaration, Kind::export_declaration> {
  List<Specifier> specifiers;
  Literal* source = nullptr;
  Node* declaration = nullptr;
};

}  // namespace vtc::js
