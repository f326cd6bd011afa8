#pragma once

#include <span>
#include <string_view>

#include "common/base/name_map.h"
#include "common/html/token.h"
#include "compilers/v3/parser/expression_reader.h"

namespace vtc::v3 {

// Turns the attributes of one tag into attribute and directive nodes. It also reports the tag's faults, since Vue
// reports them in turn with what is wrong with each attribute.
class PropReader {
 public:
  PropReader(std::string_view source, const html::Token& tag, bool in_v_pre, const ExpressionReader& expressions,
             Arena& arena, Diagnostics& diagnostics)
      : source_(source),
        tag_(&tag),
        faults_(tag.faults),
        in_v_pre_(in_v_pre),
        expressions_(&expressions),
        arena_(&arena),
        diagnostics_(&diagnostics) {}

  List<Node*> read();
  // After `read`, this counts the tag's own `v-pre`.
  bool in_v_pre() const { return in_v_pre_; }
  const WrittenProps& written() const { return written_; }

 private:
  // How far the input reaches into the attribute being read.
  enum class Extent : std::uint8_t { part_of_name, name, whole };

  void read_attribute(const html::Attribute& written, std::string_view name);
  void read_directive(const html::Attribute& written);
  bool read_argument_and_modifiers(Directive& directive, std::size_t at, std::size_t end);
  void read_argument(Directive& directive, Span span);
  void add_modifier(Directive& directive, Span span);
  void read_directive_value(Directive& directive, const html::Attribute& written);
  void finish_name(const html::Attribute& written, bool has_open_bracket);
  bool is_repeated(std::string_view name);
  void enter_v_pre();
  void report_faults_before(std::size_t offset);
  std::string_view decoded_value(const html::Attribute& written) const;

  std::string_view source_;
  const html::Token* tag_;
  std::span<const html::Fault> faults_;  // Those not yet reported.
  bool in_v_pre_;
  const ExpressionReader* expressions_;
  Arena* arena_;
  Diagnostics* diagnostics_;
  Extent extent_ = Extent::whole;
  List<Node*> props_;
  WrittenProps written_;
  NameFilter names_;
  NameMap<bool> indexed_names_;
  std::size_t indexed_props_ = 0;
};

}  // namespace vtc::v3
