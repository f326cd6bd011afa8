#pragma once

// NOLINTBEGIN(bugprone-forward-declaration-namespace): the compilers have nodes of the same names.
namespace vtc::source {
struct Attribute;
struct CompileError;
struct Element;
struct Expression;
struct MarkupFault;
struct Reference;
struct Selector;
struct Stylesheet;
struct Template;
struct Text;
}  // namespace vtc::source

namespace vtc::js {
struct Binary;
struct Call;
struct JsxElement;
struct Member;
}  // namespace vtc::js
// NOLINTEND(bugprone-forward-declaration-namespace)

namespace vtc::project {
struct Definition;
class Script;
}  // namespace vtc::project

// The parts of a document are what the audit is about, so it names them without their namespace.
namespace vtc::audit {
using namespace source;
using project::Definition;
using project::Script;
struct Import;
struct Option;
}  // namespace vtc::audit
