#include <algorithm>

#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_query_in_path {

enum class Query : std::uint8_t { none, possible, certain };

static Query query_of_text(std::string_view text) {
  return contains(text, '?') || contains(text, '#') ? Query::certain : Query::none;
}

// Looks through concatenations, alternatives and variables for a `?`, or for what usually holds a whole address.
static Query query_in(const js::Node* path, const Context& context) {
  constexpr std::size_t most_parts = 32;
  Arena& arena = context.arena();
  Query found = Query::none;
  List<Value> parts(arena, {context.script().at(path)});
  for (std::size_t index = 0; index < parts.size() && index < most_parts; ++index) {
    const Value written = parts[index];
    const Value part = context.evaluator().locate(written);
    for (const std::string_view name : {js::name_of(written.node), js::member_name(written.node),
                                        js::member_name(context.evaluator().trace(written).node)}) {
      if (name == "fullPath" || name == "redirect" || name == "redirectUrl" || name == "returnUrl")
        found = Query::possible;
    }
    if (query_of_text(js::string_of(part.node).value_or("")) == Query::certain) return Query::certain;
    if (const auto* literal = js::as<js::TemplateLiteral>(part.node)) {
      for (const std::string_view text : literal->texts) {
        if (query_of_text(text) == Query::certain) return Query::certain;
      }
      for (const js::Node* inner : literal->expressions) parts.push_back(arena, part.at(inner));
    } else if (const auto* pair = js::as<js::Binary>(part.node)) {
      parts.append(arena, {arena, {part.at(pair->left), part.at(pair->right)}});
    } else if (const auto* choice = js::as<js::Conditional>(part.node)) {
      parts.append(arena, {arena, {part.at(choice->consequent), part.at(choice->alternate)}});
    }
  }
  return found;
}

// `path`, `query` and `hash` for a literal that needs no decoding; empty for any other.
static std::string_view taken_apart(const js::Node& object, const js::Node& literal, const Context& context) {
  const std::string_view written = context.text(literal.span);
  std::string_view address = js::string_of(&literal).value_or("");
  if (written.size() != address.size() + 2 || contains(address, '%') || contains(address, '+')) return {};
  const auto string = [&](std::string_view text) {
    return context.arena().concat({written.substr(0, 1), text, written.substr(0, 1)});
  };
  const std::string_view hash = address.substr(std::min(address.find('#'), address.size()));
  address.remove_suffix(hash.size());
  std::string_view query = address.substr(std::min(address.find('?'), address.size()));
  address.remove_suffix(query.size());
  if (!query.empty() && js::find_property(&object, "query") != nullptr) return {};
  if (!hash.empty() && js::find_property(&object, "hash") != nullptr) return {};

  Buffer code(context.arena());
  code << string(address);
  NameMap<bool> keys;
  while (!query.empty()) {
    const std::string_view pair = query.substr(1, query.find('&', 1) - 1);
    query.remove_prefix(pair.size() + 1);
    const std::string_view key = pair.substr(0, pair.find('='));
    const bool is_name = !key.empty() && !is_digit(key[0]) && std::all_of(key.begin(), key.end(), is_word);
    if (!is_name || key == pair || keys.contains(key)) return {};
    code << (keys.empty() ? ", query: { " : ", ") << key << ": " << string(pair.substr(key.size() + 1));
    keys.at(context.arena(), key);
  }
  if (!keys.empty()) code << " }";
  if (!hash.empty()) code << ", hash: " << string(hash);
  return code.view();
}

static void check(const Destination& destination, Context& context) {
  const js::Node& object = *destination.object;
  const js::Property* const path = js::find_property(&object, "path");
  if (path == nullptr || js::find_property(&object, "name") != nullptr) return;
  const Query query = query_in(path->value, context);
  const bool is_alone = js::items_of(&object).size() == 1;
  if (query == Query::none ||
      (query == Query::possible && (context.is_on_vue3() || js::find_property(&object, "query") != nullptr)))
    return;
  Draft& draft = context
                     .report(path->span, query == Query::certain ? "the query or hash in this `path` is dropped"
                                                                 : "a query or hash in this `path` would be dropped")
                     .certain_if(query == Query::certain);
  const std::optional<std::string_view> address = js::string_of(path->value);
  const bool is_whole_link = destination.link != nullptr && destination.link->value_syntax() == &object;
  if (is_alone && is_whole_link && address && address->find_first_of("\"&\n") == std::string_view::npos) {
    draft.fix("Write the address itself").replace(destination.link->span, context.format("to=\"{}\"", {*address}));
  } else if (is_alone && !destination.is_data) {
    const bool is_operand = js::is(context.script().scopes().parent(&object), js::Kind::binary) &&
                            js::as<js::Literal>(path->value) == nullptr;
    draft.fix("Pass the address itself")
        .replace(object.span, context.format(is_operand ? "({})" : "{}", {context.text(path->value->span)}));
  } else if (const std::string_view parts = taken_apart(object, *path->value, context); !parts.empty()) {
    draft.fix("Give them their own properties").replace(path->value->span, parts);
  }
}

extern constexpr Rule rule{
    .id = "router-query-in-path",
    .severity = Severity::warning,
    .summary = "A query or hash inside `path` is dropped",
    .explanation =
        "Vue Router 4 takes an address apart only where it is given as a string, not as the `path` of an object.",
    .vue2 = "keeps the query",
    .vue3 = "goes to the path alone",
    .advice = "Pass the address as a string, or give the object a `query` and a `hash`.",
    .example = {R"(<main><router-link :to="{ path: '/a?sort=name' }">Seeds</router-link></main>)",
                R"(<main><router-link to="/a?sort=name">Seeds</router-link></main>)"},
    .on_expression = check_destinations<check, Expression>,
    .on_script = check_destinations<check, Script>,
};

}  // namespace vtc::rules::router_query_in_path
