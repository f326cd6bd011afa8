#include "analysis/project/script/global_reader.h"

#include "analysis/project/asset_key.h"
#include "analysis/project/script/assets.h"
#include "analysis/project/script/custom_element_reader.h"
#include "analysis/project/script/vue_values.h"
#include "common/base/name_table.h"
#include "common/js/identifiers.h"
#include "common/js/number.h"
#include "common/js/parse.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

// What the innermost loop around a node runs over, without any `Object.keys(...)`.
const js::Node* iterated_collection(const js::Node* node, const js::Scopes& scopes) {
  constexpr std::size_t farthest = 12;
  const js::Node* source = nullptr;
  const js::Node* ancestor = node;
  for (std::size_t distance = 0; source == nullptr && distance < farthest; ++distance) {
    ancestor = scopes.parent(ancestor);
    if (const auto* loop = js::as<js::ForEach>(ancestor)) source = loop->source;
    const auto* const call = js::as<js::Call>(ancestor);
    if (call != nullptr && (js::member_name(call->callee) == "forEach" || js::member_name(call->callee) == "map"))
      source = js::owner_of(call->callee);
  }
  const auto* const listing = js::as<js::Call>(source);
  const bool lists_object =
      listing != nullptr && js::name_of(js::owner_of(listing->callee)) == "Object" && listing->arguments.size() == 1;
  return lists_object ? listing->arguments.front() : source;
}

class GlobalReader {
 public:
  GlobalReader(const Module& module, const Reading& reading)
      : module_(module), reading_(reading), evaluator_(reading.evaluator), arena_(reading.scratch) {}

  const Globals* read() {
    for (const js::Node* node : module_.scopes().nodes()) {
      if (node->kind == js::Kind::call) read_call(*js::as<js::Call>(node));
      read_custom_elements(Value::of(module_, node), reading_, globals_.custom_elements);
      if (node->kind != js::Kind::assignment) continue;
      read_key_codes(*js::as<js::Binary>(node));
      read_shared_filters(*js::as<js::Binary>(node));
    }
    Store& store = reading_.store;
    return store.arena().make<Globals>(store.keep(globals_.components), store.keep(globals_.directives),
                                       store.keep(globals_.filters), store.keep(globals_.key_codes),
                                       globals_.registers_unseen_components, globals_.custom_elements,
                                       globals_.filter_registrations);
  }

 private:
  Value value_of(const js::Node* node) const { return Value::of(module_, node); }
  std::string_view text_of(const Value& value) { return js::string_of(evaluator_.evaluate(value).node).value_or(""); }

  // The constructor or an application. A name that leads nowhere in sight is taken at its word.
  bool is_vue(const js::Node* node) {
    const Value value = evaluator_.evaluate(value_of(node));
    if (const auto path = vue_api(value)) return path->empty();
    const std::string_view name = js::name_of(node);
    const auto* const call = js::as<js::Call>(value.node);
    if (call != nullptr && js::name_of(call->callee) == "createApp") return true;
    const bool is_other_thing =
        js::as<js::Collection>(value.node) != nullptr || js::as<js::Class>(value.node) != nullptr;
    return !is_other_thing && (name.ends_with("Vue") || name.ends_with("vue") || name == "app");
  }

  void read_call(const js::Call& call) {
    const std::string_view kind = js::member_name(call.callee);
    if ((kind != "mixin" && kind != "component" && kind != "directive" && kind != "filter") ||
        !is_vue(js::owner_of(call.callee))) {
      return;
    }
    if (kind == "mixin" && call.arguments.size() == 1) return read_global_mixin(call);
    if (kind == "mixin" || call.arguments.size() != 2) return;

    if (kind == "filter") return read_filter(call);
    const Value asset = value_of(call.arguments[1]);
    const bool uses_own_name = js::member_name(call.arguments[0]) == "name";
    const std::string_view name = uses_own_name ? own_name(asset) : text_of(value_of(call.arguments[0]));
    if (!name.empty()) return add(kind, name, asset);

    const Entries assets = evaluator_.entries(value_of(iterated_collection(&call, module_.scopes())));
    // A function may respell the key in any way, so it counts under the spelling that every other one finds.
    const bool is_respelled = call.arguments[0]->kind == js::Kind::call;
    for (const Entry& entry : assets.items) {
      const std::string_view key = uses_own_name || entry.name.empty() ? own_name(entry.value) : entry.name;
      add(kind, is_respelled ? asset_key(key, arena_) : key, entry.value);
    }
    globals_.registers_unseen_components |= kind == "component" && !assets.is_complete;
  }

  std::string_view own_name(const Value& component) {
    if (js::is(evaluator_.locate(component).node, js::Kind::identifier)) return {};
    const Registration registration = read_registration({}, component, reading_);
    if (registration.component != nullptr) return registration.component->name;
    if (registration.file.empty()) return {};
    ComponentReader reader(reading_.nested(), registration.file);
    reader.read_definition(component);
    return reader.component().name;
  }

  void read_global_mixin(const js::Call& call) {
    const Value mixin = evaluator_.evaluate(value_of(call.arguments[0]));
    if (mixin.node != nullptr) {
      reading_.uses.push_back(reading_.store.arena(), {reading_.store.keep(mixin.module->path),
                                                       {mixin.node->span.begin, Definition::Role::mixin}});
    }
    for (const std::string_view option : {"components", "directives", "filters"}) {
      for (const Entry& entry : evaluator_.entries(evaluator_.member(mixin, option)).items) {
        add(option.substr(0, option.size() - 1), entry.name, entry.value);
      }
    }
  }

  void add(std::string_view kind, std::string_view name, const Value& asset) {
    if (name.empty()) return;
    if (kind == "component") {
      globals_.components.at(arena_, name) = read_registration(name, asset, reading_);
    } else if (kind == "directive") {
      globals_.directives.at(arena_, name) = read_directive(asset, reading_);
    } else {
      globals_.filters.at(arena_, name) = {
          GlobalFilter::Form::mixin, reading_.store.keep(asset.module != nullptr ? asset.module->path : module_.path)};
    }
  }

  void read_filter(const js::Call& call) {
    const GlobalFilter filter{GlobalFilter::Form::call, reading_.store.keep(module_.path)};
    ++globals_.filter_registrations.calls;
    if (const std::string_view name = text_of(value_of(call.arguments[0])); !name.empty()) {
      globals_.filters.at(arena_, name) = filter;
      return;
    }
    const Entries all = evaluator_.entries(value_of(iterated_collection(&call, module_.scopes())));
    bool knows_names = all.is_complete && !all.items.empty() && !js::name_of(call.arguments[0]).empty();
    for (const Entry& entry : all.items) {
      const std::string_view name = entry.name.empty() ? text_of(entry.value) : entry.name;
      knows_names &= !name.empty();
      if (knows_names) globals_.filters.at(arena_, name) = filter;
    }
    if (!knows_names) globals_.filter_registrations.file_with_unseen_names = filter.file;
  }

  // `Vue.prototype.$filters = { ... }`, or the same on an application's `globalProperties`.
  void read_shared_filters(const js::Binary& assignment) {
    const std::string_view owner = js::member_name(js::owner_of(assignment.left));
    if (js::member_name(assignment.left) != "$filters" || (owner != "prototype" && owner != "globalProperties")) return;
    globals_.filter_registrations.assigns_shared = true;
    for (const Entry& entry : evaluator_.entries(value_of(assignment.right)).items) {
      if (!globals_.filters.contains(entry.name))
        globals_.filters.at(arena_, entry.name) = {GlobalFilter::Form::shared, reading_.store.keep(module_.path)};
    }
  }

  // `Vue.config.keyCodes = { ... }` or `Vue.config.keyCodes.name = 112`.
  void read_key_codes(const js::Binary& assignment) {
    if (js::member_name(js::owner_of(assignment.left)) == "keyCodes") {
      add_key_code(js::member_name(assignment.left), value_of(assignment.right), assignment.span);
    } else if (js::member_name(assignment.left) == "keyCodes") {
      for (const Entry& entry : evaluator_.entries(value_of(assignment.right)).items)
        add_key_code(entry.name, entry.value, assignment.left->span);
    }
  }

  void add_key_code(std::string_view name, const Value& code, Span definition) {
    constexpr double largest_code = 255;
    const js::Node* const node = evaluator_.evaluate(code).node;
    const double number =
        js::is(node, js::Kind::number) ? js::number_literal_value(js::as<js::Literal>(node)->value, arena_) : 0;
    globals_.key_codes.at(arena_, name) = {reading_.location(module_, definition),
                                           number <= largest_code ? static_cast<int>(number) : 0};
  }

  const Module& module_;
  const Reading& reading_;
  Evaluator& evaluator_;
  Arena& arena_;
  Globals globals_;
};

}  // namespace

bool may_register_globals(const TextIndex& source) {
  for (const std::string_view sign : {".component(", ".directive(", ".mixin(", ".keyCodes", ".ignoredElements",
                                      ".isCustomElement", ".define(", ".$filters ="}) {
    if (source.contains(sign)) return true;
  }
  // Arrays have a `filter` too.
  return source.contains(".filter(") &&
         (source.contains("Vue") || source.contains("vue") || source.contains("install"));
}

const Globals* read_globals(const Module& module, const Reading& reading) {
  return GlobalReader(module, reading).read();
}

}  // namespace vtc::project
