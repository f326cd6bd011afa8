#include "compilers/v3/parser/expression_reader.h"

#include "common/base/text.h"
#include "common/html/loop_syntax.h"
#include "common/js/common_expression.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/parser/parse_diagnostics.h"

namespace vtc::v3 {

Expression* ExpressionReader::read(std::string_view code, Span span, std::optional<js::Goal> goal) const {
  auto* const expression = make_node<Expression>(*arena_, span);
  expression->content = code;
  if (!parses_code_ || !goal) return expression;
  expression->is_lone_name = is_simple_identifier(code);
  if (expression->is_lone_name || trim_start(code).empty()) return expression;
  if (goal == js::Goal::parenthesized) expression->common = js::read_common_expression(code, *arena_);
  if (expression->common != nullptr) return expression;

  const js::ParseResult result = js::parse(code, *goal, js::template_dialect, *arena_);
  expression->syntax = result.root;
  expression->has_syntax_error = result.root == nullptr;
  if (result.limit != nullptr) {
    diagnostics_->refuse(*result.limit, span);
  } else if (expression->has_syntax_error) {
    diagnostics_->error(invalid_expression, {span.begin, span.begin}, {result.error});
  }
  return expression;
}

Expression* ExpressionReader::read_static(std::string_view text, Span span) const {
  auto* const expression = make_node<Expression>(*arena_, span);
  expression->content = text;
  expression->is_static = true;
  expression->constant_type = ConstantType::stringifiable;
  return expression;
}

// Vue places each part where its text first occurs after the part before, which may be earlier than the part itself.
LoopParts* ExpressionReader::read_loop(const Expression& v_for) const {
  const std::string_view code = v_for.content;
  const std::optional<html::LoopSyntax> syntax = html::split_loop(code);
  if (!syntax || syntax->source.empty()) return nullptr;

  auto* const parts = arena_->make<LoopParts>();
  const std::size_t source_offset = code.find(syntax->source, syntax->left.size());
  parts->source = read_loop_part(v_for, trim_end(syntax->source), source_offset, js::Goal::parenthesized);

  const std::string_view value = trim(syntax->value);
  const std::size_t value_offset = span_of(trim_start(syntax->value), code).begin;
  std::size_t searched = value_offset + value.size();
  const auto read_variable = [&](std::optional<std::string_view> written) -> Expression* {
    const std::string_view name = trim(written.value_or(""));
    if (name.empty()) return nullptr;
    const std::size_t offset = code.find(name, searched);
    searched = offset + name.size();
    return read_loop_part(v_for, name, offset, js::Goal::arrow_parameters);
  };
  parts->key = read_variable(syntax->key);
  parts->index = read_variable(syntax->index);
  if (!value.empty()) parts->value = read_loop_part(v_for, value, value_offset, js::Goal::arrow_parameters);
  return parts;
}

// Vue counts `offset` in the decoded value, then applies it to the source.
Expression* ExpressionReader::read_loop_part(const Expression& v_for, std::string_view part, std::size_t offset,
                                             js::Goal goal) const {
  const std::size_t begin = skip_utf16_units(source_, v_for.span.begin, utf16_length(v_for.content.substr(0, offset)));
  return read(part, make_span(begin, skip_utf16_units(source_, begin, utf16_length(part))), goal);
}

}  // namespace vtc::v3
