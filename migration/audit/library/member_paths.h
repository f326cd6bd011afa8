#pragma once

#include "migration/audit/library/shapes.h"

namespace vtc::audit {

// A chain of member accesses, such as `$vuetify.breakpoint.xs`.
struct MemberPath {
  struct Link {
    std::string_view name;
    Span span;                       // Of the name.
    const js::Node* user = nullptr;  // What the chain up to here is a part of.
    const js::Node* node = nullptr;
  };

  List<Link> links;

  // From `node`, whose name is `name`, outward. `ancestors` ends with its parent.
  static MemberPath from(const js::Node& node, std::string_view name, const List<const js::Node*>& ancestors,
                         Arena& arena);
};

// Reports the longest start of the path that the table names. `owner` goes after its name in the message.
void check_member_path(const MemberPath& path, const catalogue::Table& table, const UsedLibrary& library,
                       std::string_view owner, ShapeChecker& shapes, Context& context);

}  // namespace vtc::audit
