#include "migration/audit/facts/watched_values.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "migration/audit/facts/expression_uses.h"

namespace vtc::audit {
namespace {

using project::MemberKind;

bool is_named_like_list(std::string_view path) {
  const bool is_plural = path.ends_with('s') && !path.ends_with("ss") && !path.ends_with("us");
  return is_plural || path.ends_with("List") || path.ends_with("list");
}

// A string has a length too.
bool is_array_reader(std::string_view name, std::string_view path) {
  if (name == "length") return is_named_like_list(path);
  static constexpr NameTable readers{
      {"map", "filter", "forEach", "join", "reduce", "some", "every", "find", "findIndex", "push", "splice"}};
  return readers.contains(name);
}

class WatchedValue {
 public:
  WatchedValue(std::string_view path, const OwnMembers& members, const Context& context)
      : path_(path),
        name_(path.substr(0, path.find('.'))),
        members_(members),
        context_(context),
        scopes_(context.script().scopes()) {
    for (const js::Member* access : members.accesses(name_)) {
      const js::Node* node = access;
      for (std::string_view rest = path.substr(name_.size()); node != nullptr && !rest.empty();) {
        const std::string_view step = rest.substr(1, rest.find('.', 1) - 1);
        node = js::member_name(access_on(node, scopes_)) == step ? access_on(node, scopes_) : nullptr;
        rest.remove_prefix(step.size() + 1);
      }
      if (node == nullptr) continue;
      uses_.push_back(context.arena(), node);
      const js::Declaration* const alias = variable_given(node, scopes_);
      if (alias != nullptr && alias->assignments == 0) uses_.append(context.arena(), alias->references);
    }
  }

  std::string_view name() const { return name_; }

  // Of a data key; null for any other member.
  const js::Node* first_value() const {
    if (members_.kind_of(name_) != MemberKind::data) return nullptr;
    Value value = members_.declared(name_);
    for (std::string_view rest = path_.substr(name_.size()); !rest.empty();) {
      const std::string_view step = rest.substr(1, rest.find('.', 1) - 1);
      value = context_.evaluator().member(value, step);
      rest.remove_prefix(step.size() + 1);
    }
    return context_.evaluator().evaluate(value).node;
  }

  // Vue 2 noticed an assignment only as `$set`, but another fix may have taken that away.
  ChangeInPlace own_change() const {
    const js::Node* const first = first_value();
    const bool has_no_fixed_keys =
        js::is(first, js::Kind::array) || (js::is(first, js::Kind::object) && js::items_of(first).empty());
    const auto may_add = [first](const js::Node* part) {
      const std::string_view key = js::member_name(part);
      return key.empty() || (js::is(first, js::Kind::object) && js::find_property(first, key) == nullptr);
    };
    ChangeInPlace change = ChangeInPlace::none;
    for (const js::Node* use : uses_) {
      const js::Member* const part = access_on(use, scopes_);
      if (is_given_to_set(call_given(use, scopes_), use, first))
        change = std::max(change, has_no_fixed_keys ? ChangeInPlace::seen : ChangeInPlace::likely);
      if (part == nullptr || !is_changed(part, scopes_)) continue;
      if (call_of(part, scopes_) != nullptr) return ChangeInPlace::seen;
      if (!scopes_.is_written(part) || may_add(part)) change = std::max(change, ChangeInPlace::likely);
    }
    for (const Reference* reference : members_.template_uses(name_)) {
      const std::string_view code =
          Span{reference->span.begin, reference->expression->span.end}.in(members_.markup()->source);
      if (!code.starts_with(path_)) continue;
      const std::string_view method = code.substr(path_.size(), code.find('(') - path_.size());
      if (method.starts_with('.') && project::is_array_mutator(method.substr(1))) return ChangeInPlace::seen;
      const auto* const assignment =
          js::is(reference->grandparent, js::Kind::assignment) ? js::as<js::Binary>(reference->grandparent) : nullptr;
      const bool adds = assignment != nullptr && assignment->left == reference->parent &&
                        js::owner_of(reference->parent) == reference->node && may_add(reference->parent);
      if (path_ == name_ && (adds || is_given_to_set(js::as<js::Call>(reference->parent), reference->node, first)))
        change = std::max(change, ChangeInPlace::likely);
    }
    return change;
  }

  bool is_replaced() const {
    return std::any_of(uses_.begin(), uses_.end(), [this](const js::Node* use) { return scopes_.is_written(use); });
  }

  // To a function or a component, which may change it.
  bool is_handed_on() const {
    const List<const Reference*> shown = members_.template_uses(name_);
    return std::any_of(uses_.begin(), uses_.end(),
                       [this](const js::Node* use) { return call_given(use, scopes_) != nullptr; }) ||
           std::any_of(shown.begin(), shown.end(), [this](const Reference* use) {
             const Attribute* const attribute = use->expression->attribute;
             return attribute != nullptr && attribute->directive != Directive::v_for &&
                    (use->expression->code == path_ || js::as<js::Call>(use->parent) != nullptr);
           });
  }

  bool is_used_as_array(const js::Node* handler) const {
    const auto is_read_as_array = [this](const js::Node* use) {
      return is_array_reader(js::member_name(access_on(use, scopes_)), path_) ||
             js::is(scopes_.user(use), js::Kind::for_each) ||
             (js::is(scopes_.user(use), js::Kind::spread) &&
              !js::is(scopes_.parent(scopes_.user(use)), js::Kind::object));
    };
    const auto* const function = js::as<js::Function>(handler);
    const js::Declaration* const value = function != nullptr && !function->parameters.empty()
                                             ? scopes_.declaration_of(function->parameters[0])
                                             : nullptr;
    if (value != nullptr && std::any_of(value->references.begin(), value->references.end(), is_read_as_array))
      return true;
    for (const Reference* reference : members_.template_uses(name_)) {
      const Attribute* const attribute = reference->expression->attribute;
      if (attribute != nullptr && attribute->directive == Directive::v_for && reference->expression->code == path_)
        return true;
      if (path_ == name_ && is_array_reader(js::member_name(reference->parent), path_)) return true;
    }
    return std::any_of(uses_.begin(), uses_.end(), is_read_as_array);
  }

 private:
  // Setting a key that an object has from the start tells its watchers nothing.
  static bool is_given_to_set(const js::Call* call, const js::Node* use, const js::Node* first) {
    if (call == nullptr || call->arguments.size() < 2 || js::without_casts(call->arguments[0]) != use) return false;
    const std::string_view name =
        js::is(call->callee, js::Kind::member) ? js::member_name(call->callee) : js::name_of(call->callee);
    const bool is_on_vue = js::name_of(js::owner_of(call->callee)) == "Vue";
    if (name == "$delete" || (is_on_vue && name == "delete")) return true;
    return (name == "$set" || (is_on_vue && name == "set")) &&
           js::find_property(first, js::string_of(call->arguments[1]).value_or("?")) == nullptr;
  }

  std::string_view path_;
  std::string_view name_;
  const OwnMembers& members_;
  const Context& context_;
  const js::Scopes& scopes_;
  List<const js::Node*> uses_;
};

// Of a prop's declaration; empty if it has none.
std::string_view type_of_prop(const Value& declaration) {
  const js::Node* const type =
      js::is(declaration.node, js::Kind::object) ? js::property_value(declaration.node, "type") : declaration.node;
  return type != nullptr && type->kind != js::Kind::null ? declaration.module->text(*js::without_casts(type)) : "";
}

bool is_changed_somewhere(std::string_view path, const Context& context) {
  const std::string_view name = project::last_word(path);
  return !name.empty() && context.app().habits().changed_arrays.contains(name);
}

// By what the component's tags bind to the prop.
ChangeInPlace change_by_callers(std::string_view prop, bool is_array, const Definition& definition,
                                const Context& context) {
  constexpr std::size_t most_callers = 32;
  const project::Callers& callers = context.callers(context.own_summary());
  const bool are_known = definition.is_default_export && !callers.all.empty() && callers.all.size() <= most_callers;
  if (!are_known)
    return is_changed_somewhere(prop, context) ? ChangeInPlace::likely
           : is_array                          ? ChangeInPlace::conceivable
                                               : ChangeInPlace::none;
  for (const project::Caller& caller : callers.all) {
    for (const Expression* value : context.module_at(caller.file).document->markup().expressions) {
      const Attribute* const attribute = value->attribute;
      if (attribute == nullptr || attribute->element->tag != caller.use->tag) continue;
      const bool is_model = attribute->directive == Directive::model && (prop == "value" || prop == "modelValue");
      if ((is_model || camelize(context.arena(), attribute->argument) == prop) &&
          is_changed_somewhere(value->code, context))
        return ChangeInPlace::likely;
    }
  }
  return is_array ? ChangeInPlace::conceivable : ChangeInPlace::none;
}

}  // namespace

ChangeInPlace change_in_place(std::string_view path, const js::Node* handler, const Definition& definition,
                              const OwnMembers& members, const Context& context) {
  if (path.empty() || path.starts_with("$route") || path.ends_with(".length")) return ChangeInPlace::none;
  const WatchedValue watched(path, members, context);
  if (const ChangeInPlace change = watched.own_change(); change != ChangeInPlace::none) return change;
  const std::optional<MemberKind> kind = members.kind_of(watched.name());
  const Value declared = members.declared(watched.name());
  if (kind == MemberKind::data && js::is(watched.first_value(), js::Kind::array)) {
    const bool has_other_users = definition.role == Definition::Role::mixin ||
                                 js::find_property(definition.node, "mixins") != nullptr ||
                                 !js::is(declared.node, js::Kind::array);
    if (has_other_users && is_changed_somewhere(path, context)) return ChangeInPlace::likely;
    return !watched.is_replaced() || watched.is_handed_on() || is_changed_somewhere(path, context)
               ? ChangeInPlace::conceivable
               : ChangeInPlace::none;
  }
  if (kind == MemberKind::data && js::as<js::Literal>(watched.first_value()) != nullptr) return ChangeInPlace::none;
  if (kind == MemberKind::prop && path == watched.name()) {
    const std::string_view type = type_of_prop(declared);
    if (!type.empty() && !contains(type, "Array")) return ChangeInPlace::none;
    return change_by_callers(path, !type.empty() || watched.is_used_as_array(handler), definition, context);
  }
  // A getter that makes a new array tells its watchers in both versions.
  const js::Node* const result = js::without_casts(context.evaluator().returned(declared).node);
  if (result != nullptr && result->kind != js::Kind::member) return ChangeInPlace::none;
  const std::string_view source = result != nullptr ? members.member_at_start(result) : "";
  if (!source.empty() && source == js::member_name(result) &&
      WatchedValue(source, members, context).own_change() == ChangeInPlace::seen)
    return ChangeInPlace::seen;
  if (is_changed_somewhere(result != nullptr ? js::member_name(result) : path, context)) return ChangeInPlace::likely;
  return watched.is_used_as_array(handler) ? ChangeInPlace::conceivable : ChangeInPlace::none;
}

}  // namespace vtc::audit
