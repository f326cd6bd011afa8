#pragma once

namespace vtc::source {
struct Attribute;
struct CompileError;
struct Element;
struct Expression;
struct MarkupFault;
struct Reference;
struct Template;
struct Text;
}  // namespace vtc::source

// The parts of a document are what the audit is about, so it names them without their namespace.
namespace vtc::audit {
using namespace source;
}
