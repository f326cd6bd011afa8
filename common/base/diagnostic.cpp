#include "common/base/diagnostic.h"

#include "common/base/buffer.h"
#include "common/base/text.h"

namespace vtc {

void Diagnostics::error(const DiagnosticInfo& info, Span span, Arguments arguments) {
  errors_.push_back(*arena_, describe(info, span, arguments));
}

void Diagnostics::warning(const DiagnosticInfo& info, Span span, Arguments arguments) {
  warnings_.push_back(*arena_, describe(info, span, arguments));
}

void Diagnostics::refuse(const DiagnosticInfo& limit, Span span) {
  if (!refusal_) refusal_ = describe(limit, span, {});
}

void Diagnostics::append(const Diagnostics& later) {
  errors_.append(*arena_, later.errors_);
  warnings_.append(*arena_, later.warnings_);
  if (!refusal_) refusal_ = later.refusal_;
}

Diagnostic Diagnostics::describe(const DiagnosticInfo& info, Span span, Arguments arguments) const {
  if (arguments.size() == 0) return {&info, span, info.message};
  // Arguments quote the user's text, which may be of any length.
  constexpr std::size_t longest_argument = 160;
  Buffer message(*arena_, info.message.size() * 2);
  std::string_view rest = info.message;
  for (const std::string_view argument : arguments) {
    const std::size_t hole = rest.find("{}");
    if (hole == std::string_view::npos) break;
    const std::string_view shown = clip_utf8(argument, longest_argument);
    message << rest.substr(0, hole) << shown << (shown.size() < argument.size() ? "…" : "");
    rest.remove_prefix(hole + 2);
  }
  message << rest;
  return {&info, span, message.view()};
}

}  // namespace vtc
