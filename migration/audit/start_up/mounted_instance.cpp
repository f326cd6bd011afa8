#include "migration/audit/start_up/mounted_instance.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "migration/audit/facts/built_ins.h"

namespace vtc::audit {
namespace {

constexpr std::string_view listener_advice =
    "Mount it with `createApp(component, props).mount(element)`. Pass each listener as a prop, such as `onClose`, and "
    "call the application's `unmount` for `$destroy`.";

constexpr std::string_view prop_advice =
    "Props cannot be assigned on Vue 3. Keep them in a `reactive` object, and mount "
    "`createApp({ render: () => h(component, props) })`.";

class InstanceUseReader {
 public:
  InstanceUseReader(const Creation& creation, const project::Component* component, const Context& context)
      : creation_(creation), component_(component), context_(context), scopes_(context.script().scopes()) {}

  InstanceUses read() {
    const js::Node* const holder = creation_.holder;
    bool escapes = holder == nullptr || scopes_.declaration_of(holder) == nullptr;
    for (const js::Node* mention : holder != nullptr
                                       ? project::other_mentions(*holder, context_.module(), context_.arena())
                                       : List<const js::Node*>()) {
      const js::Node* const access = scopes_.user(mention);
      if (may_assign_any_prop(mention)) uses_.obstacle = prop_advice;
      if (read_preparation(mention)) continue;
      if (js::without_casts(js::owner_of(access)) == mention) {
        read_member(*access);
      } else {
        escapes = true;
      }
    }
    if (escapes && has_other_removed_members()) uses_.obstacle = listener_advice;
    return uses_;
  }

 private:
  bool is_target_of_merge(const js::Node* mention) const {
    const auto* const call = js::as<js::Call>(scopes_.user(mention));
    return call != nullptr && js::member_name(call->callee) == "assign" &&
           js::without_casts(call->arguments.front()) == mention;
  }

  bool may_assign_any_prop(const js::Node* mention) const {
    const js::Node* const access = scopes_.user(mention);
    const bool is_computed =
        js::is(access, js::Kind::member) && js::member_name(access).empty() && scopes_.is_written(access);
    return component_ != nullptr && component_->has_props && (is_computed || is_target_of_merge(mention));
  }

  // `instance.name = value` or `Object.assign(instance, values)`, before it is mounted.
  bool read_preparation(const js::Node* mention) {
    const js::Node* const user = scopes_.user(mention);
    const bool is_merge = is_target_of_merge(mention);
    const js::Node* const change = is_merge ? user : scopes_.user(user);
    const js::Node* const statement = scopes_.parent(change);
    if (!creation_.is_subclass || creation_.mount == nullptr || (!is_merge && !scopes_.is_written(user)) ||
        !js::is(statement, js::Kind::expression_statement) ||
        !Span{creation_.node->span.end, creation_.mount->span.begin}.contains(change->span) ||
        !can_move_up(*statement, mention)) {
      return false;
    }
    const std::string_view name = js::member_name(user);
    if (name.starts_with('$')) return false;
    if (component_ == nullptr || !component_->has_prop(name)) {
      uses_.preparations.push_back(context_.arena(), mention);
    } else if (js::is(change, js::Kind::assignment) && js::as<js::Binary>(change)->op == js::Token::assign) {
      uses_.props.push_back(context_.arena(), js::as<js::Binary>(change));
    } else {
      return false;
    }
    return true;
  }

  // Into the call that creates the application, where `this` is another and the instance has no name yet.
  bool can_move_up(const js::Node& statement, const js::Node* mention) const {
    if (scopes_.parent(&statement) != scopes_.parent(scopes_.statement_around(creation_.node))) return false;
    const std::span<const js::Node* const> nodes = scopes_.nodes_in(&statement);
    return std::none_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
      const js::Declaration* const name = node != mention ? scopes_.declaration_of(node) : nullptr;
      const bool is_made_later = name != nullptr && name->kind == js::DeclarationKind::variable &&
                                 name->declarer->span.end >= creation_.node->span.end &&
                                 name->declarer->span.begin < statement.span.begin &&
                                 scopes_.function_around(node) == scopes_.function_around(&statement);
      return is_made_later || node->kind == js::Kind::this_expression || node->kind == js::Kind::await;
    });
  }

  void read_member(const js::Node& access) {
    static constexpr NameTable gone{
        {"$children", "$createElement", "$destroy", "$off", "$on", "$once", "$scopedSlots", "$slots"}};
    const std::string_view name = js::member_name(&access);
    const auto* const call = js::as<js::Call>(scopes_.user(&access));
    if (name == "$destroy" && call != nullptr && call->callee == &access &&
        js::is(creation_.holder, js::Kind::identifier)) {
      uses_.destructions.push_back(context_.arena(), call);
    } else if ((name == "$on" || name == "$once") && call != nullptr && can_be_prop(*call)) {
      uses_.listeners.push_back(context_.arena(), call);
    } else if (name == "$el" && call != nullptr && js::member_name(call->callee) == "removeChild") {
      uses_.removals.push_back(context_.arena(), call);
    } else if (gone.contains(name)) {
      uses_.obstacle = listener_advice;
    } else if ((name == "$props" && scopes_.is_written(scopes_.user(&access))) ||
               (component_ != nullptr && component_->has_prop(name) && scopes_.is_written(&access))) {
      uses_.obstacle = prop_advice;
    }
  }

  // It moves up to the creation, so its handler must exist there.
  bool can_be_prop(const js::Call& listening) const {
    const js::Node* const statement = scopes_.user(&listening);
    if (listening.arguments.size() != 2 || !js::string_of(listening.arguments[0]) || !creation_.is_subclass ||
        scopes_.parent(statement) != scopes_.parent(scopes_.statement_around(creation_.node))) {
      return false;
    }
    const js::Node* const handler = listening.arguments[1];
    const js::Declaration* const name = scopes_.declaration_of(handler);
    if (name != nullptr)
      return name->kind != js::DeclarationKind::variable || name->declarer->span.begin < creation_.node->span.begin;
    // Vue 2 calls it with the instance as `this`.
    const std::span<const js::Node* const> nodes = scopes_.nodes_in(handler);
    return js::is(handler, js::Kind::function)
               ? std::none_of(nodes.begin(), nodes.end(),
                              [](const js::Node* node) { return node->kind == js::Kind::this_expression; })
               : js::is(handler, js::Kind::arrow) || js::is(handler, js::Kind::member);
  }

  // They may be the instance's, under another name.
  bool has_other_removed_members() const {
    const auto count = std::count_if(scopes_.nodes().begin(), scopes_.nodes().end(), [](const js::Node* node) {
      const std::string_view name = node->kind == js::Kind::member ? js::member_name(node) : "";
      return (name == "$destroy" || name == "$on" || name == "$once") &&
             !js::is(js::owner_of(node), js::Kind::this_expression);
    });
    return static_cast<std::size_t>(count) > uses_.destructions.size() + uses_.listeners.size();
  }

  const Creation& creation_;
  const project::Component* component_;
  const Context& context_;
  const js::Scopes& scopes_;
  InstanceUses uses_;
};

class GlobalNeeds {
 public:
  GlobalNeeds(const Creation& creation, const Context& context) : creation_(creation), context_(context) {}

  bool of_file(std::string_view file, int depth) {
    constexpr std::size_t most_files = 32;
    if (seen_.contains(file)) return false;
    seen_.at(context_.arena(), file);
    const project::Module& module = context_.module_at(file);
    const project::Component& component = context_.project().component(file);
    if (seen_.size() > most_files || depth > 4 || !component.is_fully_known || !component.bases.empty()) return true;
    const Template& markup = module.document->markup();
    for (const Element* element : markup.elements) {
      if (element->find(Directive::custom) != nullptr) return true;
      if (!element->is_component() || is_vue2_built_in(element->tag)) continue;
      const project::Resolution child = context_.project().find_tag(file, element->rendered_tag(), context_.arena());
      if (!child.is_local || child.component == nullptr || of_file(child.component->file, depth + 1)) return true;
    }
    const js::Block* const script = module.document->scripts().main();
    return names_global(markup.span.in(markup.source)) || (script != nullptr && names_global(module.text(*script)));
  }

 private:
  bool names_global(std::string_view code) const {
    static constexpr NameTable built_in{{"attrs", "data", "destroy", "el", "emit", "event", "forceUpdate", "listeners",
                                         "nextTick", "options", "props", "refs", "set", "slots", "watch"}};
    for (std::size_t at = code.find('$'); at != std::string_view::npos; at = code.find('$', at + 1)) {
      std::size_t end = at + 1;
      while (end < code.size() && is_word(code[end])) ++end;
      const std::string_view name = code.substr(at + 1, end - at - 1);
      const std::string_view plugin = name == "route" ? "router" : name == "t" || name == "tc" ? "i18n" : name;
      if (!name.empty() && !built_in.contains(name) && js::find_property(creation_.options, plugin) == nullptr)
        return true;
    }
    return (contains(code, "'vuex'") || contains(code, "\"vuex\"")) &&
           js::find_property(creation_.options, "store") == nullptr;
  }

  const Creation& creation_;
  const Context& context_;
  NameMap<bool> seen_;
};

}  // namespace

InstanceUses read_instance_uses(const Creation& creation, const project::Component* component, const Context& context) {
  return InstanceUseReader(creation, component, context).read();
}

const js::Node* mounted_component(const Creation& creation, const Context& context) {
  const Script& script = context.script();
  if (!creation.is_subclass) {
    const bool is_given = creation.options == nullptr && !creation.node->arguments.empty();
    return is_given ? creation.node->arguments.front() : rendered_component(creation, context);
  }
  const js::Node* const callee = js::without_casts(creation.node->callee);
  const js::Declaration* const variable = script.scopes().declaration_of(callee);
  const auto* const making = js::as<js::Call>(js::without_casts(variable != nullptr ? variable->only_value : callee));
  if (making == nullptr || making->arguments.size() != 1 || script.vue_api(making->callee) != "extend") return callee;
  const js::Node* const given = making->arguments.front();
  if (making == callee) return given;
  const js::Declaration* const name = script.scopes().declaration_of(given);
  return name != nullptr && script.scopes().lookup(name->name, callee) == name ? given : callee;
}

bool may_need_globals(const Creation& creation, const Value& component, const Context& context) {
  const project::StartUpFiles& files = context.app().start_up();
  if (files.may_have_global_mixin() || js::find_property(creation.options, "parent") != nullptr) return true;
  return component.kind != Value::Kind::component_file || GlobalNeeds(creation, context).of_file(component.file, 0);
}

}  // namespace vtc::audit
