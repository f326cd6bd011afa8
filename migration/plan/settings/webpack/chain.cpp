#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

constexpr std::size_t most_links = 256;

// Calls and members, the first one first.
std::vector<const js::Node*> links_of(const js::Node* node, const SettingsFile& file) {
  std::vector<const js::Node*> links;
  for (std::size_t step = 0; node != nullptr && step < most_links; ++step) {
    if (const js::Declaration* variable = file.scopes().declaration_of(node)) {
      node = variable->only_value;
      continue;
    }
    links.push_back(node);
    node = js::owner_of(js::is(node, js::Kind::call) ? js::as<js::Call>(node)->callee : node);
  }
  std::reverse(links.begin(), links.end());
  return links;
}

}  // namespace

ChainPlace chain_place(const js::Node* call, const SettingsFile& file) {
  std::vector<ChainPlace> open{{}};
  int entered = 0;
  for (const js::Node* link : links_of(call, file)) {
    const std::string_view method = method_of(link);
    if (method == "end" && open.size() > 1) open.pop_back();
    if (link->kind != js::Kind::member && !is_among(method, {"rule", "oneOf", "use", "plugin", "minimizer"})) continue;
    // A plugin's `use` gives the plugin again.
    if (method == "use" && open.back().rule.empty()) continue;
    ChainPlace place = open.back();
    const js::Node* const argument = argument_of(link);
    const auto* const pieces = js::as<js::TemplateLiteral>(argument);
    const std::string_view name = pieces != nullptr ? pieces->texts.front() : text_of(argument);
    if (method == "rule") place = {.rule = name, .rule_call = link};
    if (method == "use") place.use = name;
    if (method == "plugin") place = {.plugin = name};
    entered += method == "rule" || method == "plugin" ? 1 : 0;
    open.push_back(place);
  }
  open.back().entered = entered;
  return open.back();
}

const js::Node* whole_chain(const js::Node* link, const SettingsFile& file) {
  for (std::size_t step = 0; step < most_links; ++step) {
    const js::Node* const user = file.scopes().user(link);
    const auto* const call = js::as<js::Call>(user);
    if (js::owner_of(user) != link && (call == nullptr || call->callee != link)) break;
    link = user;
  }
  return link;
}

Mend& remove_chain(Mend& mend, const js::Node* link, const SettingsFile& file) {
  const js::Node* const chain = whole_chain(link, file);
  return chain_place(chain, file).entered == 1 ? mend.remove(chain) : mend.give_up();
}

Mend& add_to_chain(Mend& mend, std::string_view calls, const SettingsFile& file) {
  if (file.root() == nullptr || file.is_data()) return mend.give_up();
  const js::Node* const hook = file.at(file.root(), {"chainWebpack"});
  if (hook == nullptr)
    return mend.append(file.root(), mend.editor().method("chainWebpack", "config", mend.code("config{0};", {calls})));

  const auto* const function = js::as<js::Function>(hook);
  if (function == nullptr || function->parameters.empty() || js::name_of(function->parameters.front()).empty())
    return mend.give_up();
  const std::string_view statement = mend.code("{0}{1};", {js::name_of(function->parameters.front()), calls});
  const auto* const body = js::as<js::Block>(function->body);
  if (body == nullptr) return mend.give_up();
  if (body->statements.empty()) {
    const std::string_view comments = trim_end(file.code(body).substr(0, body->span.size() - 1));
    std::string lines = "\n" + std::string(statement);
    for (std::size_t at = 0; (at = lines.find('\n', at)) != std::string::npos;) lines.insert(++at, "\t");
    mend.editor().replace(make_span(body->span.begin + comments.size(), body->span.end), lines + "\n}",
                          body->span.begin);
    return mend;
  }
  // An earlier `return` would skip it.
  const auto nodes = file.scopes().nodes_in(body);
  const bool may_return = std::any_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    return node->kind == js::Kind::return_statement && file.scopes().function_around(node) == function;
  });
  if (!may_return) return mend.add_statement_after(body->statements.back(), statement);
  mend.editor().insert_before(*body->statements.front(), statement);
  return mend;
}

}  // namespace vtc::plan::settings
