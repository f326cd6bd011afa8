#include "analysis/project/layout/configuration_values.h"

#include <algorithm>

#include "analysis/project/layout/imports.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

constexpr std::size_t longest_configured_text = 4096;

std::string_view called_name(const js::Call& call) {
  return js::is(call.callee, js::Kind::member) ? js::member_name(call.callee) : js::name_of(call.callee);
}

bool returns_its_argument(std::string_view function) {
  return function.starts_with("define") || function == "configure" || function == "freeze";
}

bool merges_its_arguments(std::string_view function) { return function == "assign" || function == "merge"; }

const js::Node* returned_expression(const js::Function& function) {
  const auto* const block = js::as<js::Block>(function.body);
  if (block == nullptr) return function.body;
  for (const js::Node* statement : block->statements) {
    if (statement->kind == js::Kind::return_statement) return js::as<js::Wrapper>(statement)->argument;
  }
  return nullptr;
}

}  // namespace

// Bounds both the recursion and the work in all.
class ConfigurationValues::Descent {
 public:
  explicit Descent(ConfigurationValues& values) : values_(values) {
    ++values_.depth_;
    if (values_.steps_left_ > 0) --values_.steps_left_;
  }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { --values_.depth_; }

  bool is_too_far() const { return values_.depth_ > 64 || values_.is_exhausted(); }

 private:
  ConfigurationValues& values_;
};

const ConfigurationScript* ConfigurationValues::load(const std::string& path) {
  ConfigurationSyntax syntax = ConfigurationSyntax::script;
  if (has_extension(path, "json") || has_extension(path, "babelrc")) syntax = ConfigurationSyntax::json5;
  const js::Node* const root = files_.read(path, syntax, app_).root;
  return root != nullptr ? &scripts_.try_emplace(path, path, root).first->second : nullptr;
}

std::string ConfigurationValues::file_of(std::string_view request, const ConfigurationScript& importer) const {
  if (!request.starts_with('.')) return {};
  std::string file = resolve_import(request, importer.path(), app_, files_.disk()).file;
  if (!file.empty()) return has_extension(file, "vue") ? std::string() : file;
  file = absolute_path(parent_folder(importer.path()), request).append(has_extension(request, "json") ? "" : ".json");
  return files_.disk().is_file(file) ? file : std::string();
}

Term ConfigurationValues::module_at(std::string_view request, const ConfigurationScript& importer) {
  const std::string file = file_of(request, importer);
  const ConfigurationScript* const script = file.empty() ? nullptr : load(file);
  return script != nullptr ? Term{script->root(), script} : Term{};
}

Term ConfigurationValues::follow(Term term) {
  const Descent descent(*this);
  term.node = js::without_casts(term.node);
  if (term.node == nullptr || descent.is_too_far()) return {};
  const Term next = step(term);
  return next.node != nullptr ? follow(next) : term;
}

// Gives nothing where the term is as plain as it gets.
Term ConfigurationValues::step(Term term) {
  const js::Node* const node = term.node;
  if (const auto* name = js::as<js::Identifier>(node)) {
    const ConfigurationScript::Binding* const binding = term.script->find(name->name, node->span.begin);
    return binding != nullptr ? value_of(*binding, term) : Term{};
  }
  if (node->kind == js::Kind::member) return member(term.with(js::owner_of(node)), js::member_name(node));
  if (node->kind == js::Kind::call) return step_into_call(term);
  if (node->kind == js::Kind::await) return term.with(js::as<js::Wrapper>(node)->argument);
  if (node->kind == js::Kind::assignment) return term.with(js::as<js::Binary>(node)->right);
  if (const auto* choice = js::as<js::Conditional>(node)) {
    const std::optional<bool> test = truth(term.with(choice->test));
    return test ? term.with(*test ? choice->consequent : choice->alternate) : Term{};
  }
  const auto* const binary = js::as<js::Binary>(node);
  if (binary == nullptr || (binary->op != js::Token::logical_or && binary->op != js::Token::nullish)) return {};
  // As in `process.env.THEME || 'default'`.
  return term.with(truth(term.with(binary->left)).value_or(false) ? binary->left : binary->right);
}

Term ConfigurationValues::value_of(const ConfigurationScript::Binding& binding, Term use) {
  Term value = use.with(binding.value);
  if (!binding.request.empty()) value = module_at(binding.request, *use.script);
  for (const HelperCall* call = use.call; call != nullptr && binding.function != nullptr; call = call->function.call) {
    if (call->function.node != binding.function) continue;
    const js::Node* const parameter = binding.function->parameters[binding.parameter];
    if (parameter->kind == js::Kind::rest) return {parameter, use.script, call};
    if (binding.parameter < call->arguments.size()) {
      value = call->arguments[binding.parameter];
    } else if (parameter->kind == js::Kind::default_value) {
      value = use.with(js::as<js::Binary>(parameter)->right);
    }
    break;
  }
  return binding.member.empty() ? value : member(value, binding.member);
}

Term ConfigurationValues::step_into_call(Term term) {
  const js::Call& call = *js::as<js::Call>(term.node);
  const js::Node* const first = call.arguments.empty() ? nullptr : call.arguments[0];
  if (js::name_of(call.callee) == "require") return module_at(js::string_of(first).value_or(""), *term.script);
  Term function = follow(term.with(call.callee));
  if (js::is(function.node, js::Kind::program)) function = member(function, "default");
  if (js::as<js::Function>(function.node) != nullptr) return result_of(function, spread_out(call.arguments, term));
  return returns_its_argument(called_name(call)) ? term.with(first) : Term{};
}

Term ConfigurationValues::result_of(Term function, std::vector<Term> arguments) {
  const HelperCall& call = calls_.emplace_back(HelperCall{function, std::move(arguments)});
  return {returned_expression(*js::as<js::Function>(function.node)), function.script, &call};
}

Term ConfigurationValues::settings_of(const ConfigurationScript& script) {
  const Term exported = member({script.root(), &script}, "default");
  return js::as<js::Function>(exported.node) != nullptr ? follow(result_of(exported, {})) : exported;
}

Term ConfigurationValues::member(Term object, std::string_view name) {
  const Descent descent(*this);
  object = follow(object);
  if (object.node == nullptr || descent.is_too_far()) return {};
  if (object.node == object.script->root()) {
    if (const auto* exported = object.script->find_export(name))
      return follow(value_of(*exported, {nullptr, object.script}));
  }
  Term found;
  for (const Entry& entry : entries(object)) {
    if (entry.key == name) found = entry.value;
  }
  return follow(found);
}

std::vector<ConfigurationValues::Entry> ConfigurationValues::entries(Term object) {
  const Descent descent(*this);
  object = follow(object);
  if (descent.is_too_far()) return {};
  if (js::is(object.node, js::Kind::program)) {
    const ConfigurationScript::Binding* const exported = object.script->find_export("default");
    return exported != nullptr ? entries(value_of(*exported, object)) : std::vector<Entry>();
  }
  const auto* const call = js::as<js::Call>(object.node);
  const bool is_merge = call != nullptr && merges_its_arguments(called_name(*call));
  if (!is_merge && !js::is(object.node, js::Kind::object)) return {};

  std::vector<Entry> found;
  for (const js::Node* item : is_merge ? call->arguments : js::items_of(object.node)) {
    if (Descent(*this).is_too_far()) break;
    if (const auto* property = js::as<js::Property>(item)) {
      const std::string key =
          property->computed ? text(object.with(property->key)).value_or("") : std::string(js::key_of(*property));
      found.push_back({key, object.with(property->value)});
    } else {
      const js::Node* const source = item->kind == js::Kind::spread ? js::as<js::Wrapper>(item)->argument : item;
      for (Entry& entry : entries(object.with(source))) found.push_back(std::move(entry));
    }
  }
  return found;
}

std::vector<Term> ConfigurationValues::items(Term array) {
  array = follow(array);
  if (js::is(array.node, js::Kind::program)) array = member(array, "default");
  if (js::is(array.node, js::Kind::array)) return spread_out(js::items_of(array.node), array);
  if (!js::is(array.node, js::Kind::rest)) return {};
  const std::vector<Term>& all = array.call->arguments;
  const std::size_t named = js::as<js::Function>(array.call->function.node)->parameters.size() - 1;
  steps_left_ -= std::min(steps_left_, all.size());
  return {all.begin() + static_cast<std::ptrdiff_t>(std::min(named, all.size())), all.end()};
}

std::vector<Term> ConfigurationValues::spread_out(const js::Nodes& nodes, Term around) {
  std::vector<Term> terms;
  for (const js::Node* node : nodes) {
    const Descent descent(*this);
    if (descent.is_too_far()) break;
    if (!js::is(node, js::Kind::spread)) {
      terms.push_back(around.with(node));
      continue;
    }
    for (const Term item : items(around.with(js::as<js::Wrapper>(node)->argument))) terms.push_back(item);
  }
  return terms;
}

std::optional<bool> ConfigurationValues::truth(Term term) {
  const Descent descent(*this);
  term = follow(term);
  if (term.node == nullptr || descent.is_too_far()) return std::nullopt;
  if (js::is(term.node, js::Kind::object) || js::is(term.node, js::Kind::array)) return true;
  if (js::is(term.node, js::Kind::null) || js::name_of(term.node) == "undefined") return false;
  if (js::is(term.node, js::Kind::boolean)) return js::is_boolean(term.node, true);
  if (const auto* unary = js::as<js::Unary>(term.node); unary != nullptr && unary->op == js::Token::bang) {
    const std::optional<bool> operand = truth(term.with(unary->argument));
    return operand ? std::optional(!*operand) : std::nullopt;
  }
  const auto* const binary = js::as<js::Binary>(term.node);
  if (binary != nullptr && binary->op >= js::Token::equal && binary->op <= js::Token::strict_not_equal) {
    const auto left = text(term.with(binary->left));
    const auto right = text(term.with(binary->right));
    if (!left || !right) return std::nullopt;
    return (left == right) == (binary->op == js::Token::equal || binary->op == js::Token::strict_equal);
  }
  const std::optional<std::string> value = text(term);
  return value ? std::optional(!value->empty()) : std::nullopt;
}

std::optional<std::string> ConfigurationValues::text(Term term) {
  const Descent descent(*this);
  term = follow(term);
  if (term.node == nullptr || descent.is_too_far()) return std::nullopt;
  if (js::as<js::Call>(term.node) != nullptr) return text_of_call(term);

  std::string joined;
  const auto append = [&](const js::Node* part) {
    const std::optional<std::string> value = text(term.with(part));
    joined += value.value_or("");
    return value && joined.size() <= longest_configured_text;
  };
  if (const auto* literal = js::as<js::Literal>(term.node)) {
    joined = literal->value;
  } else if (const auto* pieces = js::as<js::TemplateLiteral>(term.node)) {
    for (std::size_t index = 0; index < pieces->texts.size(); ++index) {
      joined += pieces->texts[index];
      if (index < pieces->expressions.size() && !append(pieces->expressions[index])) return std::nullopt;
    }
  } else if (const auto* sum = js::as<js::Binary>(term.node)) {
    if (sum->op != js::Token::plus || !append(sum->left) || !append(sum->right)) return std::nullopt;
  } else {
    return text_of_place(term);
  }
  return joined.size() <= longest_configured_text ? std::optional(joined) : std::nullopt;
}

// A file's URL counts as its path.
std::optional<std::string> ConfigurationValues::text_of_place(Term term) {
  const js::Node* const owner = js::owner_of(term.node);
  const std::string_view name = owner != nullptr ? js::member_name(term.node) : js::name_of(term.node);
  const bool is_of_module = js::is(owner, js::Kind::meta_property);
  if (name == "__dirname" || (is_of_module && name == "dirname"))
    return std::string(parent_folder(term.script->path()));
  if (name == "__filename" || (is_of_module && (name == "url" || name == "filename"))) return term.script->path();
  if (name == "NODE_ENV") return "production";
  if (name == "srcDir") return app_.source_folder;
  if (name == "rootDir") return app_.root;
  return name == "pathname" || name == "href" ? text(term.with(owner)) : std::nullopt;
}

std::optional<std::string> ConfigurationValues::text_of_call(Term term) {
  const js::Call& call = *js::as<js::Call>(term.node);
  const std::string_view name = called_name(call);
  std::vector<std::string> parts;
  for (const Term argument : spread_out(call.arguments, term)) {
    // A path that starts at something unknown most likely starts at the application.
    const std::optional<std::string> part = text(argument);
    if (!part && (!parts.empty() || call.arguments.size() == 1)) return std::nullopt;
    parts.push_back(part.value_or(app_.root));
  }
  if (parts.empty()) return name == "cwd" || name == "resolve" ? std::optional(app_.root) : std::nullopt;
  if (name == "dirname") return std::string(parent_folder(parts[0]));
  if (name == "URL" && parts.size() == 2) return absolute_path(parent_folder(parts[1]), parts[0]);
  if (js::name_of(js::owner_of(call.callee)) == "require")
    return parts[0].starts_with('.') ? absolute_path(parent_folder(term.script->path()), parts[0]) : parts[0];
  if (name == "replace" || name == "toString") return text(term.with(js::owner_of(call.callee)));

  // Any other function is taken to make one path of its arguments, as nearly all that stand in these places do.
  std::string path = app_.root;
  for (std::string& part : parts) {
    if (name == "join" && &part != parts.data()) part.insert(0, "./");
    path = absolute_path(path, part);
  }
  return path.size() <= longest_configured_text ? std::optional(path) : std::nullopt;
}

}  // namespace vtc::project
