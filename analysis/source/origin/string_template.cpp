#include "analysis/source/origin/string_template.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/base/utf8.h"
#include "common/js/query.h"
#include "common/js/string_text.h"

namespace vtc::source {
namespace {

class StringTemplateReader {
 public:
  StringTemplateReader(std::string_view script, const js::Scopes& scopes, Arena& arena)
      : script_(script), scopes_(scopes), arena_(arena), text_(arena, 256) {}

  const StringTemplate* read(const js::Node* root) {
    // Constants that double each other would otherwise fill the memory.
    std::size_t steps = 0;
    for (pending_.push_back(arena_, {root}); !pending_.empty();) {
      const Part part = pending_.back();
      pending_.pop_back();
      if (!read_part(part) || ++steps + text_.size() > 2 * script_.size()) return nullptr;
    }
    return arena_.make<StringTemplate>(text_.finish(), literals_);
  }

 private:
  struct Part {
    const js::Node* node;
    bool is_separator = false;
  };

  bool read_part(Part part) {
    const js::Node* const node = constant_value(part.node, scopes_);
    if (const auto* sum = js::as<js::Binary>(node); sum != nullptr && sum->op == js::Token::plus) {
      pending_.push_back(arena_, {sum->right, part.is_separator});
      pending_.push_back(arena_, {sum->left, part.is_separator});
      return true;
    }
    if (js::is(node, js::Kind::call)) return read_call(*js::as<js::Call>(node));
    // A tag such as `html` is there for the editor's sake.
    const auto* const literal = js::as<js::TemplateLiteral>(node);
    if (literal != nullptr && literal->tag != nullptr && js::name_of(literal->tag) != "html" &&
        js::name_of(literal->tag) != "vue")
      return false;
    if (literal != nullptr ? !literal->expressions.empty() : !js::is(node, js::Kind::string)) return false;

    const std::size_t quote = literal != nullptr ? script_.find('`', node->span.begin) : node->span.begin;
    const Span written = make_span(quote + 1, node->span.end - 1);
    const std::uint32_t begin = text_.size();
    for (Span rest = written; !rest.empty();) {
      const js::StringPiece piece = js::first_string_piece(script_, rest, arena_);
      text_.append(replace_invalid_utf8(arena_, piece.value), piece.written);
      rest.begin = piece.written.end;
    }
    if (text_.size() > begin) literals_.push_back(arena_, {{begin, text_.size()}, written, part.is_separator});
    return true;
  }

  bool read_call(const js::Call& call) {
    const std::string_view method = js::member_name(call.callee);
    const js::Node* const owner = constant_value(js::owner_of(call.callee), scopes_);
    if (method == "trim") pending_.push_back(arena_, {owner});
    if (method != "join" || call.arguments.size() != 1 || !js::is(owner, js::Kind::array)) return method == "trim";
    const js::Nodes items = js::items_of(owner);
    for (std::size_t index = items.size(); index-- > 0;) {
      pending_.push_back(arena_, {items[index]});
      if (index > 0) pending_.push_back(arena_, {call.arguments.front(), true});
    }
    return pending_.size() <= script_.size();
  }

  std::string_view script_;
  const js::Scopes& scopes_;
  Arena& arena_;
  MappedTextBuilder text_;
  List<StringTemplate::Literal> literals_;
  List<Part> pending_;
};

// An insertion between two literals goes to the first, unless it opens a tag.
const StringTemplate::Literal* first_literal_of(const StringTemplate& value, const Edit& edit) {
  const bool leans_back = edit.span.empty() && (!edit.text.starts_with('<') || edit.text.starts_with("</"));
  const StringTemplate::Literal* found = std::partition_point(
      value.literals.begin(), value.literals.end() - 1,
      [&](const StringTemplate::Literal& each) { return each.value.end + (leans_back ? 1 : 0) <= edit.span.begin; });
  if (edit.span.empty() && found->is_separator && found != value.literals.begin()) --found;
  return found;
}

}  // namespace

const js::Node* constant_value(const js::Node* node, const js::Scopes& scopes) {
  constexpr int most_names = 8;
  for (int count = 0; count < most_names; ++count) {
    node = js::without_casts(node);
    const js::Node* const owner = js::owner_of(node);
    const js::Declaration* const name = scopes.declaration_of(owner != nullptr ? owner : node);
    if (name == nullptr || name->only_value == nullptr || name->assignments != 0) break;
    const js::Node* const value =
        owner != nullptr ? js::property_value(name->only_value, js::member_name(node)) : name->only_value;
    if (value == nullptr) break;
    node = value;
  }
  return node;
}

const StringTemplate* read_string_template(const js::Node* node, std::string_view script, const js::Scopes& scopes,
                                           Arena& arena) {
  return StringTemplateReader(script, scopes, arena).read(node);
}

std::optional<List<Edit>> edits_of_literals(const StringTemplate& value, std::span<const Edit> edits,
                                            std::string_view script, Arena& arena) {
  List<Edit> result;
  for (const Edit& edit : edits) {
    std::string_view unwritten = edit.text;
    const StringTemplate::Literal* literal = first_literal_of(value, edit);
    for (bool is_first = true; literal != value.literals.end() && (is_first || literal->value.begin < edit.span.end);
         ++literal, is_first = false) {
      // Markup means the same with the space of a separator left in it.
      if (literal->is_separator && !trim_start(literal->value.in(value.text.text)).empty()) return std::nullopt;
      if (literal->is_separator) continue;
      const Span part{std::clamp(edit.span.begin, literal->value.begin, literal->value.end),
                      std::clamp(edit.span.end, literal->value.begin, literal->value.end)};
      const Span written = part.begin == literal->value.end ? Span{literal->written.end, literal->written.end}
                                                            : value.text.origin_of(part);
      const char quote = script[literal->written.end];
      Buffer text(arena, unwritten.size());
      js::append_string_text(text, std::exchange(unwritten, {}), quote);
      const std::string_view around =
          arena.concat({script.substr(written.begin - 1, 1), text.view(), script.substr(written.end, 1)});
      if (quote == '`' && (around.starts_with("${") || (around.ends_with("${") && !text.view().ends_with("\\$"))))
        return std::nullopt;
      result.push_back(arena, {.span = written, .text = text.view()});
    }
    if (!unwritten.empty()) return std::nullopt;
  }
  sort_edits({result.begin(), result.size()});
  return result;
}

}  // namespace vtc::source
