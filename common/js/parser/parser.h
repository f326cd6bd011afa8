#pragma once

#include <utility>

#include "common/base/limits.h"
#include "common/js/lexer/lexer.h"
#include "common/js/parse.h"
#include "common/js/parser/context.h"

namespace vtc::js {

// A recursive-descent parser, with a source file for each area of the grammar. `parse_` functions return a node even
// after a failure; `skip_` functions check TypeScript syntax and build nothing.
class Parser : Lexer {
 public:
  Parser(const Source& source, Goal goal, Dialect dialect, Arena& arena);

  ParseResult run();

 private:
  // Where a statement stands, which decides the declarations it may be.
  enum class Place : std::uint8_t { module, block, if_branch, labeled, body };
  enum class Parameters : std::uint8_t { function, arrow, constructor };

  // Counts one level of recursion against the limit.
  class Nested {
   public:
    explicit Nested(Parser& parser) : depth_(parser.depth_, parser.depth_ + 1) {
      if (parser.depth_ > static_cast<int>(limits::expression_nesting)) parser.refuse(limits::expression_too_deep);
    }

   private:
    Restore<int> depth_;
  };

  struct Checkpoint {
    State lexer;
    Arena::Mark memory;
    Nodes private_uses;
    Failure pattern_only;
  };

  // parser.cpp
  Node* parse_root();
  bool eat(Token kind) {
    if (!at(kind)) return false;
    advance();
    return true;
  }
  void expect(Token kind) {
    if (!eat(kind)) fail_expecting(spelling(kind));
  }
  static bool is_word(const Lexeme& lexeme, std::string_view word) {
    return lexeme.kind == Token::name && lexeme.text == word && !lexeme.escaped;
  }
  bool at_word(std::string_view word) const { return is_word(token(), word); }
  bool eat_word(std::string_view word) { return at_word(word) && eat(Token::name); }
  void expect_word(std::string_view word);
  void fail_expecting(std::string_view text);
  // True, having taken it, at the token that closes a list. Also true after a failure.
  bool closes(Token close);
  // Takes the comma after an item, unless `close` follows.
  void separate(Token close) {
    if (!at(close) && !eat(Token::comma)) fail_expecting(spelling(close));
  }
  bool at_statement_end() const;
  void end_statement();
  bool at_expression_start() const;

  template <class T>
  T* open(Kind kind, std::uint32_t begin) {
    T* const node = arena().make<T>();
    node->kind = kind;
    node->span = {begin, begin};
    return node;
  }
  template <class T>
  T* open(Kind kind) {
    return open<T>(kind, token_begin());
  }
  // Opens a node at its first token, and takes that token.
  template <class T>
  T* open_and_advance(Kind kind) {
    T* const node = open<T>(kind);
    advance();
    return node;
  }
  template <class T>
  T* close(T* node) {
    node->span.end = previous_end();
    return node;
  }

  // speculation.cpp. Runs `parse`, and takes back all it did unless it returns true with no failure.
  template <class Parse>
  bool attempt(Parse parse) {
    if (failed() || is_dead_end(token().begin)) return false;
    const Checkpoint before = checkpoint();
    if (parse() && !failed()) return true;
    back_up(before);
    mark_dead_end(before.lexer.token.begin);
    return false;
  }
  // Runs `parse`, and takes back all it did.
  template <class Parse>
  void look_ahead(Parse parse) {
    if (failed()) return;
    const Checkpoint before = checkpoint();
    parse();
    back_up(before);
  }
  Checkpoint checkpoint();
  void back_up(const Checkpoint& checkpoint);
  bool is_dead_end(const char* position) const;
  void mark_dead_end(const char* position);

  // operators.cpp
  Node* parse_expression();
  Node* parse_parenthesized();
  Node* parse_sequence(Node* first, std::uint32_t begin, Node* (Parser::*parse_item)() = &Parser::parse_assignment);
  Node* parse_assignment();
  Node* parse_list_item();
  Node* parse_typed_default(Node* item, std::uint32_t begin);
  Node* parse_enclosed_assignment(Stops stops = {});
  Node* parse_assignment_or_pattern();
  Node* parse_assignment_link(Node**& next);
  Node* parse_yield();
  Node* parse_binary(int above);
  Node* parse_cast(Node* expression, std::uint32_t begin);
  Node* parse_power();
  Node* parse_unary();
  Node* parse_unary_operand();
  void check_unary(const Unary& unary);

  // accesses.cpp
  Node* parse_accesses(Node* base, std::uint32_t begin, bool allows_call = true);
  Node* parse_member(Node* object, std::uint32_t begin, bool in_optional_chain);
  Node* parse_computed_member(Node* object, std::uint32_t begin, bool in_optional_chain);
  Node* parse_optional_access(Node* base, std::uint32_t begin);
  Node* parse_call(Node* callee, std::uint32_t begin, bool in_optional_chain, Span type_arguments = {});
  Node* parse_generic_access(Node* base, std::uint32_t begin, bool in_optional_chain, bool allows_call);
  Nodes parse_arguments();
  Node* parse_new();
  Node* parse_super();
  Node* parse_import_expression();
  Node* parse_meta_property(Identifier* keyword, std::string_view property, bool allowed);

  // primaries.cpp
  Node* parse_primary();
  Node* parse_enclosed(Token opening, Token closing);
  Identifier* parse_word();
  Identifier* parse_reference();
  Node* parse_private_name();
  Literal* parse_literal(Kind kind);
  Literal* parse_string();
  Node* parse_regex();
  Node* parse_template(Node* tag, std::uint32_t begin);
  void continue_template();
  Node* parse_spread(bool may_be_pattern);
  Node* parse_array();

  // objects.cpp
  Node* parse_object();
  Property* parse_property();
  bool parse_method_prefix(Property& property, Function& method);
  void parse_key(Property& property);
  Node* shorthand_value(Property& property, const Lexeme& key);
  void parse_method(Property& property, const Function& prefix, Parameters kind, bool allows_super_call);
  static bool starts_key(const Lexeme& lexeme);

  // patterns.cpp
  Node* parse_binding_target();
  Identifier* parse_binding_name();
  Node* parse_default(Node* target);
  Node* parse_binding_rest(Token closing);
  Node* parse_array_pattern();
  Node* parse_object_pattern();
  void convert_to_target(Node& node, bool in_pattern = false);
  void convert_items(Collection& collection);
  void check_simple_target(const Node& node, bool allows_call);
  void reject_pattern_only_syntax();

  // names.cpp
  void check_name(const Identifier& name);
  void check_assigned_name(const Identifier& name);
  void declare(const Identifier& name, Binding binding);
  void declare_pattern(const Node* pattern, Binding binding);
  void declare_parameters(const Function& function);
  void check_strict_signature(const Function& function);

  // functions.cpp
  bool at_async_function();
  Node* parse_function(Kind kind, bool needs_name = false);
  void parse_signature_and_body(Function& function, Parameters kind, bool needs_body);
  void parse_parameters(Function& function, Parameters kind);
  Node* parse_parameter(Parameters kind);
  void annotate_parameter(Node& target);
  void parse_function_body(Function& function);
  Node* try_arrow();
  Function* parse_arrow_head();
  Node* parse_arrow_body(Function& arrow);

  // classes.cpp
  Nodes parse_decorators();
  Node* parse_class(Kind kind, Nodes decorators = {}, bool needs_name = false);
  void parse_class_heritage(Class& node);
  void parse_class_body(Class& node);
  Node* parse_class_member(const Class& owner);
  bool at_type_modifier() const;
  bool parse_member_modifiers();
  Node* parse_static_block();
  void parse_field(Property& field);
  void check_constructors(const Class& node);
  void resolve_private_names(const Class& node, std::size_t first_use);

  // statements.cpp
  bool parse_directives(Block& block);
  void parse_statements(Block& block, Token close, Place place = Place::block);
  Node* parse_statement(Place place);
  Node* parse_labeled(Place place);
  Node* parse_block();
  Node* parse_block_in_scope();
  Node* parse_condition();
  Node* parse_if();
  Node* parse_switch();
  Node* parse_try();
  Node* parse_with();
  Node* parse_exit(Kind kind);
  Node* parse_jump();

  // loops.cpp
  Node* parse_while();
  Node* parse_do();
  Node* parse_for();
  Node* parse_for_start(bool is_await);
  Node* parse_for_each(Node* target, std::uint32_t begin);
  Node* parse_loop_body();

  // declarations.cpp
  Node* try_declaration(Place place);
  Node* try_any_declaration(Place place);
  bool at_abstract_class();
  bool at_lexical_variables(Place place);
  Variables* parse_variables();
  Node* parse_variable_statement();
  void check_initializers(const Variables& variables);

  // modules.cpp
  Node* parse_import();
  Node* parse_legacy_module_value(std::uint32_t begin);
  Node* parse_export(Nodes decorators);
  Node* parse_export_default(std::uint32_t begin, Nodes decorators);
  void parse_specifiers(ModuleDeclaration& declaration);
  std::string_view parse_module_name();
  Node* parse_module_source(ModuleDeclaration& declaration);

  // jsx.cpp
  Node* parse_jsx();
  Node* parse_jsx_element(std::uint32_t begin);
  std::string_view parse_jsx_name();
  Node* parse_jsx_attribute();
  void parse_jsx_children(JsxElement& element);

  // types.cpp
  void skip_type(bool allows_conditional = true);
  void skip_union_type(bool allows_conditional);
  void skip_type_operand(bool allows_conditional);
  void skip_primary_type();
  void skip_type_reference();
  void skip_tuple_type();
  void skip_template_type();
  void skip_import_type();
  bool at_function_type();
  void skip_return_type();
  bool skip_annotation();
  bool skip_return_annotation();
  void annotate(Node& target);

  // generics.cpp
  bool at_open_angle() const;
  void require_close_angle();
  void expect_close_angle();
  void skip_type_arguments(bool in_expression = false);
  void skip_type_parameters(bool after_key = false);

  // object_types.cpp
  void skip_object_type();
  bool at_bracketed_name_before(Token kind);
  void skip_mapped_member();
  void skip_type_member();
  void skip_index_signature();
  void skip_signature();

  // type_declarations.cpp
  Node* try_type_declaration();
  Node* try_ambient(const Lexeme& next);
  void skip_interface();
  void skip_alias();
  void skip_enum();
  void skip_namespace();

  Goal goal_;
  Dialect dialect_;
  bool follows_v8_;
  Context context_;
  int depth_;
  Failure pattern_only_;    // Such as `{ a = 1 }`: an error unless the literal turns out to be a pattern.
  Nodes private_uses_;      // Those that no class has declared so far.
  const char* last_arrow_;  // No arrow function starts after this.

  std::uint8_t* dead_ends_ = nullptr;  // A bit for each byte where an attempt has failed.
  std::size_t backtracked_ = 0;
  Failure abandoned_limit_;  // Met in an attempt. It explains a later failure better than that one does.
};

}  // namespace vtc::js
