#pragma once

#include <optional>
#include <string_view>

#include "analysis/source/unread.h"
#include "common/js/scopes.h"
#include "common/sfc/component.h"

namespace vtc::source {

// The JavaScript or TypeScript of one file.
class Scripts {
 public:
  // A file that is one script.
  Scripts(std::string_view text, std::string_view path, Arena& arena);
  // Those of a .vue file; none if `blocks` is null.
  Scripts(const sfc::Component* blocks, Arena& arena);
  // Shares the trees and scopes of `lender`.
  Scripts(const Scripts& lender, Arena& arena) : Scripts(lender) { arena_ = &arena; }

  // Either is null if it is absent or was not read.
  const js::Block* main() const { return main_; }
  const js::Block* setup() const { return setup_; }
  bool is_typescript() const { return is_typescript_; }
  const List<Unread>& unread() const { return unread_; }
  // Of both, which share their top level. They are built on demand.
  const js::Scopes& scopes() const;
  // Whether a variable of that name is declared or used anywhere.
  bool uses_name(std::string_view name) const;

 private:
  const js::Block* parse(std::string_view text, Span span, std::string_view lang);

  Arena* arena_;
  const js::Block* main_ = nullptr;
  const js::Block* setup_ = nullptr;
  bool is_typescript_ = false;
  List<Unread> unread_;
  mutable const js::Scopes* scopes_ = nullptr;
  mutable std::optional<NameMap<bool>> names_;
};

}  // namespace vtc::source
