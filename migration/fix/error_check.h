#pragma once

#include <map>
#include <optional>
#include <string>

#include "migration/fix/fix.h"

namespace vtc::fix {

// Tells whether a new text of one file has errors that the old one had not: in its blocks, its template on Vue 3 (and
// on Vue 2, if it must go on running there) or its scripts. Errors are counted by kind, so mending one hides no other.
class ErrorCheck {
 public:
  ErrorCheck(std::string_view path, std::string_view old_text, const Options& options);

  // The message of a new error.
  std::optional<std::string> new_error(std::string_view new_text) const;

 private:
  struct Errors {
    std::map<std::string_view, std::vector<std::string>> messages_by_kind;
    bool has_hidden_template = false;  // Faults in the blocks keep Vue 3 from seeing the template.
    std::string broken_block;
    std::size_t block_count = 0;
  };

  Errors errors_of(std::string_view text) const;

  std::string_view path_;
  const Options* options_;
  Errors old_errors_;
};

}  // namespace vtc::fix
