#include "optimize/facts/children.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/query.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"
#include "optimize/markup_file.h"

namespace vtc::optimize {
namespace {

// Those that the template reads while it renders, and all that their code goes on to name.
NameMap<bool> rendered_names(const ComponentCode& code) {
  NameMap<bool> names;
  for (const source::Expression* const expression : code.markup.expressions) {
    if (expression->role == source::ExpressionRole::handler) continue;
    for (const source::Reference& reference : expression->references) {
      if (reads_instance(reference)) names.at(code.arena, reference.name) = true;
    }
  }
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Declared* const member = code.find(names.begin()[index].name);
    if (member == nullptr || member->kind == MemberKind::data || member->value.node == nullptr) continue;
    for (const js::Node* const node : member->value.module->scopes().nodes_in(member->value.node)) {
      if (js::is(js::owner_of(node), js::Kind::this_expression)) names.at(code.arena, js::member_name(node));
    }
  }
  return names;
}

bool shows_only_state(const source::Expression& expression, const ComponentCode& code) {
  if (expression.role == source::ExpressionRole::handler) return true;
  const auto nodes = code.scopes({}).nodes_in(expression.value());
  const auto is_unknown_call = [](const js::Node* node) {
    return js::as<js::Call>(node) != nullptr && built_in(*js::as<js::Call>(node)) == BuiltIn::unknown;
  };
  const auto is_untracked = [&code](const source::Reference& reference) {
    if (!reads_instance(reference)) return false;
    const project::Member* const member = code.summary.member(reference.name);
    if (member == nullptr || member->kind == MemberKind::injection) return true;
    const std::string_view maker = origin_of(reference.name, code).maker;
    return member->kind == MemberKind::setup && maker != "ref" && maker != "computed" && maker != "reactive";
  };
  return !nodes.empty() && std::none_of(nodes.begin(), nodes.end(), is_unknown_call) &&
         std::none_of(expression.references.begin(), expression.references.end(), is_untracked);
}

bool shows_only_state(const ComponentCode& code) {
  const source::Template& markup = code.markup;
  const auto binds_other_than_prop = [&code](const source::Attribute& attribute) {
    const std::string_view name = implied_name(attribute, code.arena);
    return !name.empty() && !code.summary.has_prop(name);
  };
  const auto may_act = [&](const source::Element* element) {
    return element->is_component() || element->find(source::Directive::custom) != nullptr ||
           std::any_of(element->attributes.begin(), element->attributes.end(), binds_other_than_prop);
  };
  return !code.summary.markup.has_control && std::none_of(markup.elements.begin(), markup.elements.end(), may_act) &&
         std::all_of(markup.expressions.begin(), markup.expressions.end(),
                     [&code](const source::Expression* each) { return shows_only_state(*each, code); });
}

}  // namespace

const ChildRender* Children::find(const project::Component& child, project::ModuleCache& modules) {
  if (!sfc::is_component_path(child.file)) return nullptr;
  if (const ChildRender* const* const known = by_file_.find(child.file)) return *known;
  scratch_.reset();
  const ChildRender* const found = read(child, modules);
  return by_file_.add(kept_, kept_.copy(child.file)) = found;
}

const ChildRender* Children::read(const project::Component& child, project::ModuleCache& modules) {
  const Module& module = modules.load(child.file);
  const std::optional<MarkupFile> markup = MarkupFile::of(*module.document, scratch_);
  if (!markup) return nullptr;
  Diagnostics limits(scratch_);
  const explain::Explanation explanation = explain::explain(markup->cuts, *settings_, scratch_, limits);
  if (limits.refusal()) return nullptr;

  // With a budget of its own, so that the result is the same whichever parent asks first.
  project::Evaluator evaluator(modules, scratch_, module.source.size());
  const ComponentCode code(child, module, evaluator, scratch_);
  ChildRender& render = *kept_.make<ChildRender>(ChildRender{explanation.cost, {}, shows_only_state(code)});
  const NameMap<bool> rendered = rendered_names(code);
  for (const auto& [name, is_in_template] : rendered) {
    if (is_in_template && !holds_primitive(name, code)) render.shown_objects.push_back(kept_, kept_.copy(name));
  }
  // What `setup` does with its props is not followed.
  const bool has_setup =
      module.document->scripts().setup() != nullptr || js::find_property(code.definition().node, "setup") != nullptr;
  const bool may_watch_any = has_setup && module.mentions("watch");
  Flow flow(code);
  const auto add_props = [&](const project::Component& part) {
    for (const auto& [name, member] : part.own_members) {
      if (member.kind != MemberKind::prop) continue;
      render.props.at(kept_, kept_.copy(name)) = {has_setup || rendered.contains(name),
                                                  may_watch_any || code.is_watched(name), flow.of_prop(name)};
    }
  };
  for (const project::Base& base : child.bases) add_props(*base.summary);
  add_props(child);
  return &render;
}

}  // namespace vtc::optimize
