#include "analysis/project/layout/bundler_aliases.h"

#include <algorithm>

#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

void add_alias_pattern(AppLayout& app, const std::string& pattern, std::string target) {
  constexpr std::size_t most_aliases = 4096;
  if (target.starts_with('.')) target = absolute_path(app.root, target);
  std::vector<std::string> targets{target};
  // For Vite, `/src` starts at the application.
  if (target.starts_with('/') && !path_within(app.root, target)) targets.push_back(app.root + target);
  const auto known = std::find_if(app.aliases.begin(), app.aliases.end(),
                                  [&](const Alias& alias) { return alias.pattern == pattern; });
  if (known != app.aliases.end()) {
    std::erase(known->targets, target);
    known->targets.insert(known->targets.begin(), targets.begin(), targets.end());
  } else if (app.aliases.size() < most_aliases) {
    app.aliases.push_back({pattern, targets});
  } else {
    note_unread(app, {app.configurations.empty() ? join_path(app.root, "package.json") : app.configurations.front(), 0,
                      "the application is over the limit of 4,096 aliases"});
  }
}

// Understands literal text with at most one group that takes the rest, such as `^@ui\/(.*)$`.
void add_regex_alias(AppLayout& app, std::string_view regex, std::string target) {
  if (regex.starts_with('^')) regex.remove_prefix(1);
  const bool is_anchored = regex.ends_with('$') && !regex.ends_with("\\$");
  if (is_anchored) regex.remove_suffix(1);
  std::string pattern;
  for (; !regex.empty(); regex.remove_prefix(1)) {
    if (regex.starts_with("(.*)") || regex.starts_with("(.+)")) {
      pattern += '*';
      regex.remove_prefix(3);
      continue;
    }
    const bool is_escaped = regex.size() > 1 && regex.front() == '\\';
    regex.remove_prefix(is_escaped ? 1 : 0);
    if (is_escaped ? is_word(regex.front()) : contains("()[]{}|?*+", regex.front())) return;
    pattern += regex.front();
  }
  const std::size_t group = std::min(target.find("$1"), target.find("\\1"));
  if (group != std::string::npos) target.replace(group, 2, "*");
  if (!is_anchored && !contains(pattern, '*')) {
    target += pattern.ends_with('/') && !target.ends_with('/') && !target.empty() ? "/*" : "*";
    pattern += '*';
  }
  add_alias_pattern(app, pattern, target);
}

void read_alias(std::string_view name, Term target, ConfigurationValues& values, AppLayout& app) {
  std::vector<Term> targets = values.items(target);
  if (targets.empty()) targets = {target};
  // The one that is added last is tried first.
  std::reverse(targets.begin(), targets.end());
  for (const Term each : targets) {
    const std::optional<std::string> path = values.text(each);
    if (!path || js::is(values.follow(each).node, js::Kind::boolean)) continue;
    if (name.starts_with('^')) {
      add_regex_alias(app, name, *path);
    } else {
      add_bundler_alias(app, name, *path);
    }
  }
}

void read_alias_entry(Term entry, ConfigurationValues& values, AppLayout& app) {
  const Term find = values.member(entry, "find");
  const std::optional<std::string> name = values.text(find);
  const Term target = values.member(entry, "replacement");
  if (!name) {
    if (js::is(values.follow(entry).node, js::Kind::object) && target.node == nullptr)
      read_alias_table(entry, values, app);
  } else if (find.node->kind != js::Kind::regex) {
    read_alias(*name, target, values, app);
  } else if (const std::optional<std::string> path = values.text(target)) {
    add_regex_alias(app, std::string_view(*name).substr(1, name->rfind('/') - 1), *path);
  }
}

void read_base_folder(Term folder, ConfigurationValues& values, AppLayout& app) {
  const std::optional<std::string> path = values.text(folder);
  if (path && !contains(*path, "node_modules"))
    add_alias_pattern(app, "*", join_path(absolute_path(app.root, *path), "*"));
}

void read_base_folders(Term folders, ConfigurationValues& values, AppLayout& app) {
  std::vector<Term> items = values.items(folders);
  if (items.empty()) items = {folders};
  std::reverse(items.begin(), items.end());
  for (const Term folder : items) read_base_folder(folder, values, app);
}

void read_resolve_options(Term options, ConfigurationValues& values, AppLayout& app) {
  read_base_folders(values.member(options, "modules"), values, app);
  std::vector<std::string> extensions;
  for (const Term item : values.items(values.member(options, "extensions")))
    extensions.push_back(values.text(item).value_or(""));
  // Vue CLI merges the list into its own.
  const bool comes_last = app.toolchain == Toolchain::vue_cli;
  app.extensions.insert(comes_last ? app.extensions.end() : app.extensions.begin(), extensions.begin(),
                        extensions.end());
}

// `alias` for each call in `config.resolve.alias.set('a', a).set('b', b)`.
std::string_view chain_subject(Term callee, ConfigurationValues& values) {
  constexpr int longest_chain = 256;
  const js::Node* subject = js::owner_of(callee.node);
  for (int link = 0; link < longest_chain && js::is(subject, js::Kind::call); ++link)
    subject = js::owner_of(js::as<js::Call>(subject)->callee);
  if (js::is(subject, js::Kind::identifier)) subject = values.follow(callee.with(subject)).node;
  return js::is(subject, js::Kind::member) ? js::member_name(subject) : js::name_of(subject);
}

void read_resolution_call(Term term, const js::Call& call, ConfigurationValues& values, AppLayout& app) {
  if (call.arguments.empty()) return;
  const Term first = term.with(call.arguments[0]);
  const std::string_view method = js::member_name(call.callee);
  if (method == "alias" || method == "addAliases" || js::name_of(call.callee) == "alias") {
    const Term entries = values.member(first, "entries");
    read_alias_table(entries.node != nullptr ? entries : first, values, app);
  } else if (method == "assign" && js::member_name(first.node) == "alias") {
    read_alias_table(term, values, app);
  } else if (method == "set" || method == "merge" || method == "add" || method == "prepend" || method == "push") {
    const std::string_view subject = chain_subject(term.with(call.callee), values);
    if (subject == "modules") read_base_folders(first, values, app);
    if (subject != "alias") return;
    if (call.arguments.size() == 2) {
      read_alias(values.text(first).value_or(""), term.with(call.arguments[1]), values, app);
    } else {
      read_alias_entry(first, values, app);
    }
  }
}

}  // namespace

NamedSetting setting_at(Term term) {
  if (const auto* property = js::as<js::Property>(term.node))
    return {js::key_of(*property), term.with(property->value)};
  if (!js::is(term.node, js::Kind::assignment)) return {};
  const js::Binary& assignment = *js::as<js::Binary>(term.node);
  return {js::member_name(assignment.left), term.with(assignment.right)};
}

void add_bundler_alias(AppLayout& app, std::string_view name, std::string_view target) {
  std::string place(target);
  if (contains(name, '*')) {
    if (const std::size_t group = place.find("$1"); group != std::string::npos) place.replace(group, 2, "*");
    return add_alias_pattern(app, std::string(name), place);
  }
  const bool is_exact = name.size() > 1 && name.ends_with('$');
  if (is_exact || name.ends_with('/')) name.remove_suffix(1);
  if (name.empty()) return;
  add_alias_pattern(app, std::string(name), place);
  if (!is_exact) add_alias_pattern(app, join_path(name, "*"), join_path(place, "*"));
}

void read_alias_table(Term table, ConfigurationValues& values, AppLayout& app) {
  for (const auto& [name, target] : values.entries(table)) read_alias(name, target, values, app);
  for (const Term entry : values.items(table)) read_alias_entry(entry, values, app);
}

void read_resolution_setting(Term term, ConfigurationValues& values, AppLayout& app) {
  if (const auto* call = js::as<js::Call>(term.node)) return read_resolution_call(term, *call, values, app);
  if (js::is(term.node, js::Kind::array)) {
    const js::Nodes plugin = js::items_of(term.node);
    if (plugin.size() >= 2 && js::string_of(plugin[0]).value_or("").ends_with("module-resolver"))
      read_base_folders(values.member(term.with(plugin[1]), "root"), values, app);
    return;
  }
  const auto [name, value] = setting_at(term);
  if (name == "alias") read_alias_table(value, values, app);
  if (name == "resolve") read_resolve_options(value, values, app);
  if (!js::is(term.node, js::Kind::assignment)) return;
  const auto* const assigned = js::as<js::Member>(js::as<js::Binary>(term.node)->left);
  if (assigned == nullptr) return;
  const std::string_view holder = js::member_name(assigned->object);
  if (holder == "resolve" && name == "modules") read_base_folders(value, values, app);
  if (holder == "alias" || js::name_of(assigned->object) == "alias")
    read_alias(assigned->computed ? values.text(term.with(assigned->property)).value_or("") : name, value, values, app);
}

}  // namespace vtc::project
