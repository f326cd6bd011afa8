#include "compilers/v3/parser/prop_reader.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
#include "common/html/entities.h"
#include "common/html/faults.h"
#include "compilers/v3/parser/parse_diagnostics.h"
#include "compilers/v3/parser/whitespace.h"

namespace vtc::v3 {
namespace {

// In the order of `DirectiveKind`, after `custom`.
constexpr NameTable built_in_directive_names{{"bind", "on", "model", "slot", "if", "else-if", "else", "for", "show",
                                              "html", "text", "once", "memo", "cloak", "pre", "is"}};

// `v-name`, or a shorthand's sign.
std::string_view directive_head(std::string_view written) {
  if (written.front() != 'v') return written.substr(0, 1);
  return written.substr(0, AnyOf<':', '.'>::find(written));
}

void name_directive(Directive& directive, std::string_view head) {
  using enum DirectiveKind;
  if (const char sign = head.front(); sign != 'v') {
    directive.which = sign == '@' ? on : (sign == '#' ? slot : bind);
    directive.name = built_in_directive_names.names()[static_cast<std::size_t>(directive.which) - 1];
  } else {
    directive.name = head.substr(2);
    directive.which = static_cast<DirectiveKind>(built_in_directive_names.index_of(directive.name) + 1);
  }
}

std::string_view written_name_of(const Node* prop) {
  return prop->is<Directive>() ? prop->as<Directive>().raw_name : prop->as<Attribute>().name;
}

Attribute* as_plain_attribute(Arena& arena, const Directive& directive) {
  auto* const attribute = make_node<Attribute>(arena, directive.span);
  attribute->name = directive.raw_name;
  attribute->name_span = make_span(directive.span.begin, directive.span.begin + directive.raw_name.size());
  if (const Expression* const value = directive.value) {
    const std::uint32_t quote = directive.span.end - value->span.end;
    attribute->value = make_node<Text>(arena, {value->span.begin - quote, directive.span.end});
    attribute->value->content = value->content;
  }
  return attribute;
}

}  // namespace

List<Node*> PropReader::read() {
  props_.reserve(*arena_, tag_->attributes.size());
  for (const html::Attribute& written : tag_->attributes) {
    if (tag_->last_attribute_cut && &written == &tag_->attributes.back()) {
      extent_ = written.name.end == source_.size() ? Extent::part_of_name : Extent::name;
    }
    report_faults_before(written.name.begin + 1);
    const std::string_view name = written.name.in(source_);
    if (!html::vue3::is_directive(name)) {
      finish_name(written, false);
      read_attribute(written, name);
    } else {
      read_directive(written);
    }
  }
  report_faults_before(source_.size() + 1);
  return props_;
}

void PropReader::read_attribute(const html::Attribute& written, std::string_view name) {
  auto* const attribute = make_node<Attribute>(*arena_, written.span);
  attribute->name = name;
  attribute->name_span = make_span(written.name.begin, written.name.begin + name.size());
  props_.push_back(*arena_, attribute);
  const PackedName packed(name);
  if (packed == "is") written_.has_is_attribute = true;
  if (written.form == html::ValueForm::none) return;

  const std::uint32_t quote = written.span.end - written.value.end;
  std::string_view value = decoded_value(written);
  if (packed == "class") value = trim(condense(*arena_, value));
  written_.has_style_attribute |= packed == "style";
  if (quote == 0 && value.empty()) {
    diagnostics_->error(html::missing_attribute_value, {written.span.end, written.span.end}, {name});
  }
  attribute->value = make_node<Text>(*arena_, {written.value.begin - quote, written.span.end});
  attribute->value->content = value;
}

void PropReader::read_directive(const html::Attribute& written) {
  const std::string_view raw_name = written.name.in(source_);
  const std::string_view head = directive_head(raw_name);
  // Vue learns a directive's name from the byte after it.
  if (extent_ == Extent::part_of_name && head.size() == raw_name.size()) return;

  auto& directive = *make_node<Directive>(*arena_, written.span);
  directive.raw_name = raw_name;
  name_directive(directive, head);
  if (directive.name.empty() && !in_v_pre_) {
    diagnostics_->error(missing_directive_name, {written.span.begin, written.span.begin});
  }
  if (head == ".") directive.modifiers.push_back(*arena_, {"prop", {}});
  finish_name(written, read_argument_and_modifiers(directive, written.name.begin + head.size(), written.name.end));

  if (in_v_pre_ || directive.name.empty()) return read_attribute(written, in_v_pre_ ? raw_name : head);
  if (written.form != html::ValueForm::none) read_directive_value(directive, written);
  if (directive.which == DirectiveKind::pre) return enter_v_pre();
  props_.push_back(*arena_, &directive);
  written_.add(directive.which);
  if (directive.value == nullptr && directive.which == DirectiveKind::bind) written_.has_shorthand = true;
}

// Returns whether the name ends inside brackets.
bool PropReader::read_argument_and_modifiers(Directive& directive, std::size_t at, std::size_t end) {
  const bool is_shorthand = directive.raw_name.front() != 'v';
  const auto is_complete = [&](std::size_t part_end) { return part_end < end || extent_ != Extent::part_of_name; };
  if (is_shorthand || (at < end && source_[at] == ':')) {
    const std::size_t begin = is_shorthand ? at : at + 1;
    bool in_brackets = false;
    for (at = AnyOf<'.', '['>::occurs_in(make_span(begin, end).in(source_)) ? begin : end;
         at < end && (in_brackets || source_[at] != '.'); ++at) {
      in_brackets = in_brackets ? source_[at] != ']' : source_[at] == '[';
    }
    // Without its `]`, an argument takes in the byte that ends the name.
    if (at != begin && is_complete(at)) read_argument(directive, make_span(begin, in_brackets ? at + 1 : at));
    if (in_brackets) return true;
  }
  while (at < end) {
    const std::size_t begin = at + 1;
    at = std::min(source_.substr(0, end).find('.', begin), end);
    if (is_complete(at)) add_modifier(directive, make_span(begin, at));
  }
  return false;
}

void PropReader::read_argument(Directive& directive, Span span) {
  if (in_v_pre_) return;
  const std::string_view argument = span.in(source_);
  directive.argument = argument.front() == '['
                           ? expressions_->read(clip_utf8(argument, argument.size() - 1).substr(1), span)
                           : expressions_->read_static(argument, span);
}

// A slot has no modifiers: its name may hold dots.
void PropReader::add_modifier(Directive& directive, Span span) {
  if (directive.which != DirectiveKind::slot) {
    directive.modifiers.push_back(*arena_, {span.in(source_), span});
  } else if (Expression* const name = directive.argument; name != nullptr && source_[span.end] != '.') {
    name->content = arena_->concat({name->content, Span{name->span.end, span.end}.in(source_)});
    name->span.end = span.end;
  }
}

void PropReader::read_directive_value(Directive& directive, const html::Attribute& written) {
  const std::string_view code = decoded_value(written);
  std::optional<js::Goal> goal = js::Goal::parenthesized;
  if (directive.which == DirectiveKind::for_) goal.reset();
  if (directive.which == DirectiveKind::slot) goal = js::Goal::arrow_parameters;
  if (directive.which == DirectiveKind::on && AnyOf<';'>::occurs_in_value(code)) goal = js::Goal::program;
  directive.value = expressions_->read(code, written.value, goal);
  if (!goal) directive.loop = expressions_->read_loop(*directive.value);
}

// Reports, in Vue's order, all that it finds before it looks at the value as a whole.
void PropReader::finish_name(const html::Attribute& written, bool has_open_bracket) {
  const Span name = written.name;
  report_faults_before(name.end);
  if (extent_ == Extent::part_of_name) return;
  if (tag_->attributes.size() > 1 && is_repeated(name.in(source_))) {
    diagnostics_->error(html::repeated_attribute, {name.begin, name.begin}, {name.in(source_)});
  }
  report_faults_before(name.end + 1);
  if (has_open_bracket) diagnostics_->error(unclosed_dynamic_argument, {name.end, name.end});
  report_faults_before(written.span.end);
}

bool PropReader::is_repeated(std::string_view name) {
  constexpr std::size_t scan_limit = 24;
  // A directive with no name is kept under its head alone, which the filter has not seen.
  if (!names_.add_and_suspect(name) && name != "v-") return false;
  if (props_.size() <= scan_limit) {
    return std::any_of(props_.begin(), props_.end(), [=](const Node* prop) { return written_name_of(prop) == name; });
  }
  while (indexed_props_ < props_.size()) indexed_names_.at(*arena_, written_name_of(props_[indexed_props_++]));
  return indexed_names_.contains(name);
}

// `v-pre` also undoes the directives before it.
void PropReader::enter_v_pre() {
  in_v_pre_ = true;
  written_.directive_kinds = 0;
  for (Node*& prop : props_) {
    if (prop->is<Directive>()) prop = as_plain_attribute(*arena_, prop->as<Directive>());
  }
}

void PropReader::report_faults_before(std::size_t offset) {
  for (; !faults_.empty() && faults_.front().offset < offset; faults_ = faults_.subspan(1)) {
    html::report(faults_.front(), *diagnostics_);
  }
}

std::string_view PropReader::decoded_value(const html::Attribute& written) const {
  const std::string_view value = written.value.in(source_);
  return written.has_ampersand ? html::decode_vue3_attribute(*arena_, value) : value;
}

}  // namespace vtc::v3
