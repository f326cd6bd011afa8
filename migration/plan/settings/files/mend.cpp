#include "migration/plan/settings/files/mend.h"

#include <algorithm>

#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/js/string_text.h"

namespace vtc::plan::settings {
namespace {

std::string_view first_key(std::string_view path) { return path.substr(0, path.find('.')); }
std::string_view later_keys(std::string_view path) {
  return contains(path, '.') ? path.substr(path.find('.') + 1) : "";
}

}  // namespace

std::string filled(std::string_view pattern, Words words) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_gap = pattern[at] == '{' && at + 2 < pattern.size() && is_digit(pattern[at + 1]);
    const std::size_t index = is_gap ? static_cast<std::size_t>(pattern[at + 1] - '0') : words.size();
    text += index < words.size() ? words.begin()[index] : pattern.substr(at, 1);
    if (index < words.size()) at += 2;
  }
  return text;
}

std::string_view Mend::code(std::string_view pattern, Words words) const {
  std::string styled(pattern);
  std::replace(styled.begin(), styled.end(), '\'', string("").front());
  if (editor_.semicolon().empty()) std::erase(styled, ';');
  return file_->arena().copy(filled(styled, words));
}

std::string_view Mend::string(std::string_view text) const {
  return file_->is_data() ? quoted(file_->arena(), text) : editor_.string(text);
}

std::string_view Mend::key(std::string_view name) const {
  const bool is_name = std::all_of(name.begin(), name.end(), [](char byte) { return is_word(byte) || byte == '$'; });
  return is_name && !file_->is_data() ? name : string(name);
}

std::string_view Mend::entry(std::string_view name, std::string_view value) const {
  return file_->arena().concat({key(name), ": ", value});
}

std::string_view Mend::value_of(const js::Property& property) const {
  const std::string_view value = editor_.pattern_of(property.value->span, property.span.begin);
  if (property.role != js::PropertyRole::method) return value;
  const Span rest{property.key->span.end, property.span.end};
  return file_->arena().concat({js::as<js::Function>(property.value)->is_async ? "async function" : "function",
                                editor_.pattern_of(rest, property.span.begin)});
}

std::string_view Mend::nested(std::string_view path, std::string_view value, bool has_own_lines) const {
  if (contains(path, '.')) {
    const std::string_view inner = nested(later_keys(path), value, has_own_lines);
    value = has_own_lines ? editor_.block({file_->arena(), {inner}}) : editor_.braces(inner);
  }
  return entry(first_key(path), value);
}

Mend& Mend::replace(Span span, std::string_view code) {
  editor_.replace(span, code);
  return *this;
}

Mend& Mend::replace_string(const js::Node* string, std::string_view text) {
  const char quote = file_->code(string).front();
  Buffer code(file_->arena());
  js::append_string_text(code << quote, text, quote);
  return replace(string, (code << quote).view());
}

Mend& Mend::rename(const js::Node* setting, std::string_view name) {
  if (const auto* property = js::as<js::Property>(setting)) {
    if (property->shorthand) return replace(property, entry(name, file_->code(property)));
    return js::is(property->key, js::Kind::string) ? replace_string(property->key, name)
                                                   : replace(property->key, file_->arena().copy(key(name)));
  }
  const auto& member = *js::as<js::Member>(js::without_casts(js::as<js::Binary>(setting)->left));
  return member.computed ? replace_string(member.property, name) : replace(member.property, name);
}

// Those above a property and the one that ends its line, as lines to put above it. `remove` takes the latter away.
std::string_view Mend::take_comments(const js::Property& property) {
  const std::string_view text = file_->code();
  const std::uint32_t end = property.span.end + (text[property.span.end] == ',' ? 1 : 0);
  if (!source::starts_line(text, property.span.begin)) return {};
  const Span all = editor_.with_comments({property.span.begin, end});
  const Span above{all.begin, property.span.begin};
  const auto line_start = [text](std::uint32_t offset) { return offset - source::indent_at(text, offset).size(); };
  if (!above.empty()) replace(make_span(line_start(above.begin), line_start(above.end)), "");
  const std::string_view beside = trim(Span{end, all.end}.in(text));
  return file_->arena().concat({editor_.pattern_of(above), beside, beside.empty() ? "" : "\n"});
}

Mend& Mend::set(const js::Node* object, std::string_view path, std::string_view value, std::string_view comments) {
  object = file_->follow(object);
  if (!js::is(object, js::Kind::object)) return give_up();
  if (const js::Property* present = js::find_property(object, first_key(path))) {
    if (contains(path, '.')) return set(present->value, later_keys(path), value, comments);
    return replace(present, file_->arena().concat({comments, entry(path, value)}));
  }
  const js::Nodes items = js::items_of(object);
  const bool has_own_lines = items.empty() || source::starts_line(file_->code(), items.back()->span.begin);
  return append(object, file_->arena().concat({comments, nested(path, value, has_own_lines)}));
}

Mend& Mend::set_in_argument(const js::Node* call, std::string_view path, std::string_view value) {
  if (call == nullptr) return give_up();
  const js::Nodes arguments = js::as<js::Call>(call)->arguments;
  return arguments.empty() ? append(call, editor_.braces(nested(path, value, false)))
                           : set(arguments.front(), path, value);
}

Mend& Mend::move(const js::Node* setting, std::string_view path, std::string_view value) {
  const auto* const property = js::as<js::Property>(setting);
  if (property == nullptr) {
    if (contains(path, '.')) return give_up();
    return value.empty() ? rename(setting, path)
                         : rename(setting, path).replace(js::as<js::Binary>(setting)->right, value);
  }
  const js::Node* const object = file_->scopes().parent(property);
  const js::Property* const present = js::find_property(object, first_key(path));
  if (present == nullptr && value.empty() && !contains(path, '.')) return rename(setting, path);
  if (value.empty()) value = value_of(*property);
  if (present != nullptr && present != property)
    return remove(property).set(object, path, value, take_comments(*property));
  return replace(property, nested(path, value, source::starts_line(file_->code(), property->span.begin)));
}

Mend& Mend::append(const js::Node* list, std::string_view item) {
  editor_.append_item(*list, item);
  return *this;
}

Mend& Mend::remove(const js::Node* node) {
  const js::Node* const parent = file_->scopes().user(node);
  const auto* const call = js::as<js::Call>(parent);
  const auto* const condition = js::as<js::Binary>(parent);
  const bool is_pushed = call != nullptr && call->callee != node &&
                         (js::member_name(call->callee) == "push" || js::member_name(call->callee) == "unshift");
  if ((is_pushed && call->arguments.size() == 1) ||
      (condition != nullptr && condition->op == js::Token::logical_and && condition->right == node))
    return remove(parent);
  if (js::is(parent, js::Kind::expression_statement)) {
    remove_statement(parent);
  } else if (is_pushed || js::is(parent, js::Kind::array) || js::is(parent, js::Kind::object)) {
    editor_.remove_item(*node);
  } else {
    give_up();
  }
  return *this;
}

Mend& Mend::remove_with_holder(const js::Node* setting) {
  const js::Node* const object = file_->scopes().parent(setting);
  const js::Node* const holder = file_->scopes().parent(object);
  return remove(js::items_of(object).size() == 1 && js::is(holder, js::Kind::property) ? holder : setting);
}

// With the comments that are about it, and with an `if` that holds nothing else.
void Mend::remove_statement(const js::Node* statement) {
  const js::Scopes& scopes = file_->scopes();
  const auto* const block = js::as<js::Block>(scopes.parent(statement));
  const js::Node* const body = block != nullptr && block->statements.size() == 1 ? block : statement;
  const auto* const choice = js::as<js::Conditional>(scopes.parent(body));
  if (choice != nullptr && choice->alternate == nullptr && scopes.statement_around(choice) == choice)
    statement = choice;
  if (scopes.statement_around(statement) != statement) return editor_.remove_statement(*statement);
  editor_.remove_statements(editor_.with_comments(statement->span));
}

Mend& Mend::add_statement_after(const js::Node* node, std::string_view code) {
  const js::Node* const statement = file_->scopes().statement_around(node);
  if (statement == nullptr || file_->is_data() || js::is(statement, js::Kind::return_statement)) return give_up();
  editor_.insert_after(*statement, code);
  return *this;
}

std::string_view Mend::import_name(std::string_view package, std::string_view wanted, bool is_named) {
  const js::Node* last_import = nullptr;
  for (const auto& [name, declaration] : file_->scopes().top_level()) {
    const Imported known = file_->imported(*declaration);
    if (known.request == package && known.name == (is_named ? wanted : "")) return name;
    if (!known.request.empty()) last_import = file_->scopes().statement_around(declaration->declarer);
  }
  const js::Nodes statements = file_->module().document->scripts().main()->statements;
  if (last_import == nullptr && statements.front()->kind == js::Kind::directive) last_import = statements.front();
  if (editor_.fresh_name(wanted) != wanted) give_up();
  const bool is_commonjs = file_->module().document->layout().is_commonjs;
  const std::string_view statement = code(is_commonjs ? "const {0} = require('{1}');" : "import {0} from '{1}';",
                                          {is_named ? editor_.braces(wanted) : wanted, package});
  if (last_import != nullptr) {
    editor_.insert_after(*last_import, statement);
  } else {
    replace(Span{}, file_->arena().concat({statement, "\n\n"}));
  }
  return wanted;
}

Mend& Mend::swap_import(const js::Declaration& name, std::string_view package, std::string_view new_name) {
  for (const js::Node* node : file_->scopes().nodes_in(name.declarer)) {
    if (js::is(node, js::Kind::string)) replace_string(node, package);
  }
  if (!file_->imported(name).name.empty() || editor_.fresh_name(new_name) != new_name) return give_up();
  replace(name.specifier != nullptr ? name.specifier->span : name.identifier->span, new_name);
  for (const js::Node* use : name.references) replace(use, new_name);
  return want(package).drop(file_->imported(name).request);
}

Mend& Mend::remove_import_of(const js::Node* node) {
  const js::Declaration* const declaration = file_->scopes().declaration_of(node);
  if (declaration != nullptr && declaration->references.size() == 1 && !file_->imported(*declaration).request.empty())
    editor_.remove_import(*declaration);
  return *this;
}

Mend& Mend::give_up() {
  is_given_up_ = true;
  return *this;
}

Mend& Mend::want(std::string_view package, std::string_view range) {
  wanted_.push_back({std::string(package), std::string(range)});
  return *this;
}

Mend& Mend::drop(std::string_view package) {
  dropped_.emplace_back(package);
  return *this;
}

Mend& Mend::assuming(std::string_view assumption) {
  draft_.assuming(assumption);
  return *this;
}

}  // namespace vtc::plan::settings
