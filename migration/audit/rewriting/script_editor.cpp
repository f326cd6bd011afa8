#include "migration/audit/rewriting/script_editor.h"

#include <algorithm>
#include <utility>

#include "common/base/quote.h"
#include "common/js/query.h"

namespace vtc::audit {
namespace {

// Marks a line of a pattern that is part of a template literal, and so must stay as it is.
constexpr char verbatim_line_break = '\0';

bool is_guard_before(std::string_view text, std::uint32_t offset) {
  return offset > 0 && text[offset - 1] == ';' && starts_line(text, offset - 1);
}

js::Nodes listed_items(const js::Node* collection) {
  const auto* const call = js::as<js::Call>(collection);
  return call != nullptr ? call->arguments : js::items_of(collection);
}

}  // namespace

ScriptEditor::ScriptEditor(const project::Module& module, FixDraft& fix, Arena& arena)
    : module_(&module), layout_(&module.document->layout()), fix_(&fix), arena_(&arena), text_(module.source) {}

ScriptEditor::ScriptEditor(const Context& context, const project::Module& module, FixDraft& fix)
    : ScriptEditor(module, fix, context.arena()) {
  context_ = &context;
  if (module.path == context.file()) component_ = &context.own_summary();
}

ScriptEditor::ScriptEditor(const Context& context, const project::Component& component, FixDraft& fix)
    : ScriptEditor(context, context.module_at(component.file), fix) {
  component_ = &component;
}

std::string_view ScriptEditor::string(std::string_view text) const {
  const std::string_view escaped = quoted(*arena_, text);
  const bool is_plain = escaped.size() == text.size() + 2 && !contains(text, '\'');
  return layout_->quote.value_or('\'') == '\'' && is_plain ? arena_->concat({"'", text, "'"}) : escaped;
}

std::string_view ScriptEditor::braces(std::string_view inside) const {
  const std::string_view padding = layout_->pads_braces.value_or(true) && !inside.empty() ? " " : "";
  return arena_->concat({"{", padding, inside, padding, "}"});
}

std::string_view ScriptEditor::block(const List<std::string_view>& items, std::string_view brackets) const {
  if (items.empty()) return brackets;
  Buffer code(*arena_);
  code << brackets.front();
  for (const std::string_view& item : items) {
    code << "\n\t";
    for (const char byte : item) code << byte << (byte == '\n' ? "\t" : "");
    code << (&item != &items.back() ? "," : trailing_comma());
  }
  return (code << '\n' << brackets.back()).view();
}

std::string_view ScriptEditor::method(std::string_view name, std::string_view parameters, std::string_view body) const {
  Buffer code(*arena_);
  code << name << (layout_->spaces_parameters.value_or(false) ? " (" : "(") << parameters << ") {\n\t";
  for (const char byte : body) code << byte << (byte == '\n' ? "\t" : "");
  return (code << "\n}").view();
}

std::string_view ScriptEditor::pattern_with(Span span, std::uint32_t anchor, const List<Edit>& sorted_edits) const {
  if (sorted_edits.empty() && !contains(span.in(text_), '\n')) return span.in(text_);
  const List<const js::Node*>& nodes = module_->scopes().nodes();
  const js::Node* const* node = std::partition_point(
      nodes.begin(), nodes.end(), [&](const js::Node* each) { return each->span.begin < span.begin; });
  const std::string_view indent = indent_at(text_, anchor);
  const std::string_view level = layout_->indent.value_or("  ");
  Buffer pattern(*arena_);
  std::uint32_t literal_end = 0;
  bool starts_line_now = false;
  // `start` is where the text lies in the file, or none for an edit's.
  const auto append = [&](std::string_view text, std::optional<std::uint32_t> start) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (std::exchange(starts_line_now, false)) {
        if (text.substr(at).starts_with(indent)) at += indent.size();
        for (; text.substr(at).starts_with(level); at += level.size()) pattern << '\t';
        if (at == text.size()) break;
      }
      for (; start && node != nodes.end() && (*node)->span.begin <= *start + at; ++node) {
        if ((*node)->kind == js::Kind::template_literal) literal_end = std::max(literal_end, (*node)->span.end);
      }
      const bool is_literal = start && *start + at < literal_end;
      const bool is_line_break = text[at] == '\n';
      if (text[at] != '\r' || is_literal) pattern << (is_line_break && is_literal ? verbatim_line_break : text[at]);
      starts_line_now = is_line_break && !is_literal;
    }
  };
  std::uint32_t copied = span.begin;
  for (const Edit& edit : sorted_edits) {
    append(Span{copied, std::max(copied, edit.span.begin)}.in(text_), copied);
    append(edit.text, std::nullopt);
    copied = std::max(copied, edit.span.end);
  }
  append(Span{copied, span.end}.in(text_), copied);
  return pattern.view();
}

std::string_view ScriptEditor::take(Span span) {
  List<Edit>& all = fix_->edits();
  List<Edit> taken;
  std::size_t kept = 0;
  for (const Edit edit : all) {
    const bool is_beside = edit.span.end == span.begin || edit.span.begin == span.end;
    if (edit.file == module_->path && span.contains(edit.span) && !is_beside) {
      taken.push_back(*arena_, edit);
      for (auto& [request, specifier] : new_specifiers_)
        specifier.holder -= waiting_imports_.empty() && specifier.holder > kept ? 1 : 0;
    } else {
      all[kept++] = edit;
    }
  }
  all.truncate(kept);
  source::sort_edits({taken.begin(), taken.end()});
  return pattern_with(span, span.begin, taken);
}

Span ScriptEditor::without_guard(Span statements) const {
  if (!is_guard_before(text_, statements.end)) return statements;
  return make_span(statements.begin,
                   std::max<std::size_t>(statements.begin, trim_end(text_.substr(0, statements.end - 1)).size()));
}

Span ScriptEditor::with_comments(Span statements) const {
  statements = without_guard(statements);
  std::size_t begin = statements.begin - (is_guard_before(text_, statements.begin) ? 1 : 0);
  while (starts_line(text_, static_cast<std::uint32_t>(begin))) {
    const std::string_view code = trim_end(text_.substr(0, begin));
    if (std::count(code.end(), text_.begin() + begin, '\n') != 1) break;
    const std::string_view line = trim_start(code.substr(code.rfind('\n') + 1));
    const std::size_t comment = line.starts_with("//") ? code.size() - line.size()
                                : code.ends_with("*/") ? code.rfind("/*")
                                                       : std::string_view::npos;
    if (comment == std::string_view::npos || !starts_line(text_, static_cast<std::uint32_t>(comment))) break;
    begin = comment;
  }
  return make_span(begin, after_trailing_comment(statements.end));
}

std::string_view ScriptEditor::laid_out(std::string_view code, std::string_view indent) const {
  Buffer out(*arena_, code.size() * 2);
  for (std::size_t at = 0; at < code.size();) {
    const char byte = code[at++];
    out << (byte == verbatim_line_break ? '\n' : byte);
    if (byte != '\n') continue;
    const std::size_t first = std::min(code.find_first_not_of('\t', at), code.size());
    const bool is_blank = first < code.size() && code[first] == '\n';
    if (!is_blank) out << indent;
    for (; at < first; ++at) out << (is_blank ? "" : layout_->indent.value_or("  "));
  }
  return out.view();
}

std::string_view ScriptEditor::indent_of(const js::Node& node) const { return indent_at(text_, node.span.begin); }

void ScriptEditor::replace(Span span, std::string_view code, std::uint32_t anchor) {
  edit(span, laid_out(code, indent_at(text_, anchor)));
}

void ScriptEditor::replace_name(const js::Node& name, std::string_view code) {
  const auto* const property = js::as<js::Property>(module_->scopes().parent(&name));
  const bool is_shorthand = property != nullptr && property->shorthand;
  replace(name.span, is_shorthand ? arena_->concat({js::key_of(*property), ": ", code}) : code);
}

void ScriptEditor::replace_parameters(const js::Function& function, std::string_view parameters) {
  if (function.parameters.empty()) return;
  const Span span{function.parameters.front()->span.begin, function.parameters.back()->span.end};
  const bool is_bare = !trim_end(Span{function.span.begin, span.begin}.in(text_)).ends_with('(');
  const std::size_t next = skip_js_space(text_, span.end);
  const bool is_name = !parameters.empty() && std::all_of(parameters.begin(), parameters.end(), is_word);
  const bool drops_comma = parameters.empty() && text_[next] == ',';
  edit(drops_comma ? make_span(span.begin, next + 1) : span,
       is_bare && !is_name ? arena_->concat({"(", parameters, ")"}) : parameters);
}

// A comment that ends a line belongs to that line.
std::uint32_t ScriptEditor::after_trailing_comment(std::uint32_t offset) const {
  const std::size_t next = std::min(text_.find_first_not_of(" \t", offset), text_.size());
  if (!text_.substr(next).starts_with("//")) return offset;
  const std::string_view comment = text_.substr(next, text_.find_first_of("\r\n", next) - next);
  return contains(comment, "</script") ? offset : static_cast<std::uint32_t>(next + comment.size());
}

void ScriptEditor::append_item(const js::Node& collection, std::string_view code) {
  append_items(collection, {*arena_, {code}});
}

void ScriptEditor::append_items(const js::Node& collection, const List<std::string_view>& items) {
  const js::Nodes present = listed_items(&collection);
  const std::uint32_t closer = collection.span.end - 1;
  const js::Node* const last = present.empty() ? nullptr : present.back();
  const bool has_own_lines = last != nullptr && starts_line(text_, last->span.begin) && starts_line(text_, closer);
  Buffer list(*arena_);
  for (const std::string_view item : items) list << (list.empty() ? "" : has_own_lines ? ",\n" : ", ") << item;

  if (last == nullptr) {
    const bool is_blank =
        js::as<js::Call>(&collection) == nullptr && trim(Span{collection.span.begin + 1, closer}.in(text_)).empty();
    if (!is_blank || collection.kind != js::Kind::object) return replace({closer, closer}, list.view());
    return replace(collection.span, block(items));
  }
  // Parentheses around the last item, and a comma after it, lie between it and the closing bracket.
  std::uint32_t end = last->span.end;
  for (std::size_t next = skip_js_space(text_, end); next < closer && text_[next] == ')';
       next = skip_js_space(text_, end))
    end = static_cast<std::uint32_t>(next + 1);
  const std::string_view added = laid_out(arena_->concat({has_own_lines ? "\n" : " ", list.view()}), indent_of(*last));
  const bool has_comma = text_[end] == ',' && has_own_lines;
  const std::uint32_t place = has_own_lines ? after_trailing_comment(end + (has_comma ? 1 : 0)) : end;
  if (!has_comma && place == end) return edit({end, end}, arena_->concat({",", added}));
  if (!has_comma) edit({end, end}, ",");
  edit({place, place}, has_comma ? arena_->concat({added, ","}) : added);
}

void ScriptEditor::insert_item_before(const js::Node& item, std::string_view code) {
  const js::Nodes siblings = listed_items(module_->scopes().parent(&item));
  const js::Node* const* const place = std::find(siblings.begin(), siblings.end(), &item);
  if (!starts_line(text_, item.span.begin))
    return replace({item.span.begin, item.span.begin}, arena_->concat({code, ", "}));
  // It goes right after what precedes the item, so that a comment above the item stays with it.
  const bool is_first = place == siblings.begin() || place[-1] == nullptr;
  const std::uint32_t before = is_first ? module_->scopes().parent(&item)->span.begin : place[-1]->span.end;
  const bool is_plain = contains(is_first ? "{[" : ",", text_[before]);
  const std::uint32_t offset = is_plain ? after_trailing_comment(before + 1) : item.span.begin;
  edit({offset, offset},
       laid_out(arena_->concat({is_plain ? "\n" : "", code, is_plain ? "," : ",\n"}), indent_of(item)));
}

// With the indent before it and the line break after it, if nothing but a comment shares its lines.
Span ScriptEditor::with_own_lines(Span span) const {
  const std::size_t next = std::min(text_.find_first_not_of(" \t\r", after_trailing_comment(span.end)), text_.size());
  if (!starts_line(text_, span.begin) || (next < text_.size() && text_[next] != '\n'))
    return make_span(span.begin, std::min(text_.find_first_not_of(" \t", span.end), text_.size()));
  return make_span(span.begin - indent_at(text_, span.begin).size(), std::min(next + 1, text_.size()));
}

void ScriptEditor::remove_listed(Span item, const Span* previous, const Span* next) {
  const std::size_t after = skip_js_space(text_, item.end);
  if (after < text_.size() && text_[after] == ',' && (next != nullptr || starts_line(text_, item.begin)))
    return edit(with_own_lines(make_span(item.begin, after + 1)), "");
  const std::size_t comma = previous != nullptr ? skip_js_space(text_, previous->end) : text_.size();
  if (comma == text_.size() || text_[comma] != ',') return edit(with_own_lines(item), "");
  if (!starts_line(text_, item.begin)) return edit(make_span(comma, item.end), "");
  edit(make_span(comma, comma + 1), "");
  edit(with_own_lines(item), "");
}

void ScriptEditor::remove_item(const js::Node& item) {
  const js::Node* const collection = module_->scopes().parent(&item);
  const js::Nodes siblings = listed_items(collection);
  if (siblings.size() == 1 && js::as<js::Call>(collection) == nullptr)
    return edit({collection->span.begin + 1, collection->span.end - 1}, "");
  const js::Node* const* const place = std::find(siblings.begin(), siblings.end(), &item);
  const auto span_at = [&](const js::Node* const* sibling) {
    return *sibling != nullptr ? &(*sibling)->span : nullptr;
  };
  remove_listed(item.span, place != siblings.begin() ? span_at(place - 1) : nullptr,
                place + 1 < siblings.end() ? span_at(place + 1) : nullptr);
}

void ScriptEditor::remove_items(const List<const js::Node*>& items) {
  if (items.empty()) return;
  const js::Nodes siblings = listed_items(module_->scopes().parent(items.front()));
  // Those that end the collection go as one, with the comma before them.
  std::size_t tail = 0;
  while (tail < items.size() && items[items.size() - 1 - tail] == siblings[siblings.size() - 1 - tail]) ++tail;
  for (std::size_t index = 0; index + tail < items.size(); ++index) remove_item(*items[index]);
  if (tail == 0) return;
  remove_listed({items[items.size() - tail]->span.begin, items.back()->span.end},
                &siblings[siblings.size() - 1 - tail]->span, nullptr);
}

void ScriptEditor::insert_before(const js::Node& statement, std::string_view code) {
  const bool has_line = starts_line(text_, statement.span.begin);
  const std::string_view gap = has_line ? "\n" : code.ends_with(';') ? " " : "; ";
  replace({statement.span.begin, statement.span.begin}, arena_->concat({code, gap}));
}

void ScriptEditor::insert_after(const js::Node& statement, std::string_view code) {
  const std::uint32_t end = after_trailing_comment(without_guard(statement.span).end);
  const std::size_t next = text_.find_first_not_of(" \t\r", end);
  const bool ends_line = next == std::string_view::npos || text_[next] == '\n';
  const std::string_view guard = ends_line || code.ends_with(';') ? "" : ";";
  edit({end, end}, laid_out(arena_->concat({"\n", code, guard}), indent_of(statement)));
}

void ScriptEditor::remove_statement(const js::Node& statement) {
  if (module_->scopes().statement_around(&statement) != &statement) return edit(statement.span, "{}");
  remove_statements(statement.span);
}

void ScriptEditor::remove_statements(Span span) {
  span = with_own_lines(without_guard(span));
  // No blank line is left beside another, or at either end of a block or of the file.
  const std::size_t next = std::min(text_.find_first_not_of(" \t\r", span.end), text_.size());
  const std::string_view before = text_.substr(0, span.begin);
  const std::string_view code_before = trim_end(before);
  const bool has_gap_before = std::count(before.begin() + code_before.size(), before.end(), '\n') > 1;
  const bool is_first = code_before.empty() || code_before.ends_with('{') || code_before.ends_with('>');
  const bool took_lines = span.in(text_).ends_with('\n');
  if (took_lines && next < text_.size() && text_[next] == '\n' && (has_gap_before || is_first)) {
    span.end = static_cast<std::uint32_t>(next + 1);
  } else if (took_lines && has_gap_before && (next == text_.size() || contains("}<", text_[next]))) {
    span.begin = static_cast<std::uint32_t>(text_.find('\n', code_before.size()) + 1);
  }
  edit(span, "");
}

}  // namespace vtc::audit
