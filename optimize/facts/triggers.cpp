#include "optimize/facts/triggers.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/held_values.h"

namespace vtc::optimize {
namespace {

constexpr int deepest_getter = 6;
constexpr int deepest_call = 2;

// The member that `this.name` or a variable of <script setup> stands for; otherwise empty.
std::string_view member_behind(const js::Node* node, const js::Scopes& scopes, const ComponentCode& code) {
  if (js::is(js::owner_of(node), js::Kind::this_expression)) return js::member_name(node);
  const js::Declaration* const variable = scopes.declaration_of(node);
  return variable != nullptr && code.setup_variable(variable->name) == variable ? variable->name : "";
}

// Nothing in sight changes it, or it is a plain object that is imported, such as a file of settings.
bool stays_put(std::string_view name, State& state) {
  const js::Declaration* const variable = state.code.setup_variable(name);
  const bool is_import = variable != nullptr && variable->kind == js::DeclarationKind::import;
  const bool is_plain_import =
      is_import &&
      js::as<js::Collection>(
          state.code.evaluator.evaluate(state.code.evaluator.follow(state.code.module, project::binding_of(*variable)))
              .node) != nullptr;
  return is_plain_import || state.of_member(name) != Constancy::live;
}

bool is_plugin_member(std::string_view name) {
  return name.starts_with('$') && name != "$store" && name != "$route" && name != "$attrs";
}

// `open` or `!state.loading`. When it changes, what it guards is mounted or removed, and not rendered again.
bool is_switch(const js::Node* test) {
  const auto* const negation = js::as<js::Unary>(test);
  const js::Node* const flag = negation != nullptr && negation->op == js::Token::bang ? negation->argument : test;
  return flag != nullptr && js::is_path(flag) && js::member_name(flag) != "length";
}

}  // namespace

const source::Element* Triggers::owner_of_content(const source::Element* parent) const {
  const auto owns = [this](const source::Element& each) {
    return is_on_vue3_ ? each.is_component() : each.v_slot != nullptr || each.slot_scope != nullptr;
  };
  while (parent != nullptr && !owns(*parent)) parent = parent->parent;
  return parent;
}

// Leaves out what seldom or never changes, such as a translation.
void Triggers::add(Source source, Sources& sources, int depth) {
  const ComponentCode& code = state_.code;
  const project::Member* const member = code.summary.member(source.name);
  if (source.name.empty() || is_plugin_member(source.name) ||
      (member != nullptr && member->kind == MemberKind::method) || stays_put(source.name, state_))
    return;
  const Value getter = depth < deepest_getter && steps_left_ > 0 ? getter_of(source.name, code) : Value{};
  if (js::as<js::Function>(js::without_casts(getter.node)) == nullptr) {
    sources.at(code.arena, code.arena.concat({source.name, ".", source.step})) = source;
    return;
  }
  const js::Scopes& scopes = getter.module->scopes();
  const auto nodes = scopes.nodes_in(getter.node);
  steps_left_ -= std::min(nodes.size(), steps_left_);
  for (const js::Node* const node : nodes) {
    const std::string_view name = member_behind(node, scopes, code);
    const bool is_variable = js::owner_of(node) == nullptr;
    if (name.empty() || audit::call_of(node, scopes) != nullptr) continue;
    const js::Member* access = audit::access_on(node, scopes);
    if (is_variable && js::member_name(access) == "value") access = audit::access_on(access, scopes);
    const std::string_view step = audit::call_of(access, scopes) != nullptr ? "" : js::member_name(access);
    add(name == "props" ? Source{step} : Source{name, step}, sources, depth + 1);
  }
}

void Triggers::add_read_by(const source::Expression& expression, Sources& sources) {
  if (expression.role == source::ExpressionRole::handler) return;
  const js::Scopes& scopes = state_.code.scopes({});
  for (const source::Reference& reference : expression.references) {
    const bool is_from_slot = reference.binder != nullptr && reference.binder->directive != source::Directive::v_for;
    if (is_from_slot) sources.at(state_.code.arena, "<slot>") = {"<slot>"};
    if (!reads_instance(reference) || audit::call_of(reference.node, scopes) != nullptr) continue;
    const js::Member* const access = audit::access_on(reference.node, scopes);
    const std::string_view step = audit::call_of(access, scopes) != nullptr ? "" : js::member_name(access);
    add(reference.name == "props" ? Source{step} : Source{reference.name, step}, sources);
  }
}

// `root` names the member. If that is a method, what it changes counts.
void Triggers::add_changed(const Site& root, std::string_view name, Sources& sources, int depth) {
  const ComponentCode& code = state_.code;
  const Value function = function_of(name, code);
  if (function.node != nullptr) {
    if (depth == deepest_call || steps_left_ == 0) return;
    const js::Scopes& inner = function.module->scopes();
    const auto nodes = inner.nodes_in(function.node);
    steps_left_ -= std::min(nodes.size(), steps_left_);
    for (const js::Node* const node : nodes) {
      const std::string_view used = member_behind(node, inner, code);
      if (!used.empty()) add_changed({node, function.module}, used, sources, depth + 1);
    }
    return;
  }
  const js::Scopes& scopes = code.scopes(root);
  std::string_view step;
  for (const js::Node* path = root.node; path != nullptr; path = audit::access_on(path, scopes)) {
    if (path != root.node && step.empty() && js::member_name(path) != "value") step = js::member_name(path);
    if (audit::is_changed(path, scopes)) return add({name, step}, sources);
  }
}

void Triggers::add_changed_by(const source::Expression& listener, Sources& sources) {
  for (const source::Reference& reference : listener.references) {
    if (reads_instance(reference)) add_changed({reference.node}, reference.name, sources, 0);
  }
}

void Triggers::add_switches_above(const source::Element& element, Sources& sources) {
  // What lies behind a computed switch may change without turning it.
  const auto is_computed = [this](const source::Reference& each) {
    return getter_of(each.name, state_.code).node != nullptr;
  };
  for (const source::Element* above = &element; above != nullptr; above = above->parent) {
    if (above->branch == nullptr || !is_switch(above->branch->value_syntax())) continue;
    const source::Expression& test = *above->branch->expression;
    if (std::none_of(test.references.begin(), test.references.end(), is_computed)) add_read_by(test, sources);
  }
}

bool Triggers::is_set_by_timer(std::string_view name) const {
  const List<Site> uses = uses_of_value(name, state_.code);
  return std::any_of(uses.begin(), uses.end(), [this](const Site& use) {
    const js::Scopes& scopes = state_.code.scopes(use);
    const js::Function* const function = scopes.is_written(use.node) ? scopes.function_around(use.node) : nullptr;
    const js::Call* const call = function != nullptr ? audit::call_given(function, scopes) : nullptr;
    const auto calls = [call](std::string_view timer) {
      return js::name_of(call->callee) == timer || js::member_name(call->callee) == timer;
    };
    return call != nullptr && (calls("setInterval") || calls("requestAnimationFrame"));
  });
}

void Triggers::gather() {
  Arena& arena = state_.code.arena;
  for (const source::Expression* const expression : state_.code.markup.expressions) {
    const source::Element* const element = expression->element;
    const bool is_on_tag = expression->attribute != nullptr && element->slot_scope == nullptr;
    add_read_by(*expression, by_owner_[owner_of_content(is_on_tag ? element->parent : element)]);
    if (is_two_way(*expression)) {
      add_read_by(*expression, by_pace_[pace_of(*expression->attribute, arena)]);
    } else if (expression->role == source::ExpressionRole::handler) {
      add_changed_by(*expression, by_pace_[pace_of(*expression->attribute, arena)]);
    }
  }
  for (const source::Element* const element : state_.code.markup.elements) {
    Sources& sources = by_owner_[owner_of_content(element->parent)];
    if (element->is_slot_outlet()) sources.at(arena, "<slot>") = {"<slot>"};
    for (const source::Attribute& attribute : element->attributes) add({implied_name(attribute, arena)}, sources);
  }
  NameMap<bool> judged;
  for (const auto& [owner, sources] : by_owner_) {
    for (const auto& [path, source] : sources) {
      if (!std::exchange(judged.at(arena, source.name), true) && is_set_by_timer(source.name))
        by_pace_[Pace::constant].at(arena, arena.concat({source.name, "."})) = {source.name};
    }
  }
}

bool Triggers::has_other(const source::Element& element, Span own, Pace least) {
  if (!std::exchange(is_gathered_, true)) gather();
  Arena& arena = state_.code.arena;
  Sources own_sources;
  add_switches_above(element, own_sources);
  for (const source::Expression* const expression : expressions_in(state_.code.markup, own))
    add_read_by(*expression, own_sources);
  for (const source::Element* const inner : elements_in(state_.code.markup, own)) {
    for (const source::Attribute& attribute : inner->attributes) add({implied_name(attribute, arena)}, own_sources);
  }
  const Sources& all = by_owner_[owner_of_content(element.parent)];
  return std::any_of(all.begin(), all.end(), [&](const auto& each) {
    const std::string_view path = each.name;
    const auto is_in = [path](const Sources& sources) {
      return sources.contains(path) || sources.contains(path.substr(0, path.find('.') + 1));
    };
    const auto has_it = [&is_in](const auto& paced) { return is_in(paced.second); };
    return !is_in(own_sources) &&
           (least == Pace::any || std::any_of(by_pace_.lower_bound(least), by_pace_.end(), has_it));
  });
}

}  // namespace vtc::optimize
