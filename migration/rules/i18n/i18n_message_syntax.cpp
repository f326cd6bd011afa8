#include <algorithm>

#include "migration/audit/companions/messages.h"

namespace vtc::rules::i18n_message_syntax {
namespace {

bool is_placeholder(std::string_view inside) {
  inside = trim(inside);
  if (inside.size() >= 2 && (inside.starts_with('\'') || inside.starts_with("\\'")) && inside.ends_with('\''))
    return true;
  if (inside.empty()) return false;
  if (is_digit(inside[0])) return std::all_of(inside.begin(), inside.end(), is_digit);
  return (is_letter(inside[0]) || inside[0] == '_') && std::all_of(inside.begin(), inside.end(), [](char byte) {
           return is_word(byte) || byte == '$' || byte == '-';
         });
}

// The size of the `@:` or `@.upper:` that starts a link; 0 for any other `@`.
std::size_t link_head(std::string_view text) {
  std::size_t at = 1;
  if (text.substr(at).starts_with('.')) {
    for (++at; at < text.size() && is_letter(text[at]);) ++at;
  }
  return at + 1 < text.size() && text[at] == ':' && text[at + 1] != ' ' ? at + 1 : 0;
}

// Writes a message again, as it stands between its quotes, with what is now syntax as a literal.
class Escaper {
 public:
  Escaper(std::string_view text, bool has_plain_pipes, std::string_view quote, Arena& arena)
      : quote_(quote), out_(arena) {
    while (!text.empty()) {
      const char byte = text.front();
      const std::size_t size = byte == '@' ? at_sign(text) : byte == '{' ? braces(text) : 0;
      if (size == 0 && (byte == '@' || byte == '{' || byte == '}' || (byte == '|' && has_plain_pipes))) {
        literal(text.substr(0, 1));
      } else if (size == 0) {
        out_ << byte;
      }
      text.remove_prefix(std::max<std::size_t>(size, 1));
    }
  }

  std::string_view result() const { return out_.view(); }
  std::string_view first() const { return first_; }  // Empty if nothing has changed.
  bool has_braces() const { return has_braces_; }

 private:
  void literal(std::string_view text) {
    if (first_.empty()) first_ = text;
    has_braces_ |= text == "{" || text == "}";
    out_ << '{' << quote_ << text << quote_ << '}';
  }

  // A key ended at a bracket or at punctuation, and now only at a space, so one that is followed by more gets braces.
  std::size_t at_sign(std::string_view text) {
    const std::size_t head = link_head(text);
    if (head == 0) return 0;
    out_ << text.substr(0, head);
    const bool has_brackets = text[head] == '(';
    std::size_t end = head + (has_brackets ? 1 : 0);
    while (end < text.size() && (is_word(text[end]) || contains("-./", text[end]))) ++end;
    const std::string_view key = text.substr(head, end - head).substr(has_brackets ? 1 : 0);
    const bool is_closed = has_brackets && text.substr(end).starts_with(')');
    const bool runs_on = !has_brackets && end < text.size() && !contains(" {|\\", text[end]);
    if (key.empty() || (!is_closed && !runs_on)) return head;
    if (first_.empty()) first_ = text.substr(0, end + (is_closed ? 1 : 0));
    out_ << '{' << quote_ << key << quote_ << '}';
    return end + (is_closed ? 1 : 0);
  }

  std::size_t braces(std::string_view text) {
    constexpr std::size_t longest = 100;
    const bool is_literal = text.substr(1).starts_with('\'') || text.substr(1).starts_with("\\'");
    const std::size_t found = text.substr(0, longest).find(is_literal ? "'}" : "}", is_literal ? 2 : 1);
    if (found == std::string_view::npos) return 0;
    const std::size_t end = found + (is_literal ? 1 : 0);
    if (!is_placeholder(text.substr(1, end - 1))) return 0;
    out_ << text.substr(0, end + 1);
    return end + 1;
  }

  std::string_view quote_;
  Buffer out_;
  std::string_view first_;
  bool has_braces_ = false;
};

void check_message(const Message& message, Context& context) {
  const std::string_view written = message.value->span.in(message.source);
  std::string_view text = written.substr(1, written.size() - 2);
  if (text.find_first_of("@{}|") == std::string_view::npos) return;
  const project::KeyUses* const uses = uses_of(message, context);
  // On Vue 3, `$t` also picks plurals.
  const bool has_plain_pipes = uses != nullptr && !uses->is_plural && !context.is_on_vue3();
  const bool is_single = written.front() == '\'';
  const bool turns_double = is_single && !contains(text, '"');
  const Escaper escaper(text, has_plain_pipes, is_single && !turns_double ? "\\'" : "'", context.arena());
  if (escaper.first().empty()) return;

  Draft& draft = context
                     .report(message.origin,
                             escaper.first().size() > 1 ? "the link `{}` in the message `{}` ends elsewhere"
                                                        : "`{}` in the message `{}` is now syntax",
                             {escaper.first(), message.key})
                     .caused_by(message.file, message.value->span);
  if (escaper.first() == "|")
    draft.severity(Severity::warning).behaviour("shows the whole text", "shows one of its parts");
  // `{{name}}` never showed its value, so only a person can say what is meant.
  if (contains(text, "{{")) return;
  const std::string_view quote = turns_double ? "\"" : written.substr(0, 1);
  FixDraft& fix =
      draft.fix("Write it as a literal")
          .vue3_only()
          .replace_in(message.file, message.value->span, context.arena().concat({quote, escaper.result(), quote}));
  if (escaper.has_braces() && (uses == nullptr || uses->has_values)) fix.assuming("the braces are meant as text");
  if (has_plain_pipes && contains(text, '|')) fix.assuming("no `$tc` gets this key from a variable");
}

// YAML is not parsed, but an address in it is plain to see.
void check_yaml_blocks(Context& context) {
  const sfc::Component* const blocks = context.document().blocks();
  for (const sfc::Block& block : blocks != nullptr ? blocks->custom_blocks : List<sfc::Block>()) {
    if (block.tag != "i18n" || !block.lang().starts_with('y')) continue;
    const std::string_view text = context.source().substr(0, block.content.end);
    for (std::size_t at = text.find('@', block.content.begin); at != std::string_view::npos;
         at = text.find('@', at + 1)) {
      if (link_head(text.substr(at)) == 0 && text[at - 1] != '\'')
        context.report(make_span(at, at + 1), "`@` in a message is now syntax").possible().once_per_file();
    }
  }
}

void check(Context& context) {
  check_yaml_blocks(context);
  for (const Message& message : read_messages(context)) {
    if (!message.is_group()) check_message(message, context);
  }
}

}  // namespace

extern constexpr Rule rule{
    .id = "i18n-message-syntax",
    .severity = Severity::error,
    .summary = "`@`, `{`, `}` and `|` in a message are now syntax",
    .explanation =
        "vue-i18n 9 compiles its messages. An `@` must start a link, braces must hold a name or an index, and `$t` too "
        "picks one of the parts between `|`. The brackets of `@:(key)` are gone. Such a character is written as "
        "`{'@'}`.",
    .vue2 = "shows the character",
    .vue3 = "fails to compile the message",
    .advice = "Write the character as a literal, such as `{'@'}`, and a placeholder as `{name}`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ $t('mail', { team: 'help' }) }}</p></template>
<script>export default { i18n: { messages: { en: { mail: '{team}@example.com' } } } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ $t('mail', { team: 'help' }) }}</p></template>
<script>export default { i18n: { messages: { en: { mail: "{team}{'@'}example.com" } } } }</script>)vue"},
    .on_template = check_file_once<check, Template>,
    .on_script = check_file_once<check, Script>,
};

}  // namespace vtc::rules::i18n_message_syntax
