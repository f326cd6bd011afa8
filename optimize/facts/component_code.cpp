#include "optimize/facts/component_code.h"

#include <algorithm>

#include "analysis/project/script/option_names.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"

namespace vtc::optimize {
namespace {

// A summary marks an options object by its brace, and a class by its name.
const js::Node* definition_at(Span mark, const js::Scopes& scopes) {
  for (const js::Node* const node : scopes.nodes()) {
    const auto* const type = js::as<js::Class>(node);
    const js::Node* const marked = type != nullptr && type->name != nullptr ? type->name : node;
    if ((type != nullptr || node->kind == js::Kind::object) && marked->span.begin == mark.begin) return node;
  }
  return nullptr;
}

std::string_view first_step(std::string_view path) { return path.substr(0, path.find('.')); }

std::optional<std::string_view> watched_path(const js::Node* node) {
  const auto* const call = js::as<js::Call>(node);
  const bool watches = call != nullptr && !call->arguments.empty() &&
                       (js::member_name(call->callee) == "$watch" || js::name_of(call->callee) == "Watch");
  return watches ? js::string_of(call->arguments.front()) : std::nullopt;
}

// An object that is made elsewhere, or spread from one, is in other hands too.
bool returns_own_object(const Value& option) {
  const auto* const function = js::as<js::Function>(js::without_casts(option.node));
  if (function == nullptr) return false;
  const js::Scopes& scopes = option.module->scopes();
  const js::Node* result = js::is(function->body, js::Kind::block) ? nullptr : function->body;
  for (const js::Node* const node : scopes.nodes_in(function)) {
    if (node->kind != js::Kind::return_statement || scopes.function_around(node) != function) continue;
    if (result != nullptr) return false;
    result = js::as<js::Wrapper>(node)->argument;
  }
  const js::Nodes items = js::items_of(js::without_casts(result));
  return js::is(js::without_casts(result), js::Kind::object) &&
         std::none_of(items.begin(), items.end(), [](const js::Node* item) { return item->kind == js::Kind::spread; });
}

// `f.bind(this)` or `list.forEach(f, this)`, where `f` is in sight or is a method of the component.
bool binds_visible_function(const js::Call& call) {
  const bool is_bind = js::member_name(call.callee) == "bind";
  const js::Node* const function = is_bind ? js::owner_of(call.callee) : call.arguments.front();
  return js::as<js::Function>(function) != nullptr ||
         (is_bind && js::is(js::owner_of(function), js::Kind::this_expression));
}

}  // namespace

std::string_view vue_function(const Value& call, project::Evaluator& evaluator) {
  if (!js::is(call.node, js::Kind::call)) return {};
  const js::Node* const callee = js::as<js::Call>(call.node)->callee;
  if (call.module->scopes().is_global(callee)) return js::name_of(callee);
  const Value function = evaluator.locate(call.at(callee));
  const bool is_vues = function.is_from("vue") || function.is_from("@vue/composition-api") || function.is_from("pinia");
  return is_vues ? function.exported : std::string_view{};
}

ComponentCode::ComponentCode(const project::Component& component, const Module& own_module, project::Evaluator& values,
                             Arena& memory)
    : summary(component),
      module(own_module),
      markup(own_module.document->markup()),
      evaluator(values),
      arena(memory),
      scopes_(&template_scopes(markup, memory)) {
  for (const project::Base& base : summary.bases) read_definition(*base.summary);
  // With <script src>, the last base is all that there is.
  const sfc::Component* const blocks = module.document->blocks();
  if (blocks == nullptr || !blocks->script || !blocks->script->has("src")) definition_ = {};
  if (!summary.file.empty()) read_definition(summary);
  read_template();
}

void ComponentCode::read_definition(const project::Component& part) {
  const Module& script = evaluator.modules().load(part.file);
  if (!std::exchange(read_files_.at(arena, script.path), true)) read_script(script);
  const Value found = Value::of(script, definition_at(part.definition, script.scopes()));
  if (found.node == nullptr) return;
  definition_ = found;
  if (found.node->kind == js::Kind::object) return read_options(found);
  read_class(found);
}

void ComponentCode::declare(std::string_view name, MemberKind kind, const Value& value) {
  declared_.at(arena, name) = {kind, value};
  if (kind != MemberKind::method) makers_.emplace(js::without_casts(value.node), name);
}

void ComponentCode::read_options(const Value& options) {
  for (const project::Entry& option : evaluator.entries(options).items) {
    const auto declare_all = [&](const Value& table, MemberKind kind) {
      for (const project::Entry& entry : evaluator.entries(table).items) declare(entry.name, kind, entry.value);
    };
    if (option.name == "data" || option.name == "setup") {
      declare_all(evaluator.returned(option.value), option.name == "data" ? MemberKind::data : MemberKind::setup);
      hands_out_instance_ |= !returns_own_object(option.value);
    }
    if (option.name == "computed") declare_all(option.value, MemberKind::computed);
    if (option.name == "methods") declare_all(option.value, MemberKind::method);
    if (option.name == "watch") {
      for (const project::Entry& key : evaluator.entries(option.value).items) watched_.at(arena, first_step(key.name));
    }
    // Nuxt merges whatever this gives into the data.
    sets_any_member_ |= option.name == "asyncData";
    const Value value = project::is_option_name(option.name) ? Value{} : evaluator.evaluate(option.value);
    if (value.node == nullptr) continue;
    for (const js::Node* const node : value.module->scopes().nodes_in(value.node)) {
      if (const auto* property = js::as<js::Property>(node)) set_unseen_.at(arena, js::key_of(*property));
      if (const auto text = js::string_of(node)) set_unseen_.at(arena, *text);
    }
  }
}

void ComponentCode::read_class(const Value& type) {
  const js::Class& syntax = *js::as<js::Class>(type.node);
  for (const js::Node* const decorator : syntax.decorators) {
    const auto* const call = js::as<js::Call>(decorator);
    if (call != nullptr && !call->arguments.empty()) read_options(type.at(call->arguments.front()));
  }
  for (const js::Node* const node : syntax.members) {
    const auto* const member = js::as<js::Property>(node);
    if (member == nullptr || member->is_static) continue;
    const std::string_view name = js::key_of(*member);
    const bool is_method = member->role == js::PropertyRole::method;
    sets_any_member_ |= is_method && (name == "asyncData" || name == "data");
    if (is_method) {
      declare(name, MemberKind::method, type.at(member->value));
    } else if (!member->decorators.empty() || member->value == nullptr) {
      set_unseen_.at(arena, name);
    } else if (member->role != js::PropertyRole::setter) {
      const bool is_getter = member->role == js::PropertyRole::getter;
      declare(name, is_getter ? MemberKind::computed : MemberKind::data, type.at(member->value));
    }
  }
}

// Any `this` of the file counts, since any function may be called with the instance.
void ComponentCode::read_script(const Module& script) {
  const js::Scopes& names = script.scopes();
  for (const js::Node* const node : names.nodes()) {
    if (node->kind == js::Kind::this_expression) note_instance(node, script);
    if (const auto path = watched_path(node)) watched_.at(arena, first_step(*path));
    hands_out_instance_ |= js::name_of(node) == "getCurrentInstance";
    const js::Declaration* const owner =
        node->kind == js::Kind::member ? names.declaration_of(js::owner_of(node)) : nullptr;
    if (owner != nullptr && owner->kind != js::DeclarationKind::import)
      uses_.at(arena, js::member_name(node)).push_back(arena, {node, &script, owner->name == "props"});
  }
}

void ComponentCode::note_instance(const js::Node* instance, const Module& script) {
  const js::Scopes& names = script.scopes();
  const auto* const declarator = js::as<js::Declarator>(names.user(instance));
  const js::Declaration* const alias = audit::variable_given(instance, names);
  if (const js::Member* const access = audit::access_on(instance, names)) {
    const std::string_view name = js::member_name(access);
    sets_any_member_ |= name.empty() || name == "$data" || name == "_data";
    uses_.at(arena, name).push_back(arena, {access, &script});
  } else if (alias != nullptr && instance->kind == js::Kind::this_expression) {
    for (const js::Node* const reference : alias->references) note_instance(reference, script);
  } else if (declarator != nullptr && declarator->target->kind == js::Kind::object_pattern) {
    for (const js::Node* const item : js::items_of(declarator->target)) {
      const auto* const taken = js::as<js::Property>(item);
      const js::Declaration* const variable = taken != nullptr ? names.declaration_of(taken->value) : nullptr;
      hands_out_instance_ |= variable == nullptr;
      if (variable == nullptr) continue;
      sets_any_member_ |= js::key_of(*taken).empty() || js::key_of(*taken) == "$data";
      for (const js::Node* const reference : variable->references)
        uses_.at(arena, js::key_of(*taken)).push_back(arena, {reference, &script});
    }
  } else {
    const js::Call* const call = audit::call_given(instance, names);
    const std::string_view function = call != nullptr ? js::member_name(call->callee) : "";
    sets_any_member_ |= function == "assign" || function == "set" || function == "$set";
    hands_out_instance_ |= call == nullptr || !binds_visible_function(*call);
  }
}

void ComponentCode::read_template() {
  for (const source::Element* const element : markup.elements) {
    set_unseen_.at(arena, element->static_value("ref"));
    for (const source::Attribute& attribute : element->attributes) {
      if (const std::string_view name = implied_name(attribute, arena); !name.empty()) bound_by_name_.at(arena, name);
    }
  }
  for (const source::Expression* const expression : markup.expressions) {
    for (const source::Reference& reference : expression->references) {
      if (reference.binder != nullptr)
        bound_uses_[reference.binder].at(arena, reference.name).push_back(arena, {reference.node});
      if (!reference.is_on_instance()) continue;
      uses_.at(arena, reference.name).push_back(arena, {reference.node});
      sets_any_member_ |= reference.name == "$data" || reference.name == "_data" || reference.name == "_self";
    }
  }
  for (const js::Node* const node : scopes_->nodes()) {
    sets_any_member_ |=
        node->kind == js::Kind::this_expression && js::member_name(audit::access_on(node, *scopes_)).empty();
  }
}

const js::Declaration* ComponentCode::setup_variable(std::string_view name) const {
  if (module.document->scripts().setup() == nullptr) return nullptr;
  js::Declaration* const* const found = module.scopes().top_level().find(name);
  return found != nullptr ? *found : nullptr;
}

List<Site> ComponentCode::uses(std::string_view name) const {
  const List<Site>* const found = uses_.find(name);
  return found != nullptr ? *found : List<Site>();
}

List<Site> ComponentCode::uses(const source::Attribute& binder, std::string_view name) const {
  const auto names = bound_uses_.find(&binder);
  const List<Site>* const found = names != bound_uses_.end() ? names->second.find(name) : nullptr;
  return found != nullptr ? *found : List<Site>();
}

std::string_view ComponentCode::member_made_by(const js::Node* node) const {
  const auto found = node != nullptr ? makers_.find(node) : makers_.end();
  return found != makers_.end() ? found->second : std::string_view{};
}

const source::Expression& ComponentCode::expression_around(const js::Node& node) const {
  return *expressions_in(markup, {0, node.span.begin + 1}).back();
}

}  // namespace vtc::optimize
