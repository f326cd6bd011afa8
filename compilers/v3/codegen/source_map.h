#pragma once

#include <string_view>

#include "compilers/v3/compile.h"

namespace vtc::v3 {

// Gathers which code came from where, and writes it as a version 3 source map.
class SourceMap {
 public:
  SourceMap(const MappedFile& file, Arena& arena) : file_(file), arena_(arena) {}

  // `code` is where the text was printed. Each of these adds a mapping at both of its ends.
  void add(Span source, Span code, std::string_view name = {});
  // The names of an expression whose content was printed at `code_offset`.
  void add_names(const Expression& expression, std::uint32_t code_offset);
  void add_origin(Span source, Span code) { origins_.push_back(arena_, {source, code}); }

  const List<CodeOrigin>& origins() const { return origins_; }
  // `uncounted_lines` is how many lines at the top of the code Vue leaves out of its count.
  std::string_view to_json(std::string_view code, std::uint32_t uncounted_lines) const;

 private:
  struct Mapping {
    std::uint32_t code_offset;
    std::uint32_t source_offset;
    std::uint32_t extra_columns;  // Vue places a name this far along its expression's first line, wherever it is.
    std::string_view name;
  };

  void add_mapping(const Mapping& mapping);
  void append_mappings(Buffer& out, std::string_view code, std::uint32_t uncounted_lines) const;

  MappedFile file_;
  Arena& arena_;
  List<Mapping> mappings_;
  NameMap<std::uint32_t> names_;  // To their positions, from 1.
  List<CodeOrigin> origins_;
};

// `foo` for the code `_ctx.foo`; empty for any other.
std::string_view mapped_name(std::string_view code);

}  // namespace vtc::v3
