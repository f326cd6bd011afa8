#include "migration/audit/start_up/create_app.h"

#include <algorithm>

#include "analysis/project/asset_key.h"
#include "common/base/name_table.h"

namespace vtc::audit {
namespace {

constexpr NameTable plugin_options{{"apolloProvider", "i18n", "pinia", "router", "store", "vuetify"}};

std::string_view option_name(const js::Node* item) {
  return js::is(item, js::Kind::property) ? js::key_of(*js::as<js::Property>(item)) : "";
}

// The call in `render: h => h(App)`, however that is written.
const js::Call* only_call_of_render(const js::Property* render, const Context& context) {
  const auto* const function = render != nullptr ? js::as<js::Function>(js::without_casts(render->value)) : nullptr;
  if (function == nullptr ||
      (js::is(function->body, js::Kind::block) && js::as<js::Block>(function->body)->statements.size() != 1))
    return nullptr;
  const Script& script = context.script();
  const auto* const call = js::as<js::Call>(js::without_casts(script.evaluator().returned(script.at(function)).node));
  if (call == nullptr || call->arguments.size() != 1 || !js::is(call->arguments.front(), js::Kind::identifier))
    return nullptr;
  const js::Declaration* const callee = script.scopes().declaration_of(call->callee);
  const bool is_h = (callee != nullptr && callee->declarer == function) || script.vue_api(call->callee) == "h";
  return is_h ? call : nullptr;
}

// `App` for `<App/>` or `<app></app>`.
std::string_view only_tag_of(std::string_view markup) {
  markup = trim(markup);
  const std::size_t end = markup.find_first_of(" />");
  if (!markup.starts_with('<') || end == std::string_view::npos) return {};
  const std::string_view tag = markup.substr(1, end - 1);
  const std::string_view rest = trim(markup.substr(end));
  return rest == "/>" || (rest.starts_with("></") && rest.size() == tag.size() + 4) ? tag : "";
}

class AppCodeWriter {
 public:
  AppCodeWriter(const Creation& creation, const AppCodeChoices& choices, ScriptEditor& editor, const Context& context)
      : creation_(creation), choices_(choices), editor_(editor), context_(context), arena_(context.arena()) {}

  std::optional<AppCode> take() {
    if (creation_.node->arguments.size() > 1 || hides_options()) return std::nullopt;
    AppCode code;
    code.target = take_target();
    const std::string_view props = take_props();
    for (const js::Node* item : js::items_of(creation_.options)) {
      const std::string_view name = option_name(item);
      const js::Node* const value = name.empty() ? nullptr : js::as<js::Property>(item)->value;
      if (plugin_options.contains(name) && !choices_.has_plugins_already) {
        code.plugins.push_back(arena_, editor_.take(value->span));
      } else if (plugin_options.contains(name)) {
        release(value);
      }
      (is_option_of_start(item) ? removed_ : kept_).push_back(arena_, item);
    }
    const std::string_view callee = create_app();
    const std::string_view component = take_component();
    if (component.empty()) return std::nullopt;
    code.creation = arena_.concat({callee, "(", component, props.empty() ? "" : ", ", props, ")"});
    return code;
  }

 private:
  const js::Node* argument() const {
    return creation_.node->arguments.empty() ? nullptr : creation_.node->arguments.front();
  }

  std::string_view take_target() {
    if (creation_.target == nullptr) return context_.format("document.createElement({})", {editor_.string("div")});
    return creation_.target_has_el ? context_.format("{}.el", {context_.text(creation_.target->span)})
                                   : editor_.take(creation_.target->span);
  }

  // Whether one that must leave the object is spread into it, or written in another file.
  bool hides_options() const {
    const Script& script = context_.script();
    const Value options = script.at(creation_.options != nullptr ? creation_.options : argument());
    if (argument() == nullptr || script.evaluator().locate(options).kind == Value::Kind::component_file) return false;
    const project::Entries entries = script.evaluator().entries(options);
    return (creation_.options == nullptr && !entries.is_complete) ||
           std::any_of(entries.items.begin(), entries.items.end(), [&](const project::Entry& entry) {
             return is_option_of_start(entry.property) && !(entry.name == "el" && creation_.target_has_el) &&
                    (creation_.options == nullptr || script.scopes().parent(entry.property) != creation_.options);
           });
  }

  // The build that was imported by name has the compiler, which a root without `render` needs.
  std::string_view create_app() {
    const js::Node* const vue = creation_.is_subclass ? nullptr : creation_.node->callee;
    const bool is_full_build = vue != nullptr && context_.script().evaluate(vue).file.starts_with("vue/dist/vue.") &&
                               !contains(context_.script().evaluate(vue).file, "runtime");
    return is_full_build ? editor_.import_name("vue/dist/vue.esm-bundler.js", "createApp", vue)
                         : vue_export("createApp", vue, editor_, context_);
  }

  void release(const js::Node* name) {
    const js::Declaration* const import = context_.script().scopes().declaration_of(name);
    if (import != nullptr && import->kind == js::DeclarationKind::import && !import->is_exported &&
        import->references.size() == 1)
      editor_.remove_import(*import);
  }

  std::string_view take_props() {
    const js::Node* const props = js::property_value(creation_.options, "propsData");
    if (choices_.props.empty()) return props != nullptr ? editor_.take(props->span) : "";
    List<std::string_view> items;
    if (props != nullptr && !js::is(props, js::Kind::object))
      items.push_back(arena_, arena_.concat({"...", editor_.take(props->span)}));
    for (const js::Node* item : js::items_of(props)) items.push_back(arena_, editor_.take(item->span));
    items.append(arena_, choices_.props);
    return editor_.block(items);
  }

  std::string_view take_component() {
    const bool is_in_place = creation_.options == js::without_casts(argument());
    if (is_in_place && kept_.empty() && !choices_.preparation.empty()) {
      return editor_.block({arena_,
                            {arena_.concat({"...", choices_.subclass}), arena_.concat({"extends: ", choices_.subclass}),
                             editor_.method("created", "", choices_.preparation)}});
    }
    if (!choices_.preparation.empty()) return {};
    if (is_in_place && kept_.empty()) return creation_.is_subclass ? choices_.subclass : "{}";
    const js::Node* const rendered = creation_.is_subclass ? nullptr : rendered_component(creation_, context_);
    const bool has_template = js::find_property(creation_.options, "template") != nullptr;
    const bool has_nothing_else = is_in_place && rendered != nullptr && kept_.size() == (has_template ? 2U : 1U);
    if (has_nothing_else && (!choices_.keeps_wrapper || js::is(kept_.front(), js::Kind::spread))) {
      const js::Call* const call = only_call_of_render(js::find_property(creation_.options, "render"), context_);
      if (call != nullptr) release(call->callee);
      return context_.text(rendered->span);
    }
    editor_.remove_items(removed_);
    rewrite_render();
    rewrite_data();
    if (!creation_.is_subclass) return editor_.take(argument()->span);
    // `extends` alone would leave out the scope of its styles, and `setup`.
    const std::string_view base = context_.format("...{}, extends: {}", {choices_.subclass, choices_.subclass});
    if (!is_in_place) return editor_.braces(arena_.concat({base, ", ...", editor_.take(argument()->span)}));
    const std::uint32_t first = kept_.front()->span.begin;
    const bool has_lines = starts_line(context_.source(), first);
    editor_.replace({first, first},
                    has_lines ? context_.format("...{},\nextends: {},\n", {choices_.subclass, choices_.subclass})
                              : arena_.concat({base, ", "}));
    return editor_.take(argument()->span);
  }

  void rewrite_render() {
    const js::Property* const render = js::find_property(creation_.options, "render");
    const js::Call* const call = only_call_of_render(render, context_);
    if (call == nullptr || context_.script().vue_api(call->callee) == "h") return;
    if (context_.script().scopes().lookup("h", render) == nullptr) editor_.allow_name("h");
    const std::string_view h =
        vue_export("h", creation_.is_subclass ? nullptr : creation_.node->callee, editor_, context_);
    editor_.replace(render->span,
                    context_.format("render: () => {}({})", {h, context_.text(call->arguments.front()->span)}));
  }

  void rewrite_data() {
    const js::Property* const data = js::find_property(creation_.options, "data");
    if (data == nullptr || js::as<js::Function>(context_.script().evaluate(data->value).node) != nullptr) return;
    const bool is_literal = js::is(data->value, js::Kind::object);
    const Span value = data->value->span;
    editor_.replace({value.begin, value.begin}, data->shorthand ? "data: () => " : is_literal ? "() => (" : "() => ");
    if (is_literal) editor_.replace({value.end, value.end}, ")");
  }

  const Creation& creation_;
  const AppCodeChoices& choices_;
  ScriptEditor& editor_;
  const Context& context_;
  Arena& arena_;
  List<const js::Node*> removed_;
  List<const js::Node*> kept_;
};

// Null unless the instance is all that a statement declares.
const js::Variables* declaration_of_holder(const Creation& creation, const js::Scopes& scopes) {
  const auto* const variables = js::as<js::Variables>(scopes.parent(scopes.user(creation.expression())));
  const bool is_plain =
      variables != nullptr && variables->declarators.size() == 1 && js::is(creation.holder, js::Kind::identifier);
  return is_plain && scopes.statement_around(variables) == variables ? variables : nullptr;
}

bool is_only_used_in_functions(const Creation& creation, const js::Scopes& scopes) {
  const js::Declaration& variable = *scopes.declaration_of(creation.holder);
  return !variable.is_exported &&
         std::all_of(variable.references.begin(), variable.references.end(), [&](const js::Node* use) {
           const js::Function* const function = scopes.function_around(use);
           return function != scopes.function_around(creation.node) &&
                  (function != scopes.function_around(creation.mount) || use->span.begin >= creation.mount->span.begin);
         });
}

bool is_used_before_mount(const Creation& creation, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const List<const js::Node*> mentions = project::other_mentions(*creation.holder, context.module(), context.arena());
  return std::any_of(mentions.begin(), mentions.end(), [&](const js::Node* mention) {
    return mention->span.begin < creation.mount->span.begin &&
           scopes.function_around(mention) == scopes.function_around(creation.node);
  });
}

}  // namespace

bool is_option_of_start(const js::Node* item) {
  const std::string_view name = option_name(item);
  return name == "el" || name == "propsData" || name == "parent" || plugin_options.contains(name);
}

std::optional<AppCode> take_app_code(const Creation& creation, const AppCodeChoices& choices, ScriptEditor& editor,
                                     const Context& context) {
  // A second argument of `$mount` asks to hydrate.
  if (!creation.is_mounted() || (creation.mount != nullptr && creation.mount->arguments.size() > 1) ||
      (creation.node->arguments.empty() && !creation.is_subclass))
    return std::nullopt;
  return AppCodeWriter(creation, choices, editor, context).take();
}

const js::Node* rendered_component(const Creation& creation, const Context& context) {
  if (const js::Call* call = only_call_of_render(js::find_property(creation.options, "render"), context)) {
    const bool is_tag =
        js::string_of(context.script().evaluator().locate(context.script().at(call->arguments.front())).node)
            .has_value();
    return is_tag ? nullptr : call->arguments.front();
  }
  if (const auto markup = js::string_of(js::property_value(creation.options, "template"))) {
    const js::Nodes components = js::items_of(js::property_value(creation.options, "components"));
    const std::string_view tag = only_tag_of(*markup);
    const bool is_it = components.size() == 1 && !tag.empty() &&
                       project::asset_key(option_name(components.front()), context.arena()) ==
                           project::asset_key(tag, context.arena());
    const js::Node* const component = is_it ? js::as<js::Property>(components.front())->value : nullptr;
    return js::is(component, js::Kind::identifier) ? component : nullptr;
  }
  for (const js::Node* item : js::items_of(creation.options)) {
    if (js::is(item, js::Kind::spread)) return js::as<js::Wrapper>(item)->argument;
  }
  return nullptr;
}

bool has_own_statement(const Creation& creation, const js::Scopes& scopes) {
  const js::Node* const statement = scopes.statement_around(creation.node);
  for (const js::Node* node = creation.node; node != statement && node != nullptr; node = scopes.parent(node)) {
    if (js::as<js::Function>(node) != nullptr || node->kind == js::Kind::binary ||
        node->kind == js::Kind::conditional || node->kind == js::Kind::expression_statement) {
      return false;
    }
  }
  return statement != nullptr && !js::is(statement, js::Kind::if_statement);
}

bool drops_holder(const Creation& creation, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (declaration_of_holder(creation, scopes) == nullptr) return false;
  const js::Declaration& variable = *scopes.declaration_of(creation.holder);
  const bool is_mounted_apart = creation.mount != nullptr && creation.mount != creation.expression();
  return !variable.is_exported && variable.references.size() == (is_mounted_apart ? 1U : 0U);
}

bool write_mount(const Creation& creation, std::string_view statements, std::string_view app, std::string_view target,
                 ScriptEditor& editor, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node& statement = *scopes.statement_around(creation.node);
  const std::string_view mounting = context.format("{}.mount({})", {app, target});
  const auto mount_at = [&](Span span, std::string_view after) {
    const Span comment{editor.with_comments(statement.span).begin, statement.span.begin};
    if (trim(context.text(comment)) == "/* eslint-disable no-new */") editor.replace(comment, "");
    if (!statements.empty()) editor.insert_before(statement, statements);
    editor.replace(span, context.arena().concat({mounting, after}));
  };
  const bool is_dropped = drops_holder(creation, context);
  if (creation.mount == nullptr || creation.mount == creation.expression()) {
    mount_at(is_dropped ? editor.without_guard(statement.span) : creation.expression()->span,
             is_dropped ? editor.semicolon() : "");
    return true;
  }

  const js::Node& mount_statement = *scopes.statement_around(creation.mount);
  const bool is_in_same_block = scopes.parent(&mount_statement) == scopes.parent(&statement) &&
                                scopes.function_around(creation.mount) == scopes.function_around(creation.node);
  const bool stands_alone =
      js::is(&mount_statement, js::Kind::expression_statement) && scopes.user(creation.mount) == &mount_statement;
  const js::Variables* const declaration = declaration_of_holder(creation, scopes);
  if (is_dropped ||
      (declaration != nullptr && is_in_same_block && stands_alone && !is_used_before_mount(creation, context))) {
    if (statements.empty()) {
      editor.remove_statement(statement);
    } else {
      editor.replace(editor.without_guard(statement.span), statements);
    }
    const std::string_view head = is_dropped ? "" : context.text({statement.span.begin, creation.node->span.begin});
    editor.replace(creation.mount->span, context.arena().concat({head, mounting}));
    return true;
  }

  const bool is_mounted_later = scopes.function_around(creation.mount) != scopes.function_around(creation.node);
  if (is_mounted_later && creation.target != nullptr && declaration != nullptr &&
      is_only_used_in_functions(creation, scopes)) {
    const std::string_view name = js::name_of(creation.holder);
    const std::string_view variable =
        context.format("let {}{}", {context.text(creation.holder->span), editor.semicolon()});
    editor.replace(editor.without_guard(statement.span),
                   context.arena().concat({statements, statements.empty() ? "" : "\n", variable}));
    editor.replace(creation.mount->span, context.format(stands_alone ? "{} = {}" : "({} = {})", {name, mounting}));
    return true;
  }

  // Only mounting gives an instance, so that moves up.
  const js::Declaration* const target_variable = scopes.declaration_of(creation.target);
  const bool is_target_ready =
      target_variable == nullptr || target_variable->declarer->span.begin < statement.span.begin;
  if (!is_target_ready || (creation.target != nullptr && !is_in_same_block)) return false;
  mount_at(creation.node->span, "");
  if (stands_alone) {
    editor.remove_statement(mount_statement);
  } else {
    editor.replace({js::owner_of(creation.mount->callee)->span.end, creation.mount->span.end}, "");
  }
  return true;
}

std::string_view use_statements(std::string_view app, const List<std::string_view>& plugins, const ScriptEditor& editor,
                                Arena& arena) {
  Buffer code(arena);
  for (const std::string_view plugin : plugins)
    code << (code.empty() ? "" : "\n") << app << ".use(" << plugin << ')' << editor.semicolon();
  return code.view();
}

std::string_view use_chain(std::string_view app, const List<std::string_view>& plugins, Arena& arena) {
  Buffer code(arena);
  code << app;
  for (const std::string_view plugin : plugins) code << ".use(" << plugin << ')';
  return code.view();
}

}  // namespace vtc::audit
