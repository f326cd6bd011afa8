#pragma once

#include <optional>
#include <string_view>

#include "analysis/diff/difference.h"
#include "common/base/diagnostic.h"
#include "common/sfc/template_text.h"
#include "compilers/v2/ast.h"
#include "compilers/v3/ast.h"

// What a compiled template does, in terms that belong to neither version, so that equal meanings are equal values.
// Every span is a byte range of the file: the two compilers' own offsets differ where Vue 2's text was de-indented.
namespace vtc::diff {

struct Value {
  enum class Form : std::uint8_t { none, code, text };

  Form form = Form::none;
  std::string_view content;
};

constexpr Value code_value(std::string_view code) {
  return {code.empty() ? Value::Form::none : Value::Form::code, code};
}
constexpr Value text_value(std::string_view text) { return {Value::Form::text, text}; }

// One thing that a version does. It reads as `action`, then `value`: sets `title` to "Home".
struct Fact {
  Kind kind = Kind::attribute;
  std::string_view action;
  Value value;
  bool is_usual = false;  // Worth showing only beside a fact of the other version that is not.
};

struct AttributeMeaning {
  Span span;
  Fact fact;
};

struct ElementMeaning {
  Span start_tag;
  std::string_view tag;
  const ElementMeaning* parent = nullptr;
  std::uint32_t depth = 0;
  Fact role;               // What kind of node it becomes.
  List<Fact> facts;        // At most one of a kind.
  std::string_view reuse;  // How it is kept between renders; empty if it is not.
  List<AttributeMeaning> attributes;

  const Fact* fact(Kind kind) const {
    for (const Fact& candidate : facts) {
      if (candidate.kind == kind) return &candidate;
    }
    return nullptr;
  }
};

// A text, a comment or an error.
struct Piece {
  Span span;
  const ElementMeaning* parent = nullptr;
  List<Value> parts;
};

struct Meaning {
  List<ElementMeaning*> elements;  // Parents come before their children.
  List<Piece> texts;
  List<Piece> comments;
  List<Piece> errors;
};

// Builds a `Meaning` from spans of the text that was compiled.
class MeaningBuilder {
 public:
  MeaningBuilder(const sfc::TemplateText& source, Arena& memory) : arena(memory), source_(source) {}

  ElementMeaning& add_element(Span start_tag, std::string_view tag, const ElementMeaning* parent);
  void add_fact(ElementMeaning& element, const Fact& fact) { element.facts.push_back(arena, fact); }
  // Of several facts about one attribute, the first counts.
  void add_attribute(ElementMeaning& element, Span span, const Fact& fact);
  void add_text(const ElementMeaning* parent, Span span, const List<Value>& parts);
  void add_comment(const ElementMeaning* parent, Span span, std::string_view content);
  Meaning finish(const Diagnostics& diagnostics);

  std::string_view source() const { return source_.text(); }

  Arena& arena;

 private:
  const sfc::TemplateText& source_;
  Meaning meaning_;
};

// `root` may be null.
void read_vue2(const v2::Element* root, MeaningBuilder& builder);
// After the transforms.
void read_vue3(const v3::Root& root, MeaningBuilder& builder);

}  // namespace vtc::diff
