#include "migration/audit/rewriting/filter_definitions.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/base/text.h"
#include "migration/audit/rewriting/filter_calls.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

// The comments between two pieces of code, as lines to go before the second.
std::string_view comments_in(Span gap, const ScriptEditor& editor, const Context& context) {
  const std::string_view text = trim_end(context.text(gap));
  const std::size_t first = text.find('/');
  if (first == std::string_view::npos) return {};
  return context.arena().concat({editor.pattern_of(context.span_of(text.substr(first))), "\n"});
}

// What takes the place of an entry's key; empty if it stays.
std::string_view new_filter_key(const js::Node& item, const Context& context) {
  const auto* const entry = js::as<js::Property>(&item);
  if (entry == nullptr) return {};
  const std::string_view name = method_for_filter(js::key_of(*entry), context);
  if (name == js::key_of(*entry)) return {};
  return entry->shorthand ? context.format("{}: {}", {name, js::key_of(*entry)}) : name;
}

List<std::string_view> as_methods(const js::Node& filters, const ScriptEditor& editor, const Context& context) {
  Arena& arena = context.arena();
  if (filters.kind != js::Kind::object) return {arena, {arena.concat({"...", editor.pattern_of(filters.span)})}};
  List<std::string_view> methods;
  const js::Nodes items = js::items_of(&filters);
  std::uint32_t previous_end = filters.span.begin;
  for (const js::Node* item : items) {
    const std::string_view before =
        comments_in({std::exchange(previous_end, item->span.end), item->span.begin}, editor, context);
    const std::string_view after =
        item == items.back() ? comments_in({item->span.end, filters.span.end - 1}, editor, context) : "";
    std::string_view code = editor.pattern_of(item->span);
    if (const std::string_view key = new_filter_key(*item, context); !key.empty()) {
      const Span old = js::as<js::Property>(item)->key->span;
      code = arena.concat({code.substr(0, old.begin - item->span.begin), key, code.substr(old.end - item->span.begin)});
    }
    methods.push_back(arena, arena.concat({before, after, code}));
  }
  return methods;
}

// Whether `methods` belongs where the option is.
bool precedes_only_rendering(const js::Property& option, const js::Node& options) {
  const js::Nodes all = js::items_of(&options);
  return std::all_of(std::find(all.begin(), all.end(), &option) + 1, all.end(), [](const js::Node* later) {
    const auto* const property = js::as<js::Property>(later);
    return property != nullptr && (js::key_of(*property) == "render" || js::key_of(*property) == "template");
  });
}

// The statement of a loop that does nothing but register each entry of `source` as it is.
const js::Node* plain_loop_around(const js::Call& call, const Context& context, const js::Node*& source) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const key = call.arguments[0];
  const auto* const entry = js::as<js::Member>(call.arguments[1]);
  if (entry == nullptr || !entry->computed || js::name_of(key).empty() ||
      js::name_of(entry->property) != js::name_of(key))
    return nullptr;
  const js::Node* outer = scopes.parent(&call);
  if (outer->kind == js::Kind::expression_statement) outer = scopes.parent(outer);
  if (outer->kind == js::Kind::block && js::as<js::Block>(outer)->statements.size() == 1) outer = scopes.parent(outer);
  source = entry->object;
  const std::string_view name = context.text(source->span);
  const std::string_view keys = context.format("Object.keys({})", {name});
  if (const auto* const loop = js::as<js::ForEach>(outer))
    return context.text(loop->source->span) == keys || context.text(loop->source->span) == name ? loop : nullptr;
  const auto* const each = js::as<js::Function>(outer) != nullptr ? js::as<js::Call>(scopes.parent(outer)) : nullptr;
  if (each == nullptr || js::member_name(each->callee) != "forEach" ||
      context.text(js::owner_of(each->callee)->span) != keys)
    return nullptr;
  return js::is(scopes.parent(each), js::Kind::expression_statement) ? scopes.parent(each) : nullptr;
}

std::string_view shared_entry(const js::Call& call, const ScriptEditor& editor, const Context& context) {
  const std::string_view name = js::string_of(call.arguments[0]).value_or("");
  const std::string_view written = context.text(call.arguments[0]->span);
  const bool is_word_only = !name.empty() && !is_digit(name.front()) && std::all_of(name.begin(), name.end(), is_word);
  if (is_word_only && js::name_of(call.arguments[1]) == name) return name;
  const std::string_view key = is_word_only ? name : name.empty() ? context.format("[{}]", {written}) : written;
  return context.format("{}: {}", {key, editor.pattern_of(call.arguments[1]->span)});
}

}  // namespace

bool move_filters_to_methods(const js::Property& option, const Context& context, FixDraft& fix) {
  const js::Node* const options = context.script().scopes().parent(&option);
  const js::Node* const filters = js::without_casts(option.value);
  const project::Entries entries = context.evaluator().entries(context.script().at(filters));
  for (const project::Entry& entry : entries.items) {
    if (js::find_property(filters, entry.name) == nullptr && method_for_filter(entry.name, context) != entry.name)
      return false;
  }
  if (!js::is(options, js::Kind::object) || entries.items.empty()) return false;

  ScriptEditor editor(context, fix);
  const js::Nodes siblings = js::items_of(options);
  const bool has_spread = std::any_of(siblings.begin(), siblings.end(),
                                      [](const js::Node* item) { return item->kind == js::Kind::spread; });
  if (js::find_property(options, "methods") != nullptr || has_spread || !precedes_only_rendering(option, *options)) {
    if ((has_spread && &option == siblings.back()) ||
        !editor.add_to_option(*options, "methods", as_methods(*filters, editor, context)))
      return false;
    editor.remove_item(option);
    return true;
  }
  fix.replace(option.key->span, option.shorthand ? "methods: filters" : "methods");
  for (const js::Node* item : js::items_of(filters)) {
    if (const std::string_view key = new_filter_key(*item, context); !key.empty())
      fix.replace(js::as<js::Property>(item)->key->span, key);
  }
  return true;
}

std::string_view shared_filters_of(const js::Call& call, const Context& context) {
  const std::string_view owner = context.text(js::owner_of(call.callee)->span);
  return context.format(owner == "app" ? "{}.config.globalProperties.$filters" : "{}.prototype.$filters", {owner});
}

void assign_shared_filters(const List<const js::Call*>& calls, const Context& context, FixDraft& fix) {
  Arena& arena = context.arena();
  const js::Scopes& scopes = context.script().scopes();
  const project::FilterRegistrations& all = context.app().globals().filter_registrations;
  ScriptEditor editor(context, fix);
  const std::string_view target = shared_filters_of(*calls.front(), context);

  const js::Node* source = nullptr;
  const js::Node* const loop = calls.size() == 1 ? plain_loop_around(*calls.front(), context, source) : nullptr;
  const bool has_fixed_names =
      std::all_of(calls.begin(), calls.end(), [](const js::Call* call) { return js::string_of(call->arguments[0]); });
  List<std::string_view> items;
  if (all.calls > calls.size() || all.assigns_shared || (loop == nullptr && !has_fixed_names))
    items.push_back(arena, arena.concat({"...", target}));
  if (loop != nullptr) {
    items.push_back(arena, arena.concat({"...", context.text(source->span)}));
    editor.replace(
        loop->span,
        context.format("{} = {}{}", {target, items.size() == 1 ? editor.braces(items.front()) : editor.block(items),
                                     editor.semicolon()}));
    return;
  }

  std::uint32_t previous_end = calls.front()->span.begin;
  for (const js::Call* call : calls) {
    const std::string_view comments =
        comments_in({std::exchange(previous_end, call->span.end), call->span.begin}, editor, context);
    items.push_back(arena, arena.concat({comments, shared_entry(*call, editor, context)}));
  }
  const std::string_view code = context.format("{} = {}", {target, editor.block(items)});
  const bool is_statement = js::is(scopes.parent(calls.front()), js::Kind::expression_statement);
  editor.replace({calls.front()->span.begin, calls.back()->span.end},
                 is_statement ? code : context.format("({})", {code}));
}

}  // namespace vtc::audit
