#include "migration/plan/settings/files/settings_file.h"

#include <algorithm>

#include "analysis/project/layout/bundler_aliases.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::plan::settings {
namespace {

constexpr std::string_view data_prefix = "export default ";

bool is_in_yaml_comment(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return line.starts_with('#') || contains(line, " #");
}

}  // namespace

SettingsFile::SettingsFile(const SettingsPlace& place, const project::AppLayout& layout, const FileSource& files)
    : place_(place), layout_{.root = layout.root}, others_(files), values_(layout_, others_) {
  read_code(files);
  const std::string_view name = syntax_ == Syntax::script ? std::string_view(place_.path) : "data.js";
  const bool has_script = !fault_ && syntax_ != Syntax::text;
  const auto* const document =
      arena_.make<source::Document>(name, has_script ? code() : "", html::Delimiters{}, arena_);
  module_ = &project::read_module(*document, place_.path, arena_);
  if (has_script) read_tree();
}

void SettingsFile::read_code(const FileSource& files) {
  FileContent content = files.is_file(path()) ? files.read(path()) : FileContent{"module.exports = {}\n"};
  code_ = written_ = std::move(content.text);
  if (!content.ok()) fault_ = {path(), 0, content.refusal};
  const std::string_view start = trim_start(written_);
  const bool looks_like_json = start.starts_with('{') || start.starts_with('/');
  if (tool() == Tool::page || tool() == Tool::declarations || start.empty()) {
    syntax_ = Syntax::text;
  } else if (has_extension(path(), "yml") || has_extension(path(), "yaml") ||
             (has_extension(path(), "eslintrc") && !looks_like_json)) {
    syntax_ = Syntax::yaml;
    fault_ = others_.peek(path(), project::ConfigurationSyntax::yaml).fault;
    code_ = std::string(data_prefix) + files.yaml_as_json(written_).json;
  } else if (has_extension(path(), "json") || has_extension(path(), "babelrc") || has_extension(path(), "eslintrc")) {
    syntax_ = Syntax::json;
    code_.insert(0, data_prefix);
  }
}

void SettingsFile::read_tree() {
  const source::Scripts& scripts = module_->document->scripts();
  if (scripts.main() == nullptr) {
    const bool has_cause = !scripts.unread().empty();
    fault_ = {path(), has_cause ? written_offset(scripts.unread().front().place.value_or(Span{})) : 0,
              has_cause ? std::string(scripts.unread().front().cause) : "it is no script"};
    return;
  }
  script_.emplace(path(), scripts.main());
  const project::Term exported = values_.settings_of(*script_);
  const js::Node* root = exported.script == &*script_ ? exported.node : nullptr;
  // As in `merge(base, {...})`.
  if (const auto* call = js::as<js::Call>(root); call != nullptr && !call->arguments.empty())
    root = follow(call->arguments.back());
  if (!place_.field.empty()) root = js::property_value(root, place_.field);
  root_ = js::is(root, js::Kind::object) ? root : nullptr;
  if (const js::Node* top = is_data() ? root_ : scripts.main()) nodes_ = scopes().nodes_in(top);

  for (const js::Node* node : nodes_) {
    const auto [name, value] = project::setting_at({node, &*script_});
    const js::Node* const holder = scopes().parent(node);
    if (name.empty() || js::is(holder, js::Kind::object_pattern)) continue;
    const auto* const assignment = js::as<js::Binary>(node);
    const js::Node* const object = assignment != nullptr ? js::owner_of(assignment->left) : nullptr;
    const std::string_view owner = assignment == nullptr              ? holder_name(holder)
                                   : js::is(object, js::Kind::member) ? js::member_name(object)
                                                                      : js::name_of(object);
    settings_.push_back({node, name, value.node, owner});
  }
}

std::string_view SettingsFile::holder_name(const js::Node* object) const {
  const js::Node* user = scopes().user(object);
  if (js::is(user, js::Kind::conditional)) user = scopes().user(user);
  if (const auto* variable = js::as<js::Declarator>(user)) return js::name_of(variable->target);
  if (const auto* call = js::as<js::Call>(user)) return js::member_name(call->callee);
  return user != nullptr ? project::setting_at({user, &*script_}).name : "";
}

const js::Node* SettingsFile::follow(const js::Node* node) const {
  if (node == nullptr) return nullptr;
  const project::Term term = values_.follow({node, &*script_});
  return term.node != nullptr && term.script == &*script_ ? term.node : node;
}

const js::Node* SettingsFile::at(const js::Node* object, std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) object = js::property_value(follow(object), key);
  return follow(object);
}

std::string SettingsFile::path_in(const js::Node* node) const {
  const std::optional<std::string> text = values_.text({node, &*script_});
  return text ? absolute_path(layout_.root, *text) : std::string();
}

Imported SettingsFile::imported(const js::Node* node) const {
  constexpr int most_steps = 16;
  std::string_view name;
  const auto found = [&name](std::string_view request) { return Imported{request, name == "default" ? "" : name}; };
  for (int step = 0; node != nullptr && step < most_steps; ++step) {
    if (const auto request = project::requested_module(node)) return found(*request);
    if (js::is(node, js::Kind::member)) {
      if (name.empty()) name = js::member_name(node);
      node = js::owner_of(node);
      continue;
    }
    const js::Declaration* const declaration = scopes().declaration_of(node);
    if (declaration == nullptr) break;
    if (declaration->specifier != nullptr) {
      const Imported own = imported(*declaration);
      if (name.empty()) name = own.name;
      return found(own.request);
    }
    const auto* const taken = js::as<js::Property>(scopes().parent(declaration->identifier));
    if (taken != nullptr && name.empty()) name = js::key_of(*taken);
    const auto* const variable = js::as<js::Declarator>(declaration->declarer);
    node = variable != nullptr ? variable->value : nullptr;
  }
  return {};
}

Imported SettingsFile::imported(const js::Declaration& name) const {
  if (name.specifier == nullptr) return imported(name.identifier);
  const bool is_whole = name.specifier->name == "*" || name.specifier->name == "default";
  return {js::as<js::ModuleDeclaration>(name.declarer)->source->value, is_whole ? "" : name.specifier->name};
}

// The host's YAML parser gives no places, so this looks for the first scalar that is spelled like the string.
std::optional<Span> SettingsFile::yaml_scalar(Span string) const {
  const std::string_view quoted = string.in(code_);
  if (!quoted.starts_with('"') || quoted.size() < 3) return std::nullopt;
  const std::string_view text = quoted.substr(1, quoted.find('"', 1) - 1);
  for (std::size_t at = written_.find(text); at != std::string::npos; at = written_.find(text, at + 1)) {
    const std::size_t end = at + text.size();
    if ((at == 0 || contains(" \n'\"[{,", written_[at - 1])) &&
        (end == written_.size() || contains(" \r\n'\"]},:", written_[end])) && !is_in_yaml_comment(written_, at))
      return make_span(at, end);
  }
  return std::nullopt;
}

std::uint32_t SettingsFile::written_offset(Span span) const {
  if (syntax_ == Syntax::yaml) return yaml_scalar(span).value_or(Span{}).begin;
  const std::size_t added = syntax_ == Syntax::json ? data_prefix.size() : 0;
  return static_cast<std::uint32_t>(std::max<std::size_t>(span.begin, added) - added);
}

std::optional<std::vector<source::Edit>> SettingsFile::written_edits(std::span<const source::Edit> edits) const {
  std::vector<source::Edit> written;
  for (const source::Edit& edit : edits) {
    if (syntax_ != Syntax::yaml) {
      const std::uint32_t begin = written_offset(edit.span);
      written.push_back({{}, {begin, begin + edit.span.size()}, edit.text});
      continue;
    }
    const auto is_one_string = [](std::string_view text) {
      return text.starts_with('"') && text.find('"', 1) == text.size() - 1;
    };
    const std::optional<Span> scalar = yaml_scalar(edit.span);
    if (!scalar || !is_one_string(edit.span.in(code_)) || !is_one_string(edit.text)) return std::nullopt;
    // No plain scalar may start with `@`.
    const bool needs_quotes =
        edit.text[1] == '@' && (scalar->begin == 0 || !contains("'\"", written_[scalar->begin - 1]));
    written.push_back({{}, *scalar, needs_quotes ? edit.text : edit.text.substr(1, edit.text.size() - 2)});
  }
  return written;
}

}  // namespace vtc::plan::settings
