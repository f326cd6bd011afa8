#pragma once

#include "analysis/source/template/template.h"
#include "common/js/parse.h"

namespace vtc::source {

// Parses the code in attributes and texts, and finds what each name in it refers to.
class CodeReader {
 public:
  CodeReader(Template& model, Arena& arena, Diagnostics& diagnostics)
      : model_(&model), arena_(&arena), diagnostics_(&diagnostics) {}

  // The element's ancestors must have been read.
  void read(Element& element);
  void read(Text& text);

 private:
  void read_attribute(Attribute& attribute);
  void read_loop(Attribute& attribute);
  const Expression* read_code(Span span, ExpressionRole role, const Element* element, Attribute* attribute);
  const js::Node* parse(Span span, js::Goal goal, bool in_text);
  void split_filters(Expression& expression);
  std::string_view decode(std::string_view written, bool in_text) const;

  Template* model_;
  Arena* arena_;
  Diagnostics* diagnostics_;
};

}  // namespace vtc::source
