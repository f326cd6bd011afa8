#pragma once

#include <string_view>

#include "analysis/project/script/option_names.h"
#include "analysis/project/script/script.h"
#include "common/js/query.h"
#include "migration/audit/context.h"

// What a script rule includes.
namespace vtc::audit {

using project::Instance;
using project::Value;

// An option of a definition, written in this file. In a class, a method that Vue takes for one.
struct Option {
  std::string_view name;
  const js::Property* property = nullptr;
  const Definition* definition = nullptr;

  const js::Node* value() const { return js::without_casts(property->value); }
};

// `import`, `export from`, `require()` or `import()`.
struct Import {
  const js::Node* node = nullptr;
  const js::Node* literal = nullptr;
  std::string_view request;
};

std::optional<Import> as_import(const js::Node& node, const js::Scopes& scopes);

// A field of that name is data.
inline bool is_option_of_class(const js::Property& member) {
  const std::string_view name = js::key_of(member);
  return member.role == js::PropertyRole::method && !member.is_static &&
         (project::is_lifecycle_hook(name) || name == "data" || name == "render" || name.starts_with("beforeRoute"));
}

}  // namespace vtc::audit
