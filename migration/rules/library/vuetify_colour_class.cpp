#include <algorithm>

#include "common/js/walk.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_colour_class {

constexpr std::string_view suffix = "--text";

static bool starts_with_suffix(std::string_view text) {
  return text.starts_with(suffix) && (text.size() == suffix.size() || is_html_space(text[suffix.size()]));
}

static FixDraft& report(Span span, const UsedLibrary& library, Context& context) {
  return context.report(span, "a colour's class is now `text-NAME`, not `NAME--text`")
      .possible()
      .fix(library_fix(context, library).assuming("the value is the name of a colour, without a shade"));
}

// `${colour}--text`
static void check_literal(const js::TemplateLiteral& literal, const UsedLibrary& library, Context& context) {
  const std::string_view source = context.source();
  for (std::size_t index = 0; index < literal.expressions.size(); ++index) {
    const std::string_view before = literal.texts[index];
    const bool starts_word = before.empty() ? index == 0 : is_html_space(before.back());
    if (!starts_word || !starts_with_suffix(literal.texts[index + 1])) continue;
    const Span value = literal.expressions[index]->span;
    const std::size_t after = source.find('}', value.end) + 1;
    const Span place = make_span(after, after + suffix.size());
    if (context.text(place) != suffix) continue;
    report(place, library, context)
        .insert(static_cast<std::uint32_t>(source.rfind("${", value.begin - 1)), "text-")
        .remove(place);
  }
}

// `colour + '--text'`
static void check_sum(const js::Binary& sum, const UsedLibrary& library, Context& context) {
  const Span end = sum.right->span;
  if (!js::is(sum.right, js::Kind::string) || !starts_with_suffix(context.text({end.begin + 1, end.end - 1}))) return;
  const auto* const chain = js::is(sum.left, js::Kind::binary) ? js::as<js::Binary>(sum.left) : nullptr;
  const bool is_chained = chain != nullptr && !chain->parenthesized;
  if (is_chained &&
      !js::string_of(js::as<js::Binary>(chain->left) ? js::as<js::Binary>(chain->left)->right : chain->left)
           .value_or("")
           .ends_with(' '))
    return;
  const js::Node& colour = is_chained ? *chain->right : *sum.left;
  const std::string_view source = context.source();
  const auto begin =
      static_cast<std::uint32_t>(colour.parenthesized ? source.rfind('(', colour.span.begin - 1) : colour.span.begin);
  const std::string_view quote = source.substr(end.begin, 1);
  const bool is_whole = end.size() == suffix.size() + 2;
  const std::size_t plus = trim_end(source.substr(0, source.rfind('+', end.begin))).size();
  report(end, library, context)
      .insert(begin, context.format("{}text-{} + ", {quote, quote}))
      .remove(is_whole ? make_span(plus, end.end) : make_span(end.begin + 1, end.begin + 1 + suffix.size()));
}

static void check_tree(const js::Node* root, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library || library->is_switched) return;
  for (js::Walk walk(root, context.arena()); const js::Node* node = walk.next();) {
    const auto* const literal = js::as<js::TemplateLiteral>(node);
    const auto* const sum = js::as<js::Binary>(node);
    if (literal != nullptr && literal->tag == nullptr) check_literal(*literal, *library, context);
    if (sum != nullptr && sum->op == js::Token::plus) check_sum(*sum, *library, context);
  }
}

static bool is_listed(std::string_view list, std::string_view word, const UsedLibrary& library) {
  const List<std::string_view>* const words = library->words.find(list);
  return words != nullptr && std::find(words->begin(), words->end(), word) != words->end();
}

// `space` is the one between a colour and its shade.
static void report_shade(std::size_t space, std::string_view assumption, const UsedLibrary& library, Context& context) {
  const Span place = make_span(space, space + 1);
  context.report(place, "a colour and its shade are now one word, such as `red-darken-1`")
      .possible()
      .advice("Join them with a hyphen.")
      .fix(library_fix(context, library).assuming(assumption).replace(place, "-"));
}

// :color="`${colour} darken-1`"
static void check_attribute(const Attribute& attribute, Context& context) {
  const auto* const literal = js::as<js::TemplateLiteral>(attribute.value_syntax());
  if (literal == nullptr || !attribute.target().ends_with("color") || literal->expressions.size() != 1) return;
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  const std::string_view rest = literal->texts[1];
  if (library && literal->texts[0].empty() && rest.starts_with(' ') && is_listed("shade", rest.substr(1), *library))
    report_shade(literal->span.end - 1 - rest.size(), "the value is the name of a colour", *library, context);
}

// `iconColor: 'red darken-1'`
static void check_data(const Script& script, Context& context) {
  if (!context.mentions(" lighten-") && !context.mentions(" darken-") && !context.mentions(" accent-")) return;
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const auto* const property = js::as<js::Property>(node);
    if (property == nullptr || !js::is(property->value, js::Kind::string) || !contains(js::key_of(*property), "olor"))
      continue;
    const std::string_view text = context.text(inside_quotes(*property->value));
    const std::size_t space = text.find(' ');
    if (space != std::string_view::npos && is_listed("colour", text.substr(0, space), *library) &&
        is_listed("shade", text.substr(space + 1), *library))
      report_shade(property->value->span.begin + 1 + space,
                   "the text goes to a prop such as `color`, and not to `class`", *library, context);
  }
}

static void check_expression(const Expression& expression, Context& context) {
  if (contains(expression.code, suffix)) check_tree(expression.syntax, context);
}

static void check_script(const Script& script, Context& context) {
  check_data(script, context);
  if (!context.mentions(suffix)) return;
  check_tree(context.document().scripts().main(), context);
  check_tree(context.document().scripts().setup(), context);
}

extern constexpr Rule rule{
    .id = "vuetify-colour-class",
    .severity = Severity::warning,
    .summary = "Code puts a colour's class together in the way of Vuetify 2",
    .explanation =
        "The rule reads template literals and sums that end a word in `--text`. It also joins a colour and its shade "
        "in a bound `color`, and under keys such as `iconColor`.",
    .vue2 = "colours the text",
    .vue3 = "nothing styles the class",
    .advice = "Put `text-` before the colour's name.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><p :class="`${tone}--text`">Late</p></v-app></template>
<script>export default { data: () => ({ tone: 'red' }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><p :class="`text-${tone}`">Late</p></v-app></template>
<script>export default { data: () => ({ tone: 'red' }) }</script>)vue"},
    .on_attribute = check_attribute,
    .on_expression = check_expression,
    .on_script = check_script,
};

}  // namespace vtc::rules::vuetify_colour_class
