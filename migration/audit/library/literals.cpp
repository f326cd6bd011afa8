#include "migration/audit/library/literals.h"

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

bool keeps_items(std::string_view method) {
  return method == "filter" || method == "slice" || method == "concat" || method == "sort" || method == "reverse";
}

bool passes_argument_on(std::string_view function) {
  return function == "ref" || function == "shallowRef" || function == "reactive" || function == "freeze";
}

}  // namespace

Literals LiteralFinder::find(const Attribute& attribute) {
  if (attribute.value_syntax() == nullptr) return {.is_complete = false};
  for (const Reference& name : attribute.expression->references) {
    if (name.binder != nullptr && !js::as<js::Collection>(attribute.value_syntax())) return {.is_complete = false};
  }
  return find(Value::of(context_->module(), attribute.value_syntax()));
}

Literals LiteralFinder::find(const Value& value) {
  // Code can lead in a circle.
  constexpr int most_steps = 2000;
  Literals literals;
  followed_ = {};
  pending_ = {context_->arena(), {value}};
  for (int step = 0; !pending_.empty() && step < most_steps; ++step) {
    const Value next = pending_.back();
    pending_.pop_back();
    follow(next, literals);
  }
  literals.is_complete &= pending_.empty();
  return literals;
}

void LiteralFinder::follow(const Value& given, Literals& literals) {
  Arena& arena = context_->arena();
  const Value value = given.at(js::without_casts(given.node));
  const List<const js::Node*> branches = branches_of(value.node, arena);
  if (branches.front() != value.node) {
    for (const js::Node* branch : branches) pending_.push_back(arena, value.at(branch));
  } else if (js::is(value.node, js::Kind::array) || js::is(value.node, js::Kind::object) || js::string_of(value.node)) {
    literals.values.push_back(arena, value);
  } else if (const auto* const call = js::as<js::Call>(value.node)) {
    follow_call(value, *call, literals);
  } else if (const std::string_view member = member_read_by(value); !member.empty()) {
    follow_member(member, literals);
  } else if (const Value found = first_value_of(value); found.node != nullptr && found.node != value.node) {
    pending_.push_back(arena, found);
  } else if (!js::is(value.node, js::Kind::null) && js::name_of(value.node) != "undefined") {
    literals.is_complete = false;
  }
}

void LiteralFinder::follow_call(const Value& value, const js::Call& call, Literals& literals) {
  Arena& arena = context_->arena();
  project::Evaluator& evaluator = context_->evaluator();
  const std::string_view method = js::member_name(call.callee);
  const std::string_view function = method.empty() ? js::name_of(call.callee) : method;
  const Value first = call.arguments.empty() ? Value{} : value.at(call.arguments.front());
  if (keeps_items(method)) {
    pending_.push_back(arena, value.at(js::owner_of(call.callee)));
    for (const js::Node* added : method == "concat" ? call.arguments : js::Nodes())
      pending_.push_back(arena, value.at(added));
  } else if (method == "map" || function == "computed") {
    pending_.push_back(arena, evaluator.returned(first));
  } else if (passes_argument_on(function)) {
    pending_.push_back(arena, first);
  } else if (const std::string_view member = member_read_by(value.at(call.callee)); !member.empty()) {
    follow_member(member, literals);
  } else {
    pending_.push_back(arena, evaluator.returned(value.at(call.callee)));
  }
}

void LiteralFinder::follow_member(std::string_view name, Literals& literals) {
  read_members();
  const List<Value>* const values = members_.find(name);
  literals.is_complete &= values != nullptr;
  if (values == nullptr || std::exchange(followed_.at(context_->arena(), name), true)) return;
  pending_.append(context_->arena(), *values);
}

// A name in the template, or `this.name` in the component's script.
std::string_view LiteralFinder::member_read_by(const Value& value) const {
  if (value.module != &context_->module()) return {};
  if (context_->model().span.contains(value.node->span) && js::is(value.node, js::Kind::identifier))
    return js::name_of(value.node);
  const Instance owner = context_->script().instance(js::owner_of(value.node));
  return owner.kind == Instance::Kind::own && owner.definition->is_default_export ? js::member_name(value.node) : "";
}

Value LiteralFinder::first_value_of(const Value& path) {
  List<std::string_view> keys;
  Value root = path;
  for (; member_read_by(root).empty() && js::owner_of(root.node) != nullptr; root = root.at(js::owner_of(root.node))) {
    keys.push_back(context_->arena(), js::member_name(root.node));
  }
  if (member_read_by(root).empty()) return context_->evaluator().evaluate(path);
  read_members();
  const List<Value>* const values = members_.find(member_read_by(root));
  Value found = values != nullptr ? values->front() : Value{};
  for (; !keys.empty(); keys.pop_back())
    found = context_->evaluator().member(context_->evaluator().evaluate(found), keys.back());
  return found;
}

// A method or a computed value stands for what it returns.
void LiteralFinder::add_member(std::string_view name, const Value& value) {
  const Value getter = js::property_value(value.node, "get") ? value.at(js::property_value(value.node, "get")) : value;
  const bool is_function = js::as<js::Function>(getter.node) != nullptr;
  members_.at(context_->arena(), name)
      .push_back(context_->arena(), is_function ? context_->evaluator().returned(getter) : value);
}

void LiteralFinder::read_members() {
  if (std::exchange(has_read_members_, true)) return;
  project::Evaluator& evaluator = context_->evaluator();
  const Script& script = context_->script();
  if (context_->document().scripts().setup() != nullptr) {
    for (const auto& [name, declaration] : script.scopes().top_level()) {
      add_member(name, evaluator.follow(context_->module(), project::binding_of(*declaration)));
    }
  }
  const Definition* const definition = script.own_definition();
  if (definition == nullptr) return;
  for (const project::Entry& option : evaluator.entries(definition->options).items) {
    const bool is_function = option.name == "data" || option.name == "setup";
    if (!is_function && option.name != "computed" && option.name != "methods") continue;
    const Value holder = is_function ? evaluator.returned(option.value) : option.value;
    for (const project::Entry& member : evaluator.entries(holder).items) add_member(member.name, member.value);
  }
  for (const js::Node* node : definition->is_class() ? js::as<js::Class>(definition->node)->members : js::Nodes()) {
    const auto* const member = js::as<js::Property>(node);
    if (member == nullptr || member->value == nullptr || !member->decorators.empty() ||
        member->role == js::PropertyRole::setter)
      continue;
    add_member(js::key_of(*member), script.at(member->value));
  }
  if (reach_ == Reach::assignments) read_assignments();
}

void LiteralFinder::read_assignments() {
  const Script& script = context_->script();
  for (const js::Node* node : script.scopes().nodes()) {
    if (js::is(node, js::Kind::assignment)) {
      const auto& assignment = *js::as<js::Binary>(node);
      const std::string_view name = member_read_by(script.at(assignment.left));
      if (!name.empty()) add_member(name, script.at(assignment.right));
    }
    const auto* const call = js::as<js::Call>(node);
    const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
    const std::string_view name =
        method == "push" || method == "unshift" ? member_read_by(script.at(js::owner_of(call->callee))) : "";
    for (const js::Node* item : name.empty() ? js::Nodes() : call->arguments) add_member(name, script.at(item));
  }
}

}  // namespace vtc::audit
