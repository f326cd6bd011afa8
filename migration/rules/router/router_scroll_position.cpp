#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_scroll_position {

static std::string_view successor_of(std::string_view key) {
  return key == "x" ? "left" : key == "y" ? "top" : key == "selector" ? "el" : "";
}

// Whether the expression is what the function gives, at once or through a promise.
static bool is_result(const js::Node* node, const js::Scopes& scopes) {
  const js::Node* user = scopes.user(node);
  for (; js::is(user, js::Kind::conditional) || js::is(user, js::Kind::binary); user = scopes.user(user)) {
  }
  if (const auto* call = js::as<js::Call>(user))
    return js::name_of(call->callee) == "resolve" || js::member_name(call->callee) == "resolve";
  return js::is(user, js::Kind::return_statement) || js::is(user, js::Kind::arrow);
}

class Positions {
 public:
  Positions(const js::Function& function, const project::Module& module, FixDraft& fix, const Context& context)
      : scopes_(&module.scopes()), editor_(context, module, fix), context_(&context) {
    NameMap<const js::Declaration*> variables;
    if (function.parameters.size() > 2) {
      if (const js::Declaration* saved = scopes_->declaration_of(function.parameters[2]))
        variables.at(context.arena(), saved->name) = saved;
    }
    for (const js::Node* node : scopes_->nodes_in(function.body)) {
      const js::Declaration* const name = scopes_->declaration_of(node);
      if ((name == nullptr && node->kind != js::Kind::object) || !is_result(node, *scopes_)) continue;
      if (name != nullptr) variables.at(context.arena(), name->name) = name;
      rename_keys(node);
    }
    for (const auto& entry : variables) follow(*entry.value);
  }

 private:
  void rename_keys(const js::Node* object) {
    for (const js::Node* item : js::items_of(js::without_casts(object))) {
      const auto* const property = js::as<js::Property>(item);
      if (property == nullptr) continue;
      const std::string_view key = js::key_of(*property);
      if (key == "offset") {
        move_offset(*property);
      } else if (!successor_of(key).empty()) {
        editor_.replace(property->key->span,
                        property->shorthand ? context_->format("{}: {}", {successor_of(key), key}) : successor_of(key));
      }
    }
  }

  // Beside `el`, `left` and `top` are the offset.
  void move_offset(const js::Property& offset) {
    const js::Nodes items = js::items_of(offset.value);
    if (items.empty()) return;
    editor_.replace({offset.span.begin, items.front()->span.begin}, "");
    rename_keys(offset.value);
    editor_.replace({items.back()->span.end, offset.span.end}, "");
  }

  void follow(const js::Declaration& variable) {
    if (const auto* declarator = js::as<js::Declarator>(variable.declarer)) rename_keys(declarator->value);
    for (const js::Node* use : variable.references) {
      const js::Node* const user = scopes_->user(use);
      if (js::is(user, js::Kind::assignment) && js::as<js::Binary>(user)->left == use)
        rename_keys(js::as<js::Binary>(user)->right);
      const std::string_view key = js::owner_of(user) == use ? js::member_name(user) : "";
      if (!successor_of(key).empty() && !js::as<js::Member>(user)->computed)
        editor_.replace(js::as<js::Member>(user)->property->span, successor_of(key));
      const auto* const assignment = js::as<js::Binary>(scopes_->user(user));
      const js::Nodes offset = key == "offset" && assignment != nullptr ? js::items_of(assignment->right) : js::Nodes();
      const auto* const only = offset.size() == 1 ? js::as<js::Property>(offset.front()) : nullptr;
      if (only == nullptr || successor_of(js::key_of(*only)).empty()) continue;
      editor_.replace(js::as<js::Member>(user)->property->span, successor_of(js::key_of(*only)));
      editor_.replace(assignment->right->span, editor_.pattern_of(only->value->span));
    }
  }

  const js::Scopes* scopes_;
  ScriptEditor editor_;
  const Context* context_;
};

static void check(const Script& script, Context& context) {
  if (!context.mentions("scrollBehavior")) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const auto* const option = js::as<js::Property>(node);
    if (option == nullptr || js::key_of(*option) != "scrollBehavior") continue;
    const Value value = script.evaluate(option->value);
    const auto* const function = js::as<js::Function>(value.node);
    if (function == nullptr || function->body == nullptr) continue;
    FixDraft fix(&context.arena(), context.file(), "Use `left`, `top` and `el`");
    const Positions positions(*function, *value.module, fix.vue3_only(), context);
    if (fix.edits().empty()) continue;
    context.report(option->key->span, "`scrollBehavior` uses `x`, `y` or `selector`, which are ignored").fix(fix);
  }
}

extern constexpr Rule rule{
    .id = "router-scroll-position",
    .severity = Severity::warning,
    .summary = "A scroll position is now `left`, `top` and `el`",
    .explanation =
        "They replace `x`, `y` and `selector`, in what `scrollBehavior` returns and in the saved position that it "
        "gets. Beside `el`, `left` and `top` are what `offset` was.",
    .vue2 = "scrolls to the position",
    .vue3 = "stays where it is",
    .advice = "Return `{ left, top }` or `{ el, top }`.",
    .example = {R"(<!-- src/options.js -->
export default { scrollBehavior: to => to.path === '/b' && { x: 0, y: 40 } })",
                R"(<!-- src/options.js -->
export default { scrollBehavior: to => to.path === '/b' && { left: 0, top: 40 } })"},
    .on_script = check,
};

}  // namespace vtc::rules::router_scroll_position
