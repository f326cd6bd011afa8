#pragma once

#include <type_traits>

#include "analysis/project/translations.h"
#include "migration/audit/companions/companions.h"

// vue-i18n's messages, wherever the audited file takes them from.
namespace vtc::audit {

struct Message {
  std::string_view file;
  std::string_view source;          // Of that file.
  std::string_view key;             // With its dots, and without the locale.
  const js::Node* value = nullptr;  // A string, or an object or array of more messages.
  Span origin;                      // What brings it into the audited file.
  bool is_local = false;            // To one component.

  bool is_group() const { return js::as<js::Collection>(value) != nullptr; }
};

// Those that the file gives to the i18n object, in a component's `i18n` option or in an <i18n> block of JSON. It
// follows imports, also of .json files, and reads the folder that a `require.context` or an `import()` with a variable
// names.
List<Message> read_messages(const Context& context);

// For both `on_template` and `on_script`, since a component with an <i18n> block may have no script.
template <void (*check)(Context&), class Subject>
void check_file_once(const Subject& /*subject*/, Context& context) {
  const Scripts& scripts = context.document().scripts();
  const bool has_script = scripts.main() != nullptr || scripts.setup() != nullptr;
  if (has_script == std::is_same_v<Subject, Script>) check(context);
}

// Null if no call names the key.
inline const project::KeyUses* uses_of(const Message& message, const Context& context) {
  return context.app().translations().uses.find(message.key);
}

}  // namespace vtc::audit
