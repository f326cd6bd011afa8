#include "optimize/computed.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

enum class Tracking : std::uint8_t { tracked, unknown, untracked };

constexpr NameTable untracked_members{
    {"$attrs", "$children", "$el", "$listeners", "$options", "$parent", "$refs", "$scopedSlots", "$slots", "$vnode"}};

// Whether Vue notices when the name comes to stand for something else.
Tracking tracking_of(std::string_view name, State& state) {
  const ComponentCode& code = state.code;
  if (name.starts_with('$')) return untracked_members.contains(name) ? Tracking::untracked : Tracking::unknown;
  if (state.of_member(name) == Constancy::fixed) return Tracking::tracked;
  const js::Declaration* const variable = code.setup_variable(name);
  if (variable != nullptr && variable->assignments != 0) return Tracking::untracked;
  const project::Member* const member = code.summary.member(name);
  if (member == nullptr) return code.summary.is_fully_known ? Tracking::untracked : Tracking::unknown;
  const std::string_view maker = origin_of(name, code).maker;
  const bool is_tracked = member->kind != MemberKind::injection &&
                          (member->kind != MemberKind::setup || maker == "ref" || maker == "computed" ||
                           maker == "reactive" || maker == "defineProps" || maker == "withDefaults");
  return is_tracked ? Tracking::tracked : Tracking::unknown;
}

// Vue 2 misses a key that is added later, and an item that is set by its index. Vue 3 sees all that lies in its own
// state, but a prop or a computed value may be a plain object.
bool tracks_all_inside(std::string_view name, Proposer& proposer) {
  const ComponentCode& code = proposer.state.code;
  if (proposer.state.of_member(name) == Constancy::fixed) return true;
  const project::Member* const member = code.summary.member(name);
  const std::string_view maker = origin_of(name, code).maker;
  return !proposer.may_run_on_vue2 && member != nullptr &&
         (member->kind == MemberKind::data || maker == "ref" || maker == "reactive") &&
         !proposer.context.mentions("markRaw");
}

// Whether the function behind the name reads the clock, the page or the instance's own parts, which Vue cannot track.
bool reads_untracked(std::string_view name, const ComponentCode& code) {
  static constexpr NameTable globals{
      {"Date", "document", "localStorage", "location", "performance", "sessionStorage", "window"}};
  const Value function = function_of(name, code);
  if (function.node == nullptr) return false;
  const js::Scopes& scopes = function.module->scopes();
  const auto nodes = scopes.nodes_in(function.node);
  return std::any_of(nodes.begin(), nodes.end(), [&scopes](const js::Node* node) {
    const std::string_view member = js::member_name(node);
    return (globals.contains(js::name_of(node)) && scopes.is_global(node)) || member == "random" ||
           untracked_members.contains(member);
  });
}

}  // namespace

bool can_be_computed(Proposer& proposer, const source::Expression& expression, Proposal& proposal) {
  const js::Scopes& scopes = proposer.state.code.scopes({});
  if (expression.value() == nullptr || proposer.state.code.summary.is_functional) return false;
  NameMap<bool> unsure;
  const bool is_list = expression.attribute->directive == Directive::v_for;
  for (const source::Reference& reference : expression.references) {
    // A function reads its names when it is called, wherever it was made.
    if (!reference.is_on_instance() ||
        (!is_list && js::as<js::Function>(js::without_casts(expression.syntax)) != nullptr))
      continue;
    const js::Node* const function = scopes.function_around(reference.node);
    if (function != nullptr && audit::call_given(function, scopes) == nullptr) continue;
    if (reference.name == "Date" || js::member_name(reference.parent) == "random") return false;
    if (!reads_instance(reference)) continue;
    const Tracking tracking = tracking_of(reference.name, proposer.state);
    if (tracking == Tracking::untracked) return false;
    const bool is_called = audit::call_of(reference.node, scopes) != nullptr;
    if (is_called && reads_untracked(reference.name, proposer.state.code)) return false;
    const bool reads_inside = is_list || !js::is(scopes.user(reference.node), js::Kind::property);
    const bool is_sure = is_called ? proposer.state.of_member(reference.name) == Constancy::fixed
                                   : !reads_inside || holds_primitive(reference.name, proposer.state.code) ||
                                         tracks_all_inside(reference.name, proposer);
    if (tracking == Tracking::unknown || !is_sure) unsure.at(proposer.arena, reference.name);
  }
  for (const js::Node* const node : scopes.nodes_in(expression.syntax)) {
    const auto* const call = scopes.function_around(node) == nullptr ? js::as<js::Call>(node) : nullptr;
    if (scopes.function_around(node) == nullptr && audit::is_changed(node, scopes)) return false;
    if (call != nullptr && built_in(*call) == BuiltIn::unknown && js::name_of(call->callee).empty())
      unsure.at(proposer.arena, proposer.context.text(call->callee->span));
  }
  if (!unsure.empty())
    proposal.doubt(
        proposer.context.format("All that it reads through {} is reactive.", {listed(unsure, proposer.arena)}));
  if (proposer.state.code.summary.forces_updates) proposal.doubt("No `$forceUpdate` is meant to refresh it.");
  return true;
}

std::string_view ComputedProperties::add(std::string_view wanted, std::string_view pattern, bool is_constant,
                                         std::string_view purpose) {
  const ComponentCode& component = proposer_->state.code;
  Arena& arena = proposer_->arena;
  const std::string_view meaning = arena.concat({purpose, " ", pattern});
  const auto is_taken = [&](std::string_view name) {
    const std::string_view* const promised = proposer_->new_members.find(name);
    return (promised != nullptr && *promised != meaning) || proposal_->new_members.contains(name) ||
           component.summary.member(name) != nullptr || !component.uses(name).empty() ||
           component.module.document->scripts().uses_name(name) ||
           std::any_of(proposer_->written.elements.begin(), proposer_->written.elements.end(),
                       [name](const Element* each) {
                         return each->loop != nullptr && each->loop->declared_names.contains(name);
                       });
  };
  std::string_view name = wanted;
  for (const auto& [promised, value] : proposer_->new_members) {
    if (value == meaning && !is_taken(promised)) name = promised;
  }
  for (int number = 2; is_taken(name); ++number) name = (Buffer(arena) << wanted << number).view();
  proposal_->new_members.at(arena, name) = meaning;
  properties_.push_back(arena, {name, pattern, is_constant});
  return name;
}

std::string_view ComputedProperties::declaration_of(const Property& property) {
  const audit::Context& context = proposer_->context;
  const std::string_view end = code.editor.semicolon();
  if (code.form != ScriptForm::setup) {
    const std::string_view getter =
        code.editor.method(property.name, "", context.format("return {}{}", {property.pattern, end}));
    return code.form == ScriptForm::options ? getter : context.format("get {}", {getter});
  }
  if (property.is_constant) return context.format("const {} = {}{}", {property.name, property.pattern, end});
  const std::string_view body =
      property.pattern.starts_with('{') ? context.format("({})", {property.pattern}) : property.pattern;
  return context.format("const {} = {}(() => {}){}", {property.name, code.vue_export("computed"), body, end});
}

bool ComputedProperties::add_to_options(const List<std::string_view>& items) {
  const Value& options = proposer_->state.code.definition();
  const js::Node* const present = js::property_value(options.node, "computed");
  if (js::is(present, js::Kind::call)) {
    List<std::string_view> all(proposer_->arena,
                               {proposer_->arena.concat({"...", code.editor.pattern_of(present->span)})});
    all.append(proposer_->arena, items);
    code.editor.replace(present->span, code.editor.block(all));
    return true;
  }
  return options.node != nullptr ? code.editor.add_to_option(*options.node, "computed", items)
                                 : code.editor.add_to_option("computed", items);
}

bool ComputedProperties::add_to_class(std::string_view getters) {
  const js::Class& type = *js::as<js::Class>(proposer_->state.code.definition().node);
  const Span closer{type.span.end - 1, type.span.end};
  const bool has_line = source::starts_line(proposer_->state.code.definition().module->source, closer.begin);
  Buffer text(proposer_->arena);
  text << (has_line && type.members.empty() ? "" : "\n");
  const std::string_view level = proposer_->state.code.definition().module->document->layout().indent.value_or("  ");
  text << level;
  for (const char byte : getters) text << byte << (byte == '\n' ? "\t" : "");
  code.editor.replace(closer, (text << "\n}").view());
  return true;
}

// At the end, where all that they read is declared.
bool ComputedProperties::add_to_setup(std::string_view statements) {
  const js::Nodes& present = proposer_->state.code.module.document->scripts().setup()->statements;
  if (!present.empty()) code.editor.insert_after(*present.back(), proposer_->arena.concat({"\n", statements}));
  return !present.empty();
}

void ComputedProperties::finish() {
  if (properties_.empty()) return;
  Arena& arena = proposer_->arena;
  List<std::string_view> items;
  Buffer joined(arena);
  for (const Property& property : properties_) {
    joined << (items.empty() ? "" : code.form == ScriptForm::setup ? "\n" : "\n\n");
    joined << items.push_back(arena, declaration_of(property));
  }
  const bool is_added = code.form == ScriptForm::options ? add_to_options(items)
                        : code.form == ScriptForm::setup ? add_to_setup(joined.view())
                                                         : add_to_class(joined.view());
  proposal_->is_whole &= is_added;
  if (!proposal_->is_whole) proposal_->speculate("The code that goes with it is added by hand.");

  const std::string_view shown =
      code.form == ScriptForm::options ? arena.concat({"computed: ", code.editor.block(items)}) : joined.view();
  Buffer script(arena);
  for (const char& byte : shown) script << (byte == '\t' ? "  " : std::string_view(&byte, 1));
  proposal_->script = script.view();
}

}  // namespace vtc::optimize
