#include "analysis/source/template/code_reader.h"

#include <algorithm>

#include "analysis/source/template/references.h"
#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/html/loop_syntax.h"
#include "common/js/walk.h"
#include "compilers/v2/syntax/filters.h"

namespace vtc::source {
namespace {

constexpr std::size_t longest_entity = 33;

}  // namespace

void CodeReader::read(Element& element) {
  if (element.in_v_pre) return;
  // The names that these declare have to be known first.
  for (Attribute& attribute : element.attributes) {
    if (&attribute == element.loop) {
      read_loop(attribute);
    } else if (&attribute == element.slot_scope || attribute.directive == Directive::slot) {
      attribute.parameters = read_code(attribute.value_span, ExpressionRole::parameters, &element, &attribute);
    }
  }
  for (Attribute& attribute : element.attributes) {
    if (!attribute.is_static() && attribute.directive != Directive::v_for) read_attribute(attribute);
  }
}

void CodeReader::read(Text& text) {
  if (text.parent != nullptr && text.parent->in_v_pre) return;
  const std::string_view open = model_->delimiters.open;
  const std::string_view close = model_->delimiters.close;
  const std::size_t origin = text.span.begin;
  for (std::size_t begin = text.content.find(open); begin != std::string_view::npos;) {
    const std::size_t inner = begin + open.size();
    const std::size_t end = text.content.find(close, inner);
    if (end == std::string_view::npos) return;
    const Span code = make_span(origin + inner, origin + end);
    text.interpolations.push_back(*arena_, {make_span(origin + begin, origin + end + close.size()),
                                            read_code(code, ExpressionRole::interpolation, text.parent, nullptr)});
    begin = text.content.find(open, end + close.size());
  }
}

void CodeReader::read_attribute(Attribute& attribute) {
  if (attribute.argument.size() > 2 && attribute.argument.front() == '[' && attribute.argument.back() == ']') {
    const Span code{attribute.argument_span.begin + 1, attribute.argument_span.end - 1};
    attribute.dynamic_argument = read_code(code, ExpressionRole::argument, attribute.element, &attribute);
  }
  if (attribute.directive == Directive::slot) return;
  ExpressionRole role = ExpressionRole::directive;
  if (!attribute.argument.empty() && attribute.directive == Directive::bind) role = ExpressionRole::binding;
  if (!attribute.argument.empty() && attribute.directive == Directive::on) role = ExpressionRole::handler;
  attribute.expression = read_code(attribute.value_span, role, attribute.element, &attribute);
}

void CodeReader::read_loop(Attribute& attribute) {
  const auto loop = html::split_loop(attribute.value);
  if (!loop) return;
  const Span source = span_of(loop->source, model_->source);
  attribute.parameters =
      read_code(span_of(loop->variables, model_->source), ExpressionRole::parameters, attribute.element, &attribute);
  attribute.expression = read_code(source, ExpressionRole::directive, attribute.element, &attribute);
}

const Expression* CodeReader::read_code(Span span, ExpressionRole role, const Element* element, Attribute* attribute) {
  const std::string_view written = trim(span.in(model_->source));
  if (written.empty()) return nullptr;
  const bool in_text = attribute == nullptr;
  Expression& expression = *arena_->make<Expression>();
  expression.role = role;
  expression.span = expression.input = span_of(written, model_->source);
  expression.code = decode(written, in_text);
  expression.element = element;
  expression.attribute = attribute;
  if (role == ExpressionRole::interpolation || role == ExpressionRole::binding) split_filters(expression);

  const js::Goal goal = role == ExpressionRole::parameters ? js::Goal::arrow_parameters : js::Goal::expression;
  expression.syntax = parse(expression.input, goal, in_text);
  if (expression.syntax == nullptr && role == ExpressionRole::handler) {
    expression.syntax = parse(expression.input, js::Goal::program, in_text);
  }
  if (const auto* function = js::as<js::Function>(expression.syntax); role == ExpressionRole::parameters && function) {
    List<const js::Identifier*> names;
    for (const js::Node* parameter : function->parameters) js::append_bindings(parameter, names, *arena_);
    for (const js::Identifier* name : names) attribute->declared_names.at(*arena_, name->name) = true;
  }

  add_references(expression, expression.syntax, *arena_);
  for (const Filter& filter : expression.filters) {
    if (filter.arguments.empty()) continue;
    add_references(expression, parse(filter.arguments, js::Goal::expression, in_text), *arena_);
  }
  model_->expressions.push_back(*arena_, &expression);
  return &expression;
}

void CodeReader::split_filters(Expression& expression) {
  const std::string_view written = expression.span.in(model_->source);
  if (!contains(written, '|')) return;
  const List<std::string_view> pieces = v2::split_filters(*arena_, written);
  if (pieces.size() < 2 || std::any_of(pieces.begin(), pieces.end(), [](auto piece) { return piece.empty(); })) return;
  expression.input = span_of(pieces.front(), model_->source);
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    const std::string_view piece = pieces[index];
    const std::size_t open = piece.find('(');
    Filter filter{span_of(piece, model_->source), trim(piece.substr(0, open))};
    if (open != std::string_view::npos && piece.ends_with(')')) {
      filter.arguments = span_of(trim(piece.substr(open + 1, piece.size() - open - 2)), model_->source);
    }
    expression.filters.push_back(*arena_, filter);
  }
}

std::string_view CodeReader::decode(std::string_view written, bool in_text) const {
  return in_text ? html::decode_text(*arena_, written) : html::decode_vue2_attribute(*arena_, written, false);
}

const js::Node* CodeReader::parse(Span span, js::Goal goal, bool in_text) {
  const std::string_view written = span.in(model_->source);
  std::string_view code = written;
  // Decoding shortens the code. These are the file's offsets of its bytes, to point the tree back at the file.
  List<std::uint32_t> origins;
  if (decode(written, in_text).size() != written.size()) {
    Buffer decoded(*arena_, written.size());
    for (std::size_t at = 0; at < written.size();) {
      const std::string_view ahead = written.substr(at, longest_entity);
      const std::size_t stop = ahead.front() == '&' ? ahead.find_first_of("&;", 1) : std::string_view::npos;
      const std::string_view unit =
          ahead.substr(0, stop != std::string_view::npos && ahead[stop] == ';' ? stop + 1 : 1);
      const std::string_view meaning = decode(unit, in_text);
      for (std::size_t index = 0; index < meaning.size(); ++index) {
        origins.push_back(*arena_, static_cast<std::uint32_t>(span.begin + at + (meaning == unit ? index : 0)));
      }
      decoded << meaning;
      at += unit.size();
    }
    origins.push_back(*arena_, span.end);
    code = decoded.view();
  }

  const js::ParseResult result = js::parse(code, goal, js::template_dialect, *arena_, span.begin);
  if (result.limit != nullptr) diagnostics_->refuse(*result.limit, span);
  if (origins.empty() || result.root == nullptr) return result.root;

  const auto origin_of = [&](std::uint32_t offset) {
    return origins[std::clamp<std::size_t>(offset, span.begin, span.begin + code.size()) - span.begin];
  };
  for (js::Walk walk(result.root, *arena_); const js::Node* node = walk.next();) {
    const_cast<js::Node*>(node)->span = {origin_of(node->span.begin), origin_of(node->span.end)};
  }
  return result.root;
}

}  // namespace vtc::source
