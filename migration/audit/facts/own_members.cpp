#include "migration/audit/facts/own_members.h"

namespace vtc::audit {

using project::MemberKind;

Value option_of(const Value& options, std::string_view name, const Context& context) {
  return context.evaluator().evaluate(context.evaluator().member(options, name));
}

Value data_of(const Value& options, const Context& context) {
  const Value data = option_of(options, "data", context);
  return js::is(data.node, js::Kind::object) ? data : context.evaluator().evaluate(context.evaluator().returned(data));
}

const Definition* instance_definition(const js::Node* node, const Context& context) {
  node = js::without_casts(node);
  if (!js::is(node, js::Kind::this_expression)) {
    const js::Declaration* const alias = context.script().scopes().declaration_of(node);
    if (alias == nullptr || !js::is(js::without_casts(alias->only_value), js::Kind::this_expression)) return nullptr;
  }
  const Instance instance = context.script().instance(node);
  return instance.is_assumed ? nullptr : instance.definition;
}

const OwnMembers& OwnMembers::of(const Definition& definition, const Context& context) {
  return context.remember(definition.node, [&] { return OwnMembers(definition, context); });
}

OwnMembers::OwnMembers(const Definition& definition, const Context& context)
    : definition_(&definition), context_(&context) {
  add(option_of(definition.options, "computed", context), MemberKind::computed);
  add(data_of(definition.options, context), MemberKind::data);
  add(option_of(definition.options, "props", context), MemberKind::prop);
}

void OwnMembers::add(const Value& table, MemberKind kind) {
  Arena& arena = context_->arena();
  for (const project::Entry& entry : context_->evaluator().entries(table).items) {
    const bool is_listed = entry.name.empty();
    const std::string_view name = is_listed ? js::string_of(entry.value.node).value_or("") : entry.name;
    if (name.empty()) continue;
    declared_.at(arena, kind == MemberKind::prop ? camelize(arena, name) : name) = {kind,
                                                                                    is_listed ? Value{} : entry.value};
  }
}

std::optional<MemberKind> OwnMembers::kind_of(std::string_view name) const {
  if (const Declared* own = declared_.find(name)) return own->kind;
  const project::Member* const inherited =
      definition_->is_default_export ? context_->component().member(name) : nullptr;
  return inherited != nullptr ? std::optional(inherited->kind) : std::nullopt;
}

Value OwnMembers::declared(std::string_view name) const {
  const Declared* const own = declared_.find(name);
  return own != nullptr ? own->value : Value{};
}

const NameMap<List<const js::Member*>>& OwnMembers::accesses() const {
  if (accesses_) return *accesses_;
  Arena& arena = context_->arena();
  accesses_.emplace();
  for (const js::Node* node : context_->script().scopes().nodes_of<js::Kind::member>(definition_->node)) {
    const std::string_view name = js::member_name(node);
    if (!name.empty() && instance_definition(js::owner_of(node), *context_) == definition_)
      accesses_->at(arena, name).push_back(arena, js::as<js::Member>(node));
  }
  return *accesses_;
}

List<const js::Member*> OwnMembers::accesses(std::string_view name) const {
  const auto* const found = accesses().find(name);
  return found != nullptr ? *found : List<const js::Member*>();
}

std::string_view OwnMembers::member_at_start(const js::Node* path) const {
  while (js::owner_of(js::owner_of(path)) != nullptr) path = js::owner_of(path);
  return instance_definition(js::owner_of(path), *context_) == definition_ ? js::member_name(path) : "";
}

const Template* OwnMembers::markup() const {
  const ScriptTemplate* const option = context_->document().template_in(definition_->options.node);
  return option != nullptr ? option->markup : definition_->is_default_export ? &context_->document().markup() : nullptr;
}

List<const Reference*> OwnMembers::template_uses(std::string_view name) const {
  if (markup() == nullptr) return {};
  Arena& arena = context_->arena();
  if (!template_uses_) {
    template_uses_.emplace();
    for (const Expression* expression : markup()->expressions) {
      for (const Reference& reference : expression->references) {
        if (reference.is_on_instance()) template_uses_->at(arena, reference.name).push_back(arena, &reference);
      }
    }
  }
  const auto* const found = template_uses_->find(name);
  return found != nullptr ? *found : List<const Reference*>();
}

}  // namespace vtc::audit
