#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"

namespace vtc {

// One kind of diagnostic. Each layer declares its own, once, in its `diagnostics.h`.
struct DiagnosticInfo {
  std::string_view id;
  std::string_view message;  // Each `{}` takes the next argument.
  int vue_code = -1;         // Vue 3's number for the same error.
};

struct Diagnostic {
  const DiagnosticInfo* info = nullptr;
  Span span;
  std::string_view message;
};

// What one compilation reports, in the order of reporting.
class Diagnostics {
 public:
  using Arguments = std::initializer_list<std::string_view>;

  explicit Diagnostics(Arena& arena) : arena_(&arena) {}

  void error(const DiagnosticInfo& info, Span span, Arguments arguments = {});
  void warning(const DiagnosticInfo& info, Span span, Arguments arguments = {});
  // A limit was passed. Whoever sees `refusal()` stops; the file gets no result.
  void refuse(const DiagnosticInfo& limit, Span span);

  // Adds what was collected apart, because it was found before its turn.
  void append(const Diagnostics& later);

  bool empty() const { return errors_.empty() && warnings_.empty() && !refusal_; }
  const List<Diagnostic>& errors() const { return errors_; }
  const List<Diagnostic>& warnings() const { return warnings_; }
  const std::optional<Diagnostic>& refusal() const { return refusal_; }

 private:
  Diagnostic describe(const DiagnosticInfo& info, Span span, Arguments arguments) const;

  Arena* arena_;
  List<Diagnostic> errors_;
  List<Diagnostic> warnings_;
  std::optional<Diagnostic> refusal_;
};

}  // namespace vtc
