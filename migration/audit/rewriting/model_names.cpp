#include "migration/audit/rewriting/model_names.h"

#include <algorithm>
#include <unordered_set>

#include "analysis/project/component.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/scripts.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

// These give the props or the listeners by name.
constexpr NameTable members_that_hold_model{{"$listeners", "$props", "$vnode", "_events", "_props", "propsData"}};

class ModelRenamer {
 public:
  ModelRenamer(const Context& context, FixDraft& fix)
      : context_(context),
        fix_(fix),
        editor_(context, fix),
        script_(context.script()),
        scopes_(script_.scopes()),
        own_(context.component()),
        prop_(own_.model.prop),
        event_(own_.model.event) {}

  bool rename(bool takes_modifiers) {
    const Definition* const definition = script_.own_definition();
    if (definition == nullptr || definition->is_class() || definition->options.node != definition->node) return false;
    options_ = definition->node;
    if (!std::all_of(prop_.begin(), prop_.end(), is_word) || js::find_property(options_, "setup") != nullptr ||
        context_.document().scripts().setup() != nullptr || !has_all_code_in_view() || !bases_leave_model_alone()) {
      return false;
    }
    if (!rename_declaration(takes_modifiers) || !rename_watchers() || !rename_in_script() || !rename_in_template())
      return false;
    write_model_option();
    return declare_events() && leaves_no_name_in_a_string();
  }

 private:
  // A function from elsewhere would get the instance as `this`.
  bool is_in_view(const js::Node* code) const {
    const auto* const call = js::as<js::Call>(js::without_casts(code));
    const Value value = script_.evaluate(call != nullptr ? call->callee : code);
    if (value.node == nullptr) return value.kind == Value::Kind::library;
    return value.module == &script_.module() || !contains(value.module->text(*value.node), "this") ||
           (call != nullptr && !call->arguments.empty() && js::as<js::Function>(call->arguments.front()) != nullptr);
  }

  bool has_all_code_in_view() const {
    for (const js::Node* item : js::items_of(options_)) {
      const auto* const option = js::as<js::Property>(item);
      if (option == nullptr) return false;
      const std::string_view name = js::key_of(*option);
      const bool holds_functions = name == "computed" || name == "methods" || name == "watch";
      if ((holds_functions || name == "data" || name == "render" || project::is_lifecycle_hook(name)) &&
          !is_in_view(option->value))
        return false;
      for (const js::Node* entry : holds_functions ? js::items_of(option->value) : js::Nodes{}) {
        const auto* const member = js::as<js::Property>(entry);
        if (!is_in_view(member != nullptr ? member->value : js::as<js::Wrapper>(entry)->argument)) return false;
      }
    }
    return true;
  }

  bool bases_leave_model_alone() const {
    return std::none_of(own_.bases.begin(), own_.bases.end(), [&](const project::Base& base) {
      const std::string_view code = context_.module_at(base.summary->file).source;
      return contains(code, prop_) || contains(code, event_) || contains(code, "this[") || contains(code, "$props");
    });
  }

  // A name, a key or a string, which keeps its quotes.
  void rename_node(const js::Node& node, std::string_view name) {
    renamed_.insert(&node);
    const bool is_string = js::string_of(&node).has_value();
    fix_.replace(is_string ? Span{node.span.begin + 1, node.span.end - 1} : node.span,
                 is_string || name != vue3_model_event ? name : editor_.string(name));
  }
  void rename_key(const js::Property& property, std::string_view name) {
    rename_node(*property.key, property.shorthand ? context_.format("{}: {}", {name, js::key_of(property)}) : name);
  }

  bool rename_listed(const js::Node* list, std::string_view old_name, std::string_view name) {
    if (const js::Property* const entry = js::find_property(list, old_name)) {
      rename_key(*entry, name);
      return true;
    }
    for (const js::Node* item : js::items_of(list)) {
      if (js::string_of(item) != old_name) continue;
      rename_node(*item, name);
      return true;
    }
    return false;
  }

  // Vue 3 passes the modifiers as a prop, which would otherwise become an attribute.
  bool rename_declaration(bool takes_modifiers) {
    const js::Node* const props = js::property_value(options_, "props");
    if (!rename_listed(props, prop_, vue3_model_prop)) return false;
    if (!takes_modifiers) return true;
    const std::string_view type = editor_.braces("type: Object, default: undefined");
    editor_.append_item(*props, props->kind == js::Kind::array ? editor_.string("modelModifiers")
                                                               : context_.format("modelModifiers: {}", {type}));
    return true;
  }

  bool is_path_into_prop(std::string_view path) const {
    return path.starts_with(prop_) && (path.size() == prop_.size() || path[prop_.size()] == '.');
  }
  std::string_view renamed_path(std::string_view path) const {
    return context_.arena().concat({vue3_model_prop, path.substr(prop_.size())});
  }

  bool rename_watchers() {
    const js::Node* const watchers = js::property_value(options_, "watch");
    for (const js::Node* item : js::items_of(watchers)) {
      const auto* const watcher = js::as<js::Property>(item);
      if (watcher == nullptr || js::key_of(*watcher).empty()) return false;
      if (is_path_into_prop(js::key_of(*watcher))) rename_key(*watcher, renamed_path(js::key_of(*watcher)));
    }
    return watchers == nullptr || watchers->kind == js::Kind::object;
  }

  bool rename_emitted(const js::Node* emit, const js::Node* user) {
    const auto* const call = js::as<js::Call>(user);
    if (call == nullptr || call->callee != emit || call->arguments.empty()) return false;
    const std::optional<std::string_view> name = js::string_of(call->arguments.front());
    if (name == event_) rename_node(*call->arguments.front(), vue3_model_event);
    return name.has_value();
  }

  bool rename_use_of_instance(const js::Node& instance) {
    const js::Node* const user = scopes_.user(&instance);
    if (js::without_casts(js::owner_of(user)) == &instance) {
      const std::string_view name = js::member_name(user);
      if (name == prop_) rename_node(*js::as<js::Member>(user)->property, vue3_model_prop);
      return name == "$emit" ? rename_emitted(user, scopes_.parent(user))
                             : !name.empty() && !members_that_hold_model.contains(name);
    }
    if (const auto* const declarator = js::as<js::Declarator>(user)) {
      for (const js::Node* item : js::items_of(declarator->target)) {
        const auto* const part = js::as<js::Property>(item);
        if (part == nullptr || js::key_of(*part).empty() || js::key_of(*part) == "$emit" ||
            members_that_hold_model.contains(js::key_of(*part)))
          return false;
        if (js::key_of(*part) == prop_) rename_key(*part, vue3_model_prop);
      }
      return true;
    }
    // `function () {}.bind(this)` keeps it within this file.
    const auto* const call = js::as<js::Call>(user);
    return js::as<js::Function>(user) != nullptr ||
           (call != nullptr && js::member_name(call->callee) == "bind" &&
            script_.evaluate(js::owner_of(call->callee)).module == &script_.module());
  }

  bool is_taken_from_parameter(const js::Node& node) const {
    const auto* const function =
        node.kind == js::Kind::object_pattern ? js::as<js::Function>(scopes_.parent(&node)) : nullptr;
    const auto is_prop = [&](const js::Node* item) {
      return item->kind == js::Kind::property && js::key_of(*js::as<js::Property>(item)) == prop_;
    };
    return function != nullptr && js::is(scopes_.parent(function), js::Kind::property) &&
           std::any_of(js::items_of(&node).begin(), js::items_of(&node).end(), is_prop);
  }

  bool rename_in_script() {
    for (const js::Node* node : scopes_.nodes()) {
      if (is_taken_from_parameter(*node)) return false;
      if (node->kind != js::Kind::this_expression &&
          (node->kind != js::Kind::identifier || scopes_.declaration_of(node) == nullptr))
        continue;
      const Instance instance = script_.instance(node);
      const bool is_own = instance.kind == Instance::Kind::own && instance.definition == script_.own_definition();
      if (is_own && !instance.is_assumed) {
        if (!rename_use_of_instance(*node)) return false;
      } else if (is_own || node->kind == js::Kind::this_expression) {
        // It may be the instance, or something else that has a member of the same name.
        const std::string_view name = js::member_name(scopes_.user(node));
        if (name.empty() || name == prop_ || members_that_hold_model.contains(name)) return false;
        if (name == "$emit" && !rename_emitted(scopes_.user(node), scopes_.parent(scopes_.user(node)))) return false;
      }
    }
    return true;
  }

  bool rename_in_template() {
    for (const Expression* expression : context_.model().expressions) {
      if (expression->syntax == nullptr || contains(expression->code, "this[")) return false;
      for (const Reference& reference : expression->references) {
        if (!reference.is_on_instance()) continue;
        if (members_that_hold_model.contains(reference.name) ||
            (reference.name == "$emit" && !rename_emitted(reference.node, reference.parent)))
          return false;
        if (reference.name != prop_) continue;
        const auto* const property = js::as<js::Property>(reference.parent);
        fix_.replace(reference.span, property != nullptr && property->shorthand
                                         ? context_.format("{}: {}", {prop_, vue3_model_prop})
                                         : vue3_model_prop);
      }
    }
    return true;
  }

  void write_model_option() {
    const std::string_view prop = context_.format("prop: {}", {editor_.string(vue3_model_prop)});
    const std::string_view event = context_.format("event: {}", {editor_.string(vue3_model_event)});
    const std::string_view names = contains(context_.text(options_->span), '\n')
                                       ? editor_.block({context_.arena(), {prop, event}})
                                       : editor_.braces(context_.format("{}, {}", {prop, event}));
    const js::Node* const present = js::property_value(options_, "model");
    if (present == nullptr) return editor_.add_option(*options_, "model", context_.format("model: {}", {names}));
    editor_.replace(present->span, names);
    for (const js::Node* node : scopes_.nodes_in(present)) renamed_.insert(node);
  }

  bool declare_events() {
    List<std::string_view> events = undeclared_events(own_, context_);
    std::replace(events.begin(), events.end(), event_, vue3_model_event);
    const bool is_listed = std::find(events.begin(), events.end(), vue3_model_event) != events.end();
    return (is_listed || rename_listed(js::property_value(options_, "emits"), event_, vue3_model_event)) &&
           add_to_emits(context_, fix_, own_, events);
  }

  // As `$watch`, `$on` or a helper would take it.
  bool leaves_no_name_in_a_string() const {
    return std::none_of(scopes_.nodes().begin(), scopes_.nodes().end(), [&](const js::Node* node) {
      const std::optional<std::string_view> text = js::string_of(node);
      const auto* const call = js::as<js::Call>(scopes_.parent(node));
      const bool is_for_dom = call != nullptr && js::member_name(call->callee).ends_with("EventListener");
      return text && (*text == event_ || is_path_into_prop(*text)) && !is_for_dom && !renamed_.contains(node);
    });
  }

  const Context& context_;
  FixDraft& fix_;
  ScriptEditor editor_;
  const Script& script_;
  const js::Scopes& scopes_;
  const project::Component& own_;
  std::string_view prop_;
  std::string_view event_;
  const js::Node* options_ = nullptr;
  std::unordered_set<const js::Node*> renamed_;
};

}  // namespace

bool rename_own_model(const Context& context, FixDraft& fix, bool takes_modifiers) {
  // A stylesheet's `v-bind()` reads props too.
  const bool has_names_free = !context.mentions(vue3_model_prop) && !context.mentions("v-bind(");
  return has_names_free && ModelRenamer(context, fix).rename(takes_modifiers);
}

}  // namespace vtc::audit
