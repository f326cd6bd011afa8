#include "optimize/script_code.h"

#include <algorithm>

#include "common/html/entities.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

ScriptForm form_of_script(const ComponentCode& code) {
  if (code.module.document->scripts().setup() != nullptr) return ScriptForm::setup;
  return js::as<js::Class>(code.definition().node) != nullptr ? ScriptForm::class_members : ScriptForm::options;
}

const Module& module_to_edit(const ComponentCode& code) {
  const bool is_elsewhere = form_of_script(code) != ScriptForm::setup && code.definition().module != nullptr;
  return is_elsewhere ? *code.definition().module : code.module;
}

// Its later lines lose the indent of the least indented.
std::string_view as_pattern(std::string_view code, Arena& arena) {
  std::size_t indent = code.size();
  for (std::size_t end = code.find('\n'); end != std::string_view::npos; end = code.find('\n', end + 1)) {
    const std::size_t first = code.find_first_not_of(" \t", end + 1);
    if (first < code.size() && !is_html_space(code[first])) indent = std::min(indent, first - end - 1);
  }
  Buffer pattern(arena);
  std::size_t to_drop = 0;
  for (const char byte : code) {
    const bool is_dropped = to_drop != 0 && (byte == ' ' || byte == '\t');
    to_drop = byte == '\n' ? indent : is_dropped ? to_drop - 1 : 0;
    if (!is_dropped && byte != '\r') pattern << byte;
  }
  return pattern.view();
}

// A picture, or an icon from a package.
bool is_picture_request(std::string_view request) {
  const bool is_local = request.starts_with('.') || request.starts_with("@/") || request.starts_with("~/");
  return is_asset_request(request) || request.starts_with("@mdi/") ||
         (!is_local && (contains(request, "icons") || contains(request, "lucide")));
}

// `const { total } = useCart()`, where the script reads `total.value` and no other member of it.
bool is_used_as_ref(const js::Declaration& variable, const js::Scopes& scopes) {
  const auto* const declarator = js::as<js::Declarator>(variable.declarer);
  const auto* const call = declarator != nullptr ? js::as<js::Call>(js::without_casts(declarator->value)) : nullptr;
  const std::string_view maker = call != nullptr ? js::name_of(call->callee) : "";
  const auto reads_value = [&scopes](const js::Node* use) {
    return js::member_name(audit::access_on(use, scopes)) == "value";
  };
  return (maker.starts_with("use") || maker == "inject") &&
         std::any_of(variable.references.begin(), variable.references.end(), reads_value);
}

}  // namespace

ScriptCode::ScriptCode(Proposer& proposer, Proposal& proposal)
    : form(form_of_script(proposer.state.code)),
      editor(proposer.context, module_to_edit(proposer.state.code), proposal.fix),
      proposer_(&proposer),
      proposal_(&proposal),
      code_(&proposer.state.code) {}

std::optional<std::string_view> ScriptCode::of(const source::Expression& expression) {
  Arena& arena = proposer_->arena;
  const audit::Context& context = proposer_->context;
  List<Edit> edits;
  for (const source::Reference& reference : expression.references) {
    if (!reads_instance(reference)) continue;
    if (reference.is_in_function) return std::nullopt;
    const auto name = form == ScriptForm::setup ? name_in_setup(reference) : arena.concat({"this.", reference.name});
    if (!name) return std::nullopt;
    const auto* const property = js::as<js::Property>(reference.parent);
    const bool needs_key = property != nullptr && property->shorthand && *name != reference.name;
    edits.push_back(arena, {{}, reference.node->span, needs_key ? arena.concat({reference.name, ": ", *name}) : *name});
  }
  for (const js::Node* const node : code_->scopes({}).nodes_in(expression.syntax)) {
    if (node->kind == js::Kind::template_literal && contains(context.text(node->span), '\n')) return std::nullopt;
    if (node->kind == js::Kind::string && !contains(context.text(node->span), '\\'))
      edits.push_back(arena, {{}, node->span, editor.string(*js::string_of(node))});
  }
  source::sort_edits({edits.begin(), edits.end()});

  Buffer code(arena);
  std::uint32_t copied = expression.span.begin;
  const auto copy_to = [&](std::uint32_t end) {
    code << html::decode_vue2_attribute(arena, context.text({copied, std::max(copied, end)}), false);
  };
  for (const Edit& edit : edits) {
    copy_to(edit.span.begin);
    code << edit.text;
    copied = edit.span.end;
  }
  copy_to(expression.span.end);
  if (contains(lower_case(arena, code.view()), "</script")) return std::nullopt;
  return as_pattern(code.view(), arena);
}

std::string_view ScriptCode::vue_export(std::string_view name) {
  const js::Scopes& scopes = code_->module.scopes();
  const auto is_imported_by_build = [&scopes](const js::Node* node) {
    const std::string_view used = js::name_of(node);
    return (used == "ref" || used == "computed" || used == "reactive" || used == "watch") && scopes.is_global(node);
  };
  const bool needs_import = scopes.top_level().contains(name) ||
                            std::none_of(scopes.nodes().begin(), scopes.nodes().end(), is_imported_by_build);
  const std::string_view local = needs_import ? editor.import_name("vue", name, nullptr) : name;
  proposal_->is_whole &= !local.empty();
  return local.empty() ? name : local;
}

bool ScriptCode::is_known_as_ref(const js::Declaration& variable) const {
  const auto* const declarator = js::as<js::Declarator>(variable.declarer);
  if (declarator == nullptr) return false;
  const std::string_view maker = vue_function(Value::of(code_->module, declarator->value), code_->evaluator);
  return maker == "toRefs" || maker == "storeToRefs" || origin_of(variable.name, *code_).is_ref();
}

bool ScriptCode::is_known_as_no_ref(const js::Declaration& variable) const {
  const Origin origin = origin_of(variable.name, *code_);
  const js::Node* const value =
      code_->evaluator.evaluate(code_->evaluator.follow(code_->module, project::binding_of(variable))).node;
  const auto is_other_access = [this](const js::Node* reference) {
    const std::string_view member = js::member_name(audit::access_on(reference, code_->module.scopes()));
    return !member.empty() && member != "value";
  };
  const auto* const declarator = js::as<js::Declarator>(variable.declarer);
  const std::string_view source = declarator != nullptr ? code_->module.text(*declarator) : "";
  const std::string_view request =
      variable.kind == js::DeclarationKind::import ? project::binding_of(variable).request : "";
  return sfc::is_component_path(request) || is_picture_request(request) || origin.maker == "reactive" ||
         contains(source, "defineProps") || is_primitive_syntax(value) || js::as<js::Collection>(value) != nullptr ||
         js::as<js::Function>(value) != nullptr || js::is(value, js::Kind::type_declaration) ||
         std::any_of(variable.references.begin(), variable.references.end(), is_other_access);
}

std::optional<std::string_view> ScriptCode::name_in_setup(const source::Reference& reference) {
  Arena& arena = proposer_->arena;
  const js::Declaration* const variable = code_->setup_variable(reference.name);
  if (variable == nullptr) {
    const auto props = code_->summary.has_prop(reference.name) ? props_variable() : std::nullopt;
    return props ? std::optional(arena.concat({*props, ".", reference.name})) : std::nullopt;
  }
  if (is_known_as_ref(*variable)) return arena.concat({reference.name, ".value"});
  const js::Scopes& scopes = code_->scopes({});
  if (audit::call_of(reference.node, scopes) != nullptr || is_known_as_no_ref(*variable)) return reference.name;
  if (js::member_name(audit::access_on(reference.node, scopes)) != "value" &&
      is_used_as_ref(*variable, code_->module.scopes()))
    return arena.concat({reference.name, ".value"});
  if (scopes.is_written(reference.node)) return std::nullopt;
  return arena.concat({vue_export("unref"), "(", reference.name, ")"});
}

// What `defineProps` gives, which gets a name if it has none.
std::optional<std::string_view> ScriptCode::props_variable() {
  if (!props_.empty()) return props_;
  const js::Scopes& scopes = code_->module.scopes();
  for (const js::Node* node : scopes.nodes()) {
    if (js::name_of(node) != "defineProps") continue;
    node = audit::call_of(node, scopes);
    if (const js::Call* const with_defaults = audit::call_given(node, scopes)) node = with_defaults;
    if (const js::Declaration* const variable = audit::variable_given(node, scopes)) return props_ = variable->name;
    if (!js::is(scopes.parent(node), js::Kind::expression_statement)) break;
    props_ = editor.fresh_name("props");
    // It takes the first letter too, so that an import that is added above stays above.
    const Span start{node->span.begin, node->span.begin + 1};
    editor.replace(start, proposer_->arena.concat({"const ", props_, " = ", start.in(code_->module.source)}));
    return props_;
  }
  return std::nullopt;
}

}  // namespace vtc::optimize
