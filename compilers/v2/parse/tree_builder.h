#pragma once

#include <string_view>

#include "common/base/diagnostic.h"
#include "common/html/token.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"
#include "compilers/v2/parse/element_reader.h"

namespace vtc::v2 {

// Builds the tree from the shared tokenizer's stream.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics);

  Element* build();

 private:
  // tree_builder.cpp: which element each tag opens or closes.
  void read_start_tag(const html::Token& token);
  void read_end_tag(const html::Token& token);
  Element& make_element(const html::Token& token, html::TagFacts facts);
  void open(Element& written, bool has_content);
  void close_innermost(std::uint32_t end);
  void close_unclosed(std::size_t depth, std::uint32_t end);

  // placement.cpp: where a closed element goes.
  void finish(Element& element);
  void place_at_top(Element& element);
  void place_in(Element& parent, Element& element);
  void add_branch(Element& first, Element& element);
  Element* drop_text_after_last_element(Element& parent);
  void check_root(const Element& element);
  void report_about_root(const DiagnosticInfo& info, Span span, std::string_view argument = {});

  // text.cpp
  void read_text(const html::Token& token);
  void read_blank(Span span);
  void read_comment(const html::Token& token);
  void add_blank(Element& parent, Span span);
  void add_text(Element& parent, std::string_view text, Span span);
  void trim_trailing_blanks(Element& element) const;

  ElementReader reader_of(Element& element) { return {element, options_, arena_, diagnostics_}; }
  Element* innermost() const { return open_.empty() ? nullptr : open_.back(); }

  std::string_view source_;
  const Options& options_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  List<Element*> open_;
  Element* root_ = nullptr;
  bool keeps_whitespace_ = false;  // Since the last <pre> opened, until any <pre> closes.
  bool has_root_error_ = false;
};

}  // namespace vtc::v2
