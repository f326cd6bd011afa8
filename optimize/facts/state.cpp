#include "optimize/facts/state.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/restore.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

constexpr int longest_derivation = 32;

constexpr NameTable unchanging_globals{{"Array", "Boolean", "Infinity", "JSON", "Math", "NaN", "Number", "Object",
                                        "String", "decodeURIComponent", "encodeURIComponent", "isFinite", "isNaN",
                                        "parseFloat", "parseInt", "process", "require", "undefined"}};

// A call of a plain name, or of a member of `this`, is as constant as that name's code.
bool may_differ_each_time(const js::Node& node) {
  switch (node.kind) {
    case js::Kind::call: {
      const js::Call& call = *js::as<js::Call>(&node);
      if (js::name_of(call.callee) == "require") return !is_primitive_syntax(&node);
      return built_in(call) == BuiltIn::unknown && js::name_of(call.callee).empty() &&
             !js::is(js::owner_of(call.callee), js::Kind::this_expression);
    }
    case js::Kind::member: return js::member_name(&node) == "random";
    case js::Kind::template_literal: return js::as<js::TemplateLiteral>(&node)->tag != nullptr;
    case js::Kind::new_expression:
    case js::Kind::import_call:
    case js::Kind::jsx_element:
    case js::Kind::super:
    case js::Kind::await:
    case js::Kind::yield: return true;
    default: return false;
  }
}

}  // namespace

Constancy State::of_expression(const source::Expression& expression) {
  // A filter is as likely to translate as to format.
  if (expression.value() == nullptr || reads_whole_instance(expression, code.scopes({}))) return Constancy::live;
  const auto nodes = code.scopes({}).nodes_in(expression.syntax);
  if (std::any_of(nodes.begin(), nodes.end(), [](const js::Node* node) { return may_differ_each_time(*node); }))
    return Constancy::live;
  Constancy worst = Constancy::fixed;
  for (const source::Reference& reference : expression.references) {
    if (reads_instance(reference)) {
      worst = std::max(worst, of_member(reference.name));
    } else if (reference.is_on_instance() && !unchanging_globals.contains(reference.name)) {
      return Constancy::live;
    }
  }
  return worst;
}

// What is asked about while it is being judged depends on itself, and counts as live.
Constancy State::of_member(std::string_view name) {
  if (const Constancy* const known = members_.find(name)) return *known;
  const Restore nested(depth_, depth_ + 1);
  if (depth_ > longest_derivation) return Constancy::live;
  members_.add(code.arena, name) = Constancy::live;
  const Constancy verdict = judge_member(name);
  return *members_.find(name) = verdict;
}

Constancy State::judge_member(std::string_view name) {
  if (const js::Declaration* const variable = code.setup_variable(name)) return of_variable(*variable, code.module);
  const project::Member* const member = code.summary.member(name);
  const Declared* const declared = code.find(name);
  if (member == nullptr) {
    const bool is_from_elsewhere = name.starts_with('$') || name.starts_with('_') || code.summary.is_fully_known;
    return is_from_elsewhere ? Constancy::live
                             : std::max(Constancy::unconfirmed, flow_.of_member(name, {.is_opaque = true}));
  }
  if (declared == nullptr || declared->kind != member->kind || declared->value.node == nullptr) return Constancy::live;

  const Value& value = declared->value;
  Shape shape;
  Constancy origin = Constancy::live;
  if (declared->kind == MemberKind::data || declared->kind == MemberKind::setup) {
    origin = of_first_value(value);
    shape = flow_.shape_of(origin_of(name, code).value);
  } else if (const auto* const function = js::as<js::Function>(js::without_casts(value.node))) {
    // A getter's parameter is the instance.
    if (declared->kind == MemberKind::method || function->parameters.empty()) origin = of_code(value);
    if (declared->kind == MemberKind::computed) shape = shape_of_result(value);
  }
  if (origin == Constancy::live) return origin;
  const bool is_exposed = !code.summary.is_fully_known || code.hands_out_instance() ||
                          outside_.may_change(code.summary, name, !shape.is_primitive());
  return std::max({origin, flow_.of_member(name, shape), is_exposed ? Constancy::unconfirmed : Constancy::fixed});
}

Shape State::shape_of_result(const Value& getter) {
  const auto* const function = js::as<js::Function>(js::without_casts(getter.node));
  const auto* const body = js::as<js::Block>(function != nullptr ? function->body : nullptr);
  if (body != nullptr && body->statements.size() != 1) return {.is_opaque = true};
  return flow_.shape_of(code.evaluator.returned(getter));
}

Constancy State::of_variable(const js::Declaration& variable, const Module& module) {
  const Restore nested(depth_, depth_ + 1);
  if (depth_ > longest_derivation) return Constancy::live;
  const auto [known, is_new] = variables_.emplace(&variable, Constancy::live);
  if (!is_new) return known->second;
  const Constancy verdict = judge_variable(variable, module);
  return variables_[&variable] = verdict;
}

Constancy State::judge_variable(const js::Declaration& variable, const Module& module) {
  if (variable.assignments != 0) return Constancy::live;
  if (variable.kind == js::DeclarationKind::type) return Constancy::fixed;
  if (variable.kind == js::DeclarationKind::import) return of_import(variable, module);
  if (variable.kind == js::DeclarationKind::function) return of_code(Value::of(module, variable.declarer));
  const Value given = Value::of(module, js::without_casts(variable.only_value));
  if (given.node == nullptr) return Constancy::live;
  if (js::as<js::Function>(given.node) != nullptr)
    return std::max(of_code(given), flow_.of_variable(variable, module, {}));

  const Origin made = origin_of(given, code.evaluator);
  const Value& value = made.value;
  const std::string_view maker = made.maker;
  if (value.node == nullptr) return Constancy::live;
  const Constancy origin = maker == "computed" ? of_code(value) : of_first_value(value);
  if (origin == Constancy::live) return origin;
  Shape shape = is_frozen_flat(value) ? Shape{} : maker == "computed" ? shape_of_result(value) : flow_.shape_of(value);
  shape.is_in_ref = made.is_ref();
  // Other components have that module too.
  const bool is_shared = &module != &code.module && !shape.is_primitive();
  return std::max(
      {origin, flow_.of_variable(variable, module, shape), is_shared ? Constancy::unconfirmed : Constancy::fixed});
}

bool State::is_frozen_flat(const Value& value) {
  const auto* const call = js::as<js::Call>(js::without_casts(value.node));
  return call != nullptr && js::member_name(call->callee) == "freeze" &&
         flow_.parts_of(flow_.shape_of(value)).is_primitive();
}

Constancy State::of_import(const js::Declaration& variable, const Module& module) {
  const project::Binding binding = project::binding_of(variable);
  if (is_asset_request(binding.request)) return Constancy::fixed;
  const Value exported = code.evaluator.follow(module, binding);
  if (exported.node == nullptr) return Constancy::live;
  const js::Scopes& scopes = exported.module->scopes();
  const js::Declaration* const source = audit::variable_given(exported.node, scopes);
  Constancy origin = Constancy::live;
  if (source != nullptr) {
    origin = of_variable(*source, *exported.module);
  } else if (exported.node->kind == js::Kind::type_declaration) {
    return Constancy::fixed;
  } else if (exported.node->kind == js::Kind::function_declaration) {
    return of_code(exported);
  } else if (js::is(scopes.user(exported.node), js::Kind::export_default)) {
    const bool is_unshared = is_primitive_syntax(exported.node) || is_frozen_flat(exported);
    origin = std::max(of_first_value(exported), is_unshared ? Constancy::fixed : Constancy::unconfirmed);
  }
  // This file may well be the one that changes it.
  return origin == Constancy::unconfirmed ? std::max(origin, flow_.of_variable(variable, module, {.is_opaque = true}))
                                          : origin;
}

// It is worked out once, so only an object can change with its source.
Constancy State::of_first_value(const Value& value) {
  return is_primitive_syntax(value.node) ? Constancy::fixed : of_code(value);
}

Constancy State::of_code(const Value& root) {
  const js::Scopes& scopes = root.module->scopes();
  Constancy worst = Constancy::fixed;
  for (const js::Node* const node : scopes.nodes_in(root.node)) {
    if (may_differ_each_time(*node)) return Constancy::live;
    if (node->kind == js::Kind::this_expression) {
      const std::string_view name = js::member_name(audit::access_on(node, scopes));
      worst = std::max(worst, name.empty() ? Constancy::live : of_member(name));
    } else if (node->kind == js::Kind::identifier) {
      worst = std::max(worst, of_name(node, root));
    }
    if (worst == Constancy::live) break;
  }
  return worst;
}

Constancy State::of_name(const js::Node* name, const Value& root) {
  const js::Scopes& scopes = root.module->scopes();
  if (scopes.is_global(name))
    return unchanging_globals.contains(js::name_of(name)) ? Constancy::fixed : Constancy::live;
  const js::Declaration* const variable = scopes.declaration_of(name);
  if (variable == nullptr || root.node->span.contains(variable->declarer->span)) return Constancy::fixed;
  return of_variable(*variable, *root.module);
}

}  // namespace vtc::optimize
