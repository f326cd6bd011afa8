#include "migration/audit/facts/held_objects.h"

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/foreign_objects.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::audit {
namespace {

bool is_object_or_array(const js::Node* node) {
  return js::is(node, js::Kind::object) || js::is(node, js::Kind::array);
}

// The `rows` of `rows[i]`, of `rows.find(...)`, or of the `row` in `rows.some((row) => ...)`; otherwise null.
const js::Node* picked_from(const js::Node* node, const js::Scopes& scopes) {
  if (const auto* access = js::as<js::Member>(node)) return access->computed ? access->object : nullptr;
  if (const auto* call = js::as<js::Call>(node))
    return js::member_name(call->callee) == "find" ? js::owner_of(call->callee) : nullptr;
  const js::Declaration* const name = scopes.declaration_of(node);
  const auto* const callback = name != nullptr ? js::as<js::Function>(name->declarer) : nullptr;
  const js::Call* const loop = call_given(callback, scopes);
  const bool is_item = loop != nullptr && !callback->parameters.empty() && callback->parameters[0] == name->identifier;
  return is_item ? js::owner_of(loop->callee) : nullptr;
}

class HeldObjectFinder {
 public:
  explicit HeldObjectFinder(const Context& context) : context_(context), scopes_(context.script().scopes()) {}

  List<HeldObject> found() const { return found_; }

  // `value` goes into the data, with all that its literals hold.
  void add(const js::Node* value) {
    List<const js::Node*> pending(context_.arena(), {value});
    while (!pending.empty()) {
      const js::Node* const node = js::without_casts(pending.back());
      pending.pop_back();
      if (const auto* property = js::as<js::Property>(node)) pending.push_back(context_.arena(), property->value);
      for (const js::Node* item : js::items_of(node)) pending.push_back(context_.arena(), item);
      if (js::is(node, js::Kind::new_expression)) found_.push_back(context_.arena(), {node, {}, nullptr});
      const js::Node* const start = start_of_path(js::is(node, js::Kind::call) ? js::as<js::Call>(node)->callee : node);
      const js::Declaration* const variable = scopes_.declaration_of(start);
      if (variable == nullptr) continue;
      const Value literal = named_literal(node, context_);
      if (literal.node != nullptr || node == start) found_.push_back(context_.arena(), {node, literal, variable});
    }
  }

  // `this.rows = value`, `this.rows.push(value)` or `this.$set(this.rows, key, value)`.
  void add_stored_through(const js::Node* path) {
    while (access_on(path, scopes_) != nullptr) path = access_on(path, scopes_);
    const auto* const assignment = js::as<js::Binary>(scopes_.user(path));
    if (js::is(assignment, js::Kind::assignment) && assignment->left == path) return add(assignment->right);
    const js::Call* const setter = call_given(path, scopes_);
    if (has_arguments(setter, 3) && js::member_name(setter->callee) == "$set") return add(setter->arguments[2]);
    const js::Call* const call = call_of(path, scopes_);
    const std::string_view method = js::member_name(path);
    if (call == nullptr || (method != "push" && method != "unshift" && method != "splice")) return;
    for (std::size_t index = method == "splice" ? 2 : 0; index < call->arguments.size(); ++index)
      add(call->arguments[index]);
  }

 private:
  const Context& context_;
  const js::Scopes& scopes_;
  List<HeldObject> found_;
};

List<HeldObject> find_held_objects(const Definition& definition, const Context& context) {
  const OwnMembers& members = OwnMembers::of(definition, context);
  HeldObjectFinder finder(context);
  const Value option = context.evaluator().member(definition.options, "data");
  const Value data = data_of(definition.options, context);
  if (data.module == &context.module() && definition.node->span.contains(data.node->span)) {
    finder.add(data.node);
  } else if (option.module == &context.module()) {
    const Value shared = js::as<js::Function>(option.node) != nullptr ? context.evaluator().returned(option) : option;
    finder.add(shared.node);
  }
  for (const auto& [name, accesses] : members.accesses()) {
    if (name.starts_with('$') || members.kind_of(name) != project::MemberKind::data) continue;
    for (const js::Member* access : accesses) finder.add_stored_through(access);
  }
  return finder.found();
}

}  // namespace

Value own_class_of(const Value& creation, const Context& context) {
  if (!js::is(creation.node, js::Kind::new_expression)) return {};
  const Value type = context.evaluator().evaluate(creation.at(js::as<js::Call>(creation.node)->callee));
  return js::as<js::Class>(type.node) != nullptr ? type : Value{};
}

Value named_literal(const js::Node* node, const Context& context) {
  const Script& script = context.script();
  node = js::without_casts(node);
  if (is_object_or_array(node) || js::as<js::Literal>(node) != nullptr) return {};
  Value value = script.evaluate(node);
  if (value.node != node && own_class_of(value, context).node != nullptr)
    return fragility_of(node, context) == Fragility::none && call_given(value.node, value.module->scopes()) == nullptr
               ? value
               : Value{};
  if (!is_object_or_array(value.node)) {
    const Value traced = context.evaluator().trace(script.at(node));
    value = script.evaluate(traced.module == &context.module() ? picked_from(traced.node, script.scopes()) : nullptr);
    const js::Nodes items = js::items_of(value.node);
    const auto* const first = items.empty() ? nullptr : js::as<js::Property>(items[0]);
    if (items.empty() ||
        !is_object_or_array(context.evaluator().evaluate(value.at(first != nullptr ? first->value : items[0])).node))
      return {};
  }
  return call_given(value.node, value.module->scopes()) == nullptr ? value : Value{};
}

List<HeldObject> held_objects(const Definition& definition, const Context& context) {
  return context.remember(definition.node, [&] { return find_held_objects(definition, context); });
}

void make_reactive(const Value& literal, Draft& draft, const Context& context) {
  FixDraft& fix = draft.fix("Make the object itself reactive").vue3_only();
  fix.assuming("all the code that uses the object can work with a proxy of it");
  wrap_in_vue_call(literal, "reactive", fix, context);
}

}  // namespace vtc::audit
