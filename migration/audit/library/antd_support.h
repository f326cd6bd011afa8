#pragma once

#include <string_view>

#include "migration/audit/rewriting/script_editor.h"

// Code that stands in for what Ant Design Vue no longer has. Each function has the fix add a file, and gives the
// request for it; that is empty if its name is taken.
namespace vtc::audit {

inline constexpr std::string_view antd_icon_package = "@ant-design/icons-vue";

// Its default export is a component that draws an icon by its name.
std::string_view add_antd_icon(FixDraft& fix, const Context& context);
// It exports `createForm(vm, refName)`.
std::string_view add_antd_form(FixDraft& fix, const Context& context);

}  // namespace vtc::audit
