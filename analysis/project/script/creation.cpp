#include "analysis/project/script/creation.h"

#include <algorithm>

#include "analysis/project/script/vue_values.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

// Each creation may search its function, or its variable's uses, for a call of `$mount`.
constexpr int most_searches = 200;

class CreationReader {
 public:
  CreationReader(const Module& module, Evaluator& evaluator, Arena& arena)
      : module_(module),
        scopes_(module.scopes()),
        evaluator_(evaluator),
        arena_(arena),
        mentions_mounting_(module.mentions("$mount") || module.mentions("propsData")) {}

  std::optional<Creation> read(const js::Call& node) {
    Creation creation{.node = &node};
    const auto api = vue_api(evaluator_.evaluate(at(node.callee)));
    creation.is_subclass = !api;
    const bool is_known = api ? api->empty() : is_component(node.callee);
    if (!is_known && (api || !mentions_mounting_)) return std::nullopt;

    creation.options = node.arguments.empty() ? nullptr : options_in(node.arguments.front());
    creation.target = js::property_value(creation.options, "el");
    creation.mount = mount_of(&node);
    creation.holder = holder_of(creation.expression());
    const bool is_variable = scopes_.declaration_of(creation.holder) != nullptr;
    if (!creation.is_mounted() && creation.holder != nullptr && (is_known || is_variable) &&
        ++searches_ <= most_searches) {
      for (const js::Node* mention : other_mentions(*creation.holder, module_, arena_)) {
        if (creation.mount == nullptr && mention->span.begin > node.span.begin) creation.mount = mount_of(mention);
      }
    }
    if (creation.mount != nullptr && !creation.mount->arguments.empty()) creation.target = creation.mount->arguments[0];
    if (!creation.is_mounted() && is_known) find_spread_target(creation);

    const auto has = [&](std::string_view name) { return js::find_property(creation.options, name) != nullptr; };
    // Nothing but a component has these.
    if (!is_known && creation.mount == nullptr && !has("propsData")) return std::nullopt;
    const bool is_shown = creation.is_subclass || creation.is_mounted() || has("render") || has("template");
    if (!is_shown && has_options_of_bus(at(&node), evaluator_)) return std::nullopt;
    creation.is_root = is_shown && !creation.is_subclass && starts_application(creation);
    return creation;
  }

 private:
  Value at(const js::Node* node) const { return Value::of(module_, node); }

  bool is_component(const js::Node* callee) {
    const Value found = evaluator_.locate(at(callee));
    return js::is(found.node, js::Kind::object) || is_subclass_or_definition(found, evaluator_);
  }

  const js::Node* options_in(const js::Node* argument) {
    const Value found = evaluator_.locate(at(argument));
    if (found.module != &module_) return nullptr;
    const auto* const merge = js::as<js::Call>(found.node);
    if (merge == nullptr) return js::is(found.node, js::Kind::object) ? found.node : nullptr;
    if (js::member_name(merge->callee) != "assign" && js::member_name(merge->callee) != "extend") return nullptr;
    for (const js::Node* part : merge->arguments) {
      if (js::is(part, js::Kind::object) && !js::items_of(part).empty()) return part;
    }
    return nullptr;
  }

  void find_spread_target(Creation& creation) {
    for (const js::Node* item : js::items_of(creation.options)) {
      const js::Node* const spread = js::is(item, js::Kind::spread) ? js::as<js::Wrapper>(item)->argument : nullptr;
      if (!js::is(spread, js::Kind::identifier)) continue;
      for (const Entry& option : evaluator_.entries(at(spread)).items) {
        if (option.name != "el") continue;
        creation.target = spread;
        creation.target_has_el = true;
      }
    }
  }

  const js::Call* mount_of(const js::Node* instance) const {
    const js::Node* const access = scopes_.user(instance);
    return js::member_name(access) == "$mount" ? js::as<js::Call>(scopes_.user(access)) : nullptr;
  }

  const js::Node* holder_of(const js::Node* instance) const {
    const js::Node* const user = scopes_.user(instance);
    if (const auto* declarator = js::as<js::Declarator>(user)) return declarator->target;
    return js::is(user, js::Kind::assignment) ? js::as<js::Binary>(user)->left : nullptr;
  }

  bool starts_application(const Creation& creation) {
    if (module_.document->blocks() != nullptr) return false;
    const bool is_main = file_stem(module_.path) == "main";
    const bool is_in_function = scopes_.function_around(creation.node) != nullptr;
    if (!creation.is_mounted()) return is_main || js::find_property(creation.options, "router") != nullptr;
    const js::Node* const target = evaluator_.trace(at(creation.target)).node;
    const auto* const call = js::as<js::Call>(target);
    const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
    if (creation.target == nullptr || method == "createElement") return is_main && !is_in_function;
    return is_main || !is_in_function || js::string_of(target) || method == "getElementById" ||
           method == "querySelector" || js::find_property(creation.options, "router") != nullptr;
  }

  const Module& module_;
  const js::Scopes& scopes_;
  Evaluator& evaluator_;
  Arena& arena_;
  bool mentions_mounting_;
  int searches_ = 0;
};

}  // namespace

bool has_options_of_bus(const Value& creation, Evaluator& evaluator) {
  static constexpr NameTable bus_options{{"name", "data", "computed", "watch", "methods", "beforeCreate", "created"}};
  const js::Nodes& arguments = js::as<js::Call>(creation.node)->arguments;
  if (arguments.empty()) return true;
  const Entries options = evaluator.entries(creation.at(arguments.front()));
  return options.is_complete && std::all_of(options.items.begin(), options.items.end(),
                                            [](const Entry& option) { return bus_options.contains(option.name); });
}

bool may_create_instances(const TextIndex& source) {
  if (!source.contains("new ")) return false;
  if (source.contains("el:") && (source.contains("'vue'") || source.contains("\"vue\""))) return true;
  return source.contains("Vue(") || source.contains("$mount") || source.contains("propsData") ||
         source.contains(" el:") || source.contains("{el:") || source.contains(".extend(");
}

List<Creation> find_creations(const Module& module, Evaluator& evaluator, Arena& arena) {
  List<Creation> found;
  if (!may_create_instances(module.document->index())) return found;
  CreationReader reader(module, evaluator, arena);
  for (const js::Node* node : module.scopes().nodes()) {
    if (node->kind != js::Kind::new_expression) continue;
    if (const std::optional<Creation> creation = reader.read(*js::as<js::Call>(node)))
      found.push_back(arena, *creation);
  }
  // One that is mounted outside the page is the root only for want of another.
  const auto has_target = [](const Creation& each) { return each.is_root && each.target != nullptr; };
  if (std::any_of(found.begin(), found.end(), has_target)) {
    for (Creation& each : found) each.is_root = each.is_root && (each.target != nullptr || !each.is_mounted());
  }
  return found;
}

bool is_subclass_or_definition(const Value& value, Evaluator& evaluator) {
  const Value found = evaluator.locate(value);
  if (found.kind == Value::Kind::component_file) return true;
  const auto* const call = js::as<js::Call>(found.node);
  if (call != nullptr && js::name_of(call->callee) == "defineComponent") return true;
  if (call != nullptr && js::member_name(call->callee) == "extend") {
    const Value base = evaluator.locate(found.at(js::owner_of(call->callee)));
    const auto* const made = js::as<js::Call>(base.node);
    if (base.kind == Value::Kind::component_file || (made != nullptr && js::name_of(made->callee) == "defineComponent"))
      return true;
  }
  return !vue_api(found) && is_vue_constructor(found, evaluator);
}

List<const js::Node*> other_mentions(const js::Node& holder, const Module& module, Arena& arena) {
  const js::Scopes& scopes = module.scopes();
  List<const js::Node*> mentions;
  if (const js::Declaration* variable = scopes.declaration_of(&holder)) {
    for (const js::Node* reference : variable->references) {
      if (reference != &holder) mentions.push_back(arena, reference);
    }
    return mentions;
  }
  const js::Node* const function = scopes.function_around(&holder);
  for (const js::Node* node : scopes.nodes_in(function != nullptr ? function : module.document->scripts().main())) {
    if (node != &holder && node->kind == holder.kind && module.text(*node) == module.text(holder))
      mentions.push_back(arena, node);
  }
  return mentions;
}

}  // namespace vtc::project
