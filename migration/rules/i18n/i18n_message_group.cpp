#include "migration/audit/companions/messages.h"

namespace vtc::rules::i18n_message_group {

static void report(Span origin, const project::Location& letter, std::string_view key, Context& context) {
  context.report(origin, "`{}` holds several messages, so `t` gives its key", {key})
      .caused_by(letter.file, letter.span)
      .fix("Use `tm`")
      .vue3_only()
      .replace_in(letter.file, letter.span, "tm");
}

static void check_messages(Context& context) {
  NameMap<bool> reported;
  for (const Message& message : read_messages(context)) {
    const project::KeyUses* const uses = message.is_group() ? uses_of(message, context) : nullptr;
    if (uses == nullptr || reported.contains(message.key)) continue;
    reported.at(context.arena(), message.key);
    for (const project::Location& use : uses->plain) {
      if (!message.is_local || use.file == context.file()) report(message.origin, use, message.key, context);
    }
  }
}

// Where the key is computed, or the messages are out of sight, the use of the result may still show it.
static void check_use(const js::Node* value, Context& context) {
  const auto* const call = js::as<js::Call>(value);
  if (call == nullptr || call->arguments.empty()) return;
  const bool is_bare = js::name_of(call->callee) == "$t";
  if (!is_bare && js::member_name(call->callee) != "$t") return;
  const Span letter{call->callee->span.end - 1, call->callee->span.end};
  if (context.text(letter) == "t")
    report(letter, {context.file(), letter}, context.text(call->arguments.front()->span), context);
}

static void check_loop(const Attribute& attribute, Context& context) {
  if (attribute.directive == Directive::v_for) check_use(attribute.value_syntax(), context);
}

static void check_member(const js::Member& access, Context& context) { check_use(access.object, context); }

extern constexpr Rule rule{
    .id = "i18n-message-group",
    .severity = Severity::error,
    .summary = "`$t` no longer gives an array or an object of messages",
    .explanation =
        "It only gives text. `$tm` gives the messages as they are written; pass one to `$rt` if it has placeholders or "
        "literals, or if the build compiles the messages.",
    .vue2 = "gives the array or the object",
    .vue3 = "gives the key",
    .advice = "Use `$tm`, and `$rt` for each message in it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><ol><li v-for="step in $t('steps')">{{ step }}.</li></ol></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><ol><li v-for="step in $tm('steps')">{{ step }}.</li></ol></template>)vue"},
    .on_template = check_file_once<check_messages, Template>,
    .on_attribute = check_loop,
    .on_script = check_file_once<check_messages, Script>,
    .on_named_member = {check_member, {"map", "forEach", "filter", "join", "find"}},
};

}  // namespace vtc::rules::i18n_message_group
