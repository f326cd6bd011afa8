#include "optimize/facts/flow.h"

#include <algorithm>
#include <utility>

#include "common/base/text.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

constexpr int most_hops = 8;
constexpr int deepest_choice = 8;

// Nothing of the value outlives these.
bool only_reads(const js::Node* user, const js::Node* node) {
  if (const auto* access = js::as<js::Member>(user)) return js::without_casts(access->object) != node;
  return is_primitive_syntax(user) || js::is(user, js::Kind::expression_statement) ||
         js::is(user, js::Kind::switch_statement);
}

// `{ ... }` or `[ ... ]` inside a `:class` or a `:style`.
bool is_part_of_literal(const js::Node* user) {
  return js::is(user, js::Kind::property) || js::is(user, js::Kind::object) || js::is(user, js::Kind::array);
}

bool styles(const source::Expression& expression) {
  const source::Attribute* const attribute = expression.attribute;
  return attribute != nullptr && (attribute->sets("class") || attribute->sets("style") || attribute->sets("key"));
}

}  // namespace

Flow::Flow(const ComponentCode& code) : code_(code), steps_left_((std::size_t{1} << 16) + code.module.source.size()) {}

bool Flow::spend(std::size_t steps) {
  steps_left_ -= std::min(steps, steps_left_);
  return steps_left_ > 0;
}

void Flow::add_to_shape(Shape& shape, const Value& value, int depth) {
  if (is_primitive_syntax(value.node)) return;
  const Value found = code_.evaluator.evaluate(value);
  const auto* const choice = js::as<js::Conditional>(found.node);
  const auto* const fallback = js::is(found.node, js::Kind::binary) ? js::as<js::Binary>(found.node) : nullptr;
  if (is_primitive_syntax(found.node)) return;
  if (js::is(found.node, js::Kind::object) || js::is(found.node, js::Kind::array)) {
    shape.literals.push_back(code_.arena, found);
  } else if ((choice != nullptr || fallback != nullptr) && depth < deepest_choice) {
    add_to_shape(shape, found.at(choice != nullptr ? choice->consequent : fallback->left), depth + 1);
    add_to_shape(shape, found.at(choice != nullptr ? choice->alternate : fallback->right), depth + 1);
  } else {
    shape.is_opaque = true;
  }
}

Shape Flow::shape_of(const Value& value) {
  Shape shape;
  add_to_shape(shape, value, 0);
  return shape;
}

Shape Flow::parts_of(const Shape& shape, std::string_view name) {
  Shape parts{.is_opaque = shape.is_opaque && name != "length"};
  for (const Value& literal : shape.literals) {
    if (literal.node->kind == js::Kind::array && name == "length") continue;
    if (!spend(js::items_of(literal.node).size())) return {.is_opaque = true};
    for (const js::Node* const item : js::items_of(literal.node)) {
      const auto* const property = js::as<js::Property>(item);
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      if (item != nullptr && (name.empty() || key.empty() || key == name))
        add_to_shape(parts, literal.at(property != nullptr ? property->value : item), 0);
    }
  }
  return parts;
}

Constancy Flow::of_member(std::string_view name, Shape shape) {
  go_to_member(name, shape);
  return finish();
}

Constancy Flow::of_prop(std::string_view name) {
  const Shape anything{.is_opaque = true};
  if (const js::Declaration* const destructured = code_.setup_variable(name))
    go_to_variable(destructured, &code_.module, anything);
  if (code_.is_bound_by_name(name)) note(Constancy::unconfirmed);
  for (const Site& use : code_.uses(name)) pending_.push_back({use, anything, 1});
  return finish();
}

Constancy Flow::of_variable(const js::Declaration& variable, const Module& module, const Shape& shape) {
  go_to_variable(&variable, &module, shape);
  return finish();
}

Constancy Flow::finish() {
  while (!pending_.empty() && verdict_ != Constancy::live) {
    at_ = pending_.back();
    pending_.pop_back();
    follow();
  }
  pending_.clear();
  at_ = {};
  return std::exchange(verdict_, Constancy::fixed);
}

void Flow::note(Constancy verdict) {
  verdict_ = std::max(verdict_, at_.site.is_certain ? verdict : std::min(verdict, Constancy::unconfirmed));
}

void Flow::go_to(const js::Node* node, const Shape& shape) {
  if (!spend(1)) return note(Constancy::unconfirmed);
  pending_.push_back({{node, at_.site.module, at_.site.is_certain}, shape, at_.hops});
}

// The instance and the template both unwrap a ref.
void Flow::go_to_member(std::string_view name, Shape shape) {
  shape.is_in_ref = false;
  const List<Site> uses = code_.uses(name);
  if (code_.is_set_unseen(name)) note(Constancy::live);
  if (!shape.is_primitive() && (code_.is_watched(name) || code_.is_bound_by_name(name))) note(Constancy::unconfirmed);
  // The first hop is always taken, so that an assignment is never missed.
  if (at_.site.node != nullptr && (at_.hops >= most_hops || !spend(uses.size()))) return note(Constancy::unconfirmed);
  for (Site use : uses) {
    use.is_certain &= at_.site.is_certain;
    pending_.push_back({use, shape, at_.hops + 1});
  }
}

void Flow::go_to_variable(const js::Declaration* variable, const Module* module, const Shape& shape) {
  if (variable == nullptr || (variable->is_exported && !shape.is_primitive())) note(Constancy::unconfirmed);
  if (variable == nullptr) return;
  if (at_.site.node != nullptr && (at_.hops >= most_hops || !spend(variable->references.size())))
    return note(Constancy::unconfirmed);
  for (const js::Node* const reference : variable->references)
    pending_.push_back({{reference, module, at_.site.is_certain}, shape, at_.hops + 1});
  if (code_.setup_variable(variable->name) == variable) go_to_member(variable->name, shape);
}

void Flow::go_to_parameter(const Site& function, std::size_t index, const Shape& shape) {
  if (shape.is_primitive()) return;
  const auto* const syntax = js::as<js::Function>(js::without_casts(function.node));
  if (syntax == nullptr) return note(Constancy::unconfirmed);
  const js::Nodes& parameters = syntax->parameters;
  const bool takes_rest = !parameters.empty() && parameters.back()->kind == js::Kind::rest;
  const std::string_view text = function.module != nullptr ? function.module->text(*syntax) : "";
  if (takes_rest || !spend(text.size() / 64) || contains(text, "arguments")) note(Constancy::unconfirmed);
  if (index < parameters.size())
    go_to_variable(code_.scopes(function).declaration_of(parameters[index]), function.module, shape);
}

void Flow::follow() {
  const js::Node* const node = at_.site.node;
  const js::Scopes& scopes = code_.scopes(at_.site);
  if (audit::is_changed(node, scopes)) return note(Constancy::live);
  const source::Expression* const expression = at_.site.module == nullptr ? &code_.expression_around(*node) : nullptr;
  if (expression != nullptr && js::without_casts(expression->syntax) == node) return follow_binding(*expression);
  if (at_.shape.is_primitive()) return;

  const js::Node* const user = scopes.user(node);
  if (const js::Member* const access = audit::access_on(node, scopes)) return follow_access(*access);
  if (audit::is_tested(node, scopes) || only_reads(user, node)) return;
  if (const std::string_view member = code_.member_made_by(node); !member.empty())
    return go_to_member(member, at_.shape);
  if (const js::Call* const call = audit::call_given(node, scopes)) return follow_argument(*call);
  if (js::is(user, js::Kind::declarator))
    return go_to_variable(audit::variable_given(node, scopes), at_.site.module, at_.shape);
  if (js::is(user, js::Kind::return_statement) || js::is(user, js::Kind::arrow)) return follow_result();
  if (js::is(user, js::Kind::binary) || js::is(user, js::Kind::conditional)) return go_to(user, at_.shape);
  if (expression != nullptr && styles(*expression) && is_part_of_literal(user)) return go_to(user, {.is_opaque = true});
  note(Constancy::unconfirmed);
}

void Flow::follow_access(const js::Member& access) {
  const js::Scopes& scopes = code_.scopes(at_.site);
  if (audit::is_changed(&access, scopes)) return note(Constancy::live);
  if (at_.shape.is_in_ref) return go_to(&access, {at_.shape.literals, at_.shape.is_opaque});
  const js::Call* const call = audit::call_of(&access, scopes);
  if (call == nullptr) return go_to(&access, parts_of(at_.shape, js::member_name(&access)));

  const BuiltIn kind = built_in(*call);
  if (kind == BuiltIn::unknown) return note(Constancy::unconfirmed);
  if (kind == BuiltIn::rearranges) return go_to(call, {.is_opaque = true});
  if (kind == BuiltIn::of_text || kind == BuiltIn::inspects) return;
  if (js::member_name(&access) != "slice" && !call->arguments.empty()) {
    go_to_parameter({call->arguments.front(), at_.site.module}, 0, parts_of(at_.shape));
    go_to_parameter({call->arguments.front(), at_.site.module}, 2, at_.shape);
  }
  if (kind != BuiltIn::visits) go_to(call, kind == BuiltIn::picks ? parts_of(at_.shape) : at_.shape);
}

// A method of the component, or a function of its script.
Site Flow::function_called(const js::Call& call) const {
  const js::Node* const callee = call.callee;
  std::string_view name = js::is(js::owner_of(callee), js::Kind::this_expression) ? js::member_name(callee) : "";
  const js::Declaration* variable = code_.scopes(at_.site).declaration_of(callee);
  const Module* module = at_.site.module;
  if (module == nullptr && variable == nullptr && name.empty()) {
    name = js::name_of(callee);
    variable = code_.setup_variable(name);
    module = &code_.module;
  }
  if (variable != nullptr) return {project::binding_of(*variable).node, module};
  const Declared* const method = code_.find(name);
  if (method == nullptr || method->kind != MemberKind::method) return {};
  return {method->value.node, method->value.module};
}

void Flow::follow_argument(const js::Call& call) {
  const std::string_view method = js::member_name(call.callee);
  const auto is_this_one = [this](const js::Node* each) { return js::without_casts(each) == at_.site.node; };
  js::Node** const place = std::find_if(call.arguments.begin(), call.arguments.end(), is_this_one);
  const bool is_setter = method == "$set" || method == "set" || method == "$delete" || method == "assign" ||
                         js::name_of(call.callee) == "$set" || js::name_of(call.callee) == "$delete";
  if (is_setter && place == call.arguments.begin()) return note(Constancy::live);
  if (built_in(call) == BuiltIn::inspects) return;
  if (built_in(call) == BuiltIn::rearranges)
    return go_to(&call, method == "freeze" ? at_.shape : Shape{.is_opaque = true});
  const auto is_spread = [](const js::Node* each) { return each->kind == js::Kind::spread; };
  if (!spend(call.arguments.size()) || std::any_of(call.arguments.begin(), place, is_spread))
    return note(Constancy::unconfirmed);
  go_to_parameter(function_called(call), static_cast<std::size_t>(place - call.arguments.begin()), at_.shape);
}

void Flow::follow_result() {
  const js::Scopes& scopes = code_.scopes(at_.site);
  const js::Function* const function = scopes.function_around(at_.site.node);
  const std::string_view member = code_.member_made_by(function);
  if (!member.empty() && code_.find(member)->kind == MemberKind::computed) return go_to_member(member, at_.shape);
  const js::Call* const wrapper = at_.site.module != nullptr ? audit::call_given(function, scopes) : nullptr;
  if (wrapper == nullptr || vue_function(Value::of(*at_.site.module, wrapper), code_.evaluator) != "computed")
    return note(Constancy::unconfirmed);
  go_to(wrapper, {at_.shape.literals, at_.shape.is_opaque, true});
}

// The value is all of one of the template's expressions.
void Flow::follow_binding(const source::Expression& expression) {
  using enum source::Directive;
  if (is_two_way(expression)) return note(Constancy::live);
  if (at_.shape.is_primitive()) return;
  if (!expression.filters.empty()) return note(Constancy::unconfirmed);
  const source::Attribute* const attribute = expression.attribute;
  if (attribute == nullptr || styles(expression)) return;
  const source::Element& element = *attribute->element;
  // A bound `value` is what `v-model` hands back.
  const bool is_passed_on = !element.is_native() || attribute->sets("value") || !attribute->modifiers.empty();
  if (attribute->directive == custom || (attribute->directive == bind && is_passed_on)) note(Constancy::unconfirmed);
  if (attribute->directive != v_for) return;

  const Shape item = parts_of(at_.shape);
  const auto* const aliases =
      js::as<js::Function>(attribute->parameters != nullptr ? attribute->parameters->syntax : nullptr);
  const std::string_view alias =
      aliases != nullptr && !aliases->parameters.empty() ? js::name_of(aliases->parameters.front()) : "";
  const List<Site> uses = code_.uses(*attribute, alias);
  const bool is_out_of_sight = alias.empty() || code_.is_bound_by_name(alias);
  if ((is_out_of_sight && !item.is_primitive()) || !spend(uses.size())) return note(Constancy::unconfirmed);
  for (const Site& use : uses) pending_.push_back({{use.node, nullptr, at_.site.is_certain}, item, at_.hops});
}

}  // namespace vtc::optimize
