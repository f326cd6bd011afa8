#pragma once

#include <string>
#include <vector>

#include "vtc/options.h"
#include "vtc/source.h"

namespace vtc::api_1 {

struct Difference {
  std::string kind;  // Such as `listener` or `whitespace`.
  Range node;        // An element's start tag, a text or a comment.
  Range at;          // The attribute that differs, or else the node.
  std::string v2;    // What each version makes of it, as a phrase that follows "Vue 2" or "Vue 3".
  std::string v3;
};

struct DiffResult {
  Outcome outcome;
  std::vector<Difference> differences;  // In source order.
  bool has_errors = false;              // In either version; `compile` lists them.
};

// What the two versions make of the same template, node by node.
DiffResult diff(const SourceFile& file, const CompilerOptions& options = {});

}  // namespace vtc::api_1
