#include "analysis/project/filters.h"

#include <algorithm>
#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

// A template cannot reach a method that is named like a keyword, a global or one of Vue's own members.
bool suits_template(std::string_view name, Arena& arena) {
  static constexpr NameTable globals{{"Array",      "Boolean",
                                      "Date",       "Error",
                                      "Intl",       "JSON",
                                      "Map",        "Math",
                                      "Number",     "Object",
                                      "Set",        "String",
                                      "Symbol",     "console",
                                      "decodeURI",  "decodeURIComponent",
                                      "encodeURI",  "encodeURIComponent",
                                      "isFinite",   "isNaN",
                                      "parseFloat", "parseInt",
                                      "require"}};
  return is_letter(name.front()) && !globals.contains(name) &&
         js::is(js::parse(name, js::Goal::expression, {.module = true}, arena).root, js::Kind::identifier);
}

}  // namespace

std::string_view method_name_for_filter(std::string_view camel_name, std::size_t taken, Arena& arena) {
  if (taken == 0) return camel_name;
  Buffer name(arena);
  name << camel_name.substr(std::min(camel_name.find_first_not_of("_$"), camel_name.size())) << "Filter";
  if (taken > 1) name << taken;
  return name.view();
}

FilterUses read_filter_uses(const source::Document& document, const source::Template& model, const Component& component,
                            Store& store, Arena& scratch) {
  constexpr std::size_t most_filters = 512;
  constexpr std::uint8_t most_tries = 100;
  FilterUses uses;
  NameMap<std::uint8_t> filters;
  for (const source::Expression* expression : model.expressions) {
    for (const source::Filter& filter : expression->filters) {
      filters.at(scratch, camelize(scratch, filter.name));
      if (expression->filters.size() > 1 && component.find(&Component::own_filters, filter.name) == nullptr)
        uses.chained.push_back(store.arena(), store.keep(filter.name));
    }
  }
  uses.exist = !filters.empty();
  const auto add_own = [&](const Component& holder) {
    for (const auto* each = holder.own_filters.begin();
         each != holder.own_filters.end() && filters.size() < most_filters; ++each)
      filters.at(scratch, camelize(scratch, each->name));
  };
  add_own(component);
  for (const Base& base : component.bases) add_own(*base.summary);
  if (filters.empty()) return uses;

  NameMap<bool> names;
  for (const source::Expression* expression : model.expressions) {
    for (const source::Reference& reference : expression->references) names.at(scratch, reference.name);
  }
  const List<const js::Node*>& nodes = document.scripts().scopes().nodes();
  const auto* const options = std::partition_point(
      nodes.begin(), nodes.end(), [&](const js::Node* node) { return node->span.begin < component.definition.begin; });
  for (const js::Node* node : document.scripts().scopes().nodes_in(options != nodes.end() ? *options : nullptr)) {
    if (js::is(js::owner_of(node), js::Kind::this_expression)) names.at(scratch, js::member_name(node));
  }
  NameMap<std::uint8_t> taken_names;
  for (const auto& filter : filters) {
    const auto is_free = [&](std::size_t taken) {
      const std::string_view name = method_name_for_filter(filter.name, taken, scratch);
      return !names.contains(name) && component.member(name) == nullptr &&
             (taken == 0 ? suits_template(name, scratch) : !filters.contains(name));
    };
    std::uint8_t taken = 0;
    while (!filter.name.empty() && taken < most_tries && !is_free(taken)) ++taken;
    if (taken > 0) taken_names.at(scratch, filter.name) = taken;
  }
  uses.taken_names = store.keep(taken_names);
  return uses;
}

}  // namespace vtc::project
