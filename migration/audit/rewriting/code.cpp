#include "migration/audit/rewriting/code.h"

#include <algorithm>
#include "common/base/quote.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::audit {
namespace {

bool binds_tightly(const js::Node& node) {
  switch (node.kind) {
    case js::Kind::identifier:
    case js::Kind::this_expression:
    case js::Kind::boolean:
    case js::Kind::string:
    case js::Kind::template_literal:
    case js::Kind::array:
    case js::Kind::member:
    case js::Kind::call: return true;
    default: return false;
  }
}

std::string_view in_parentheses(const Context& context, Span span) {
  return context.arena().concat({"(", context.text(span), ")"});
}

}  // namespace

std::string_view as_operand(const Context& context, const js::Node& node) {
  return binds_tightly(node) ? context.text(node.span) : in_parentheses(context, node.span);
}

std::string_view as_operand(const Context& context, const Expression& expression) {
  const js::Node* const value = expression.value();
  return value != nullptr ? as_operand(context, *value) : in_parentheses(context, expression.span);
}

std::string_view as_argument(const Context& context, const js::Node& node) {
  return node.kind == js::Kind::sequence ? in_parentheses(context, node.span) : context.text(node.span);
}

std::string_view attribute_text(const Context& context, std::string_view name, std::string_view code, char quote) {
  if (quote == '\0' || contains(code, quote)) quote = contains(code, '"') && !contains(code, '\'') ? '\'' : '"';
  Buffer out(context.arena());
  out << name << '=' << quote;
  for (const char byte : code) {
    if (byte == quote) {
      out << "&quot;";
    } else {
      out << byte;
    }
  }
  return (out << quote).view();
}

FixDraft& rewrite_value(const Context& context, FixDraft& fix, const Attribute& attribute, std::string_view pattern,
                        std::string_view operand) {
  Buffer code(context.arena());
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern.substr(at, 2) == "{}") {
      code << operand;
      ++at;
    } else {
      code << (pattern[at] == '\'' && attribute.quote == '\'' ? '"' : pattern[at]);
    }
  }
  return fix.replace({attribute.name_span.end, attribute.span.end},
                     attribute_text(context, "", code.view(), attribute.quote));
}

FixDraft& surround_code(FixDraft& fix, const Attribute& attribute, std::string_view before, std::string_view after) {
  const std::string_view missing_quote = attribute.quote == '\0' ? "\"" : "";
  const Span code = attribute.expression->span;
  for (const std::string_view text : {missing_quote, before}) {
    if (!text.empty()) fix.insert(code.begin, text);
  }
  for (const std::string_view text : {after, missing_quote}) {
    if (!text.empty()) fix.insert(code.end, text);
  }
  return fix;
}

std::string_view string_in(const Context& context, const Attribute& attribute, std::string_view text) {
  return context.format(attribute.quote == '\'' ? R"("{}")" : "'{}'", {text});
}

std::string_view unused_name(const Context& context, Span span, std::string_view wanted, std::string_view other) {
  const List<const Expression*>& all = context.model().expressions;
  NameMap<bool> used;
  for (auto* each = std::partition_point(all.begin(), all.end(),
                                         [=](const Expression* code) { return code->span.begin < span.begin; });
       each != all.end() && (*each)->span.begin < span.end; ++each) {
    if ((*each)->syntax == nullptr) continue;
    for (const Reference& reference : (*each)->references) used.at(context.arena(), reference.name);
    // What the code declares itself is not among its references.
    for (js::Walk walk((*each)->syntax, context.arena()); const js::Node* node = walk.next();) {
      if (!js::is(walk.parent(), js::Kind::member)) used.at(context.arena(), js::name_of(node));
    }
  }
  std::string_view name = used.contains(wanted) ? other : wanted;
  for (std::size_t number = 2; used.contains(name); ++number)
    name = (Buffer(context.arena()) << other << number).view();
  return name;
}

std::string_view handler_as_call(const Context& context, const Attribute& listener) {
  const js::Node* const syntax = listener.value_syntax();
  if (syntax == nullptr || syntax->kind == js::Kind::program || js::is_function_value(syntax)) return {};
  if (!js::is_path(syntax)) return as_operand(context, *syntax);
  return context.format("{}($event)", {context.text(syntax->span)});
}

std::string_view literal_interpolation(const Context& context, std::string_view text) {
  const html::Delimiters& delimiters = context.model().delimiters;
  const std::string_view escaped = quoted(context.arena(), text);
  const bool takes_single_quotes =
      context.document().layout().quote == '\'' && escaped.size() == text.size() + 2 && !contains(text, '\'');
  return context.arena().concat(
      {delimiters.open, " ", takes_single_quotes ? context.format("'{}'", {text}) : escaped, " ", delimiters.close});
}

}  // namespace vtc::audit
