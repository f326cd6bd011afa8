#include "migration/audit/start_up/installer.h"

#include <algorithm>

#include "common/base/paths.h"
#include "migration/audit/start_up/load_order.h"

namespace vtc::audit {

std::string_view wanted_app_name(const project::Module& module) {
  return module.document->scripts().uses_name("app") ? "vueApp" : "app";
}

std::string_view installer_name(std::string_view file, Arena& arena) {
  const std::string_view stem = file_stem(file) == "index" ? file_name(parent_folder(file)) : file_stem(file);
  Buffer name(arena);
  bool starts_word = true;
  for (const char byte : stem) {
    const bool is_kept = is_letter(byte) || is_digit(byte);
    if (is_kept) name << (starts_word ? to_upper(byte) : byte);
    starts_word = !is_kept;
  }
  return arena.concat({"install", name.empty() || name.view() == "Install" ? "Globals" : name.view()});
}

std::string_view take_shared_values(const EarlyStatements& early, const List<VueUse>& uses,
                                    const project::Module& module, ScriptEditor& editor, Arena& arena) {
  const auto declares = [](const js::Node* statement) { return statement->kind == js::Kind::variables; };
  if (std::any_of(early.all.begin(), early.all.end(), declares)) return {};
  Buffer code(arena);
  for (const VueUse& use : uses) {
    const js::Node* const member = module.scopes().user(use.access);
    const js::Node* const assignment = module.scopes().user(member);
    if (use.name != "prototype" || !module.scopes().is_written(member) || !js::is(assignment, js::Kind::assignment))
      continue;
    const js::Node* const value = js::as<js::Binary>(assignment)->right;
    const bool is_made_anew = js::as<js::Call>(js::without_casts(value)) != nullptr ||
                              js::as<js::Collection>(js::without_casts(value)) != nullptr;
    const bool needs_application = &use != &uses.back() && value->span.contains((&use + 1)->vue->span);
    std::string_view key = js::member_name(member);
    if (!is_made_anew || needs_application || key.empty() ||
        module.scopes().parent(assignment) != top_statement(assignment, module))
      continue;
    if (key.starts_with('$')) key.remove_prefix(1);
    const bool is_name = !key.empty() && is_letter(key.front()) && std::all_of(key.begin(), key.end(), is_word);
    const std::string_view name = editor.fresh_name(is_name ? key : "shared");
    code << "const " << name << " = " << editor.take(value->span) << editor.semicolon() << '\n';
    editor.replace(value->span, name);
  }
  return code.empty() ? "" : (code << '\n').view();
}

std::string_view installer_code(std::string_view name, std::string_view app, std::string_view body,
                                const project::Module& module, ScriptEditor& editor, Arena& arena) {
  const source::Scripts& scripts = module.document->scripts();
  if (scripts.is_typescript())
    app = arena.concat(
        {app, ": ", editor.import_name("vue", "App", nullptr, scripts.uses_name("App") ? "VueApp" : "App")});
  return arena.concat({"function ", editor.method(name, app, body)});
}

std::string_view statement_guard(std::string_view code, const ScriptEditor& editor) {
  while (code.starts_with("//") || code.starts_with("/*")) {
    const std::string_view closer = code.starts_with("//") ? "\n" : "*/";
    code = trim_start(code.substr(std::min(code.find(closer), code.size() - closer.size()) + closer.size()));
  }
  return editor.semicolon().empty() && !code.empty() && contains("[(`", code.front()) ? ";" : "";
}

std::string_view joined_runs(const List<MovedRun>& runs, const ScriptEditor& editor, Arena& arena) {
  Buffer code(arena);
  bool was_long = false;
  for (const MovedRun& run : runs) {
    const bool is_long = contains(run.code, '\n');
    if (!code.empty()) code << (is_long || was_long ? "\n\n" : "\n") << statement_guard(run.code, editor);
    code << run.code;
    was_long = is_long;
  }
  return code.view();
}

void replace_runs(const List<MovedRun>& runs, std::string_view code, const project::Module& module,
                  ScriptEditor& editor, Arena& arena) {
  for (const MovedRun& run : runs) {
    if (&run != &runs.back()) editor.remove_statements(run.span);
  }
  // A function stands between blank lines.
  const Span span = runs.back().span;
  const std::string_view before = module.source.substr(0, span.begin);
  const std::string_view code_before = trim_end(before);
  const std::size_t next = skip_js_space(module.source, span.end);
  const bool lacks_gap_before =
      !code_before.empty() && !code_before.ends_with('>') && std::count(code_before.end(), before.end(), '\n') < 2;
  const bool lacks_gap_after = next < module.source.size() && module.source[next] != '<' &&
                               std::count(module.source.begin() + span.end, module.source.begin() + next, '\n') < 2;
  editor.replace(span, arena.concat({lacks_gap_before ? "\n" : "", code, lacks_gap_after ? "\n" : ""}));
}

std::string_view export_installer(const EarlyStatements& early, std::string_view app, std::string_view before,
                                  const project::Module& module, ScriptEditor& editor, Arena& arena) {
  const List<MovedRun> runs = take_statements(early.all, module, editor, arena);
  const std::string_view name = editor.fresh_name(installer_name(module.path, arena));
  const std::string_view function = installer_code(name, app, joined_runs(runs, editor, arena), module, editor, arena);
  const bool is_commonjs = module.document->layout().is_commonjs;
  const bool is_default = is_commonjs ? module.exports.empty()
                                      : !module.exports.contains("default") && module.document->blocks() == nullptr;
  if (!is_commonjs || is_default) {
    const std::string_view head = is_commonjs ? "module.exports = " : is_default ? "export default " : "export ";
    replace_runs(runs, arena.concat({before, head, function, is_commonjs ? editor.semicolon() : ""}), module, editor,
                 arena);
    return is_default ? "default" : name;
  }
  // It must follow any assignment to `module.exports`.
  const std::string_view code = arena.concat({before, "module.exports.", name, " = ", function, editor.semicolon()});
  const js::Node& last = *top_statements(module).back();
  if (early.hold(&last)) {
    replace_runs(runs, code, module, editor, arena);
  } else {
    for (const MovedRun& run : runs) editor.remove_statements(run.span);
    editor.insert_after(last, arena.concat({"\n", code}));
  }
  return name;
}

}  // namespace vtc::audit
