#pragma once

#include <string_view>

#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

// What takes the place of each member that Vue 3's instances lack. Each function words a finding about one use, and
// gives it a fix where it can.
namespace vtc::audit::members {

// `callee` is `this.$set`, `Vue.set` or an imported `set`, and likewise for deleting.
void mend_set(const js::Node& callee, Draft& draft, const Context& context);
void mend_delete(const js::Node& callee, Draft& draft, const Context& context);

// `$on`, `$once` or `$off`.
void mend_listening(const js::Member& access, Draft& draft, const Context& context);
// The `mounted` of a call such as `$once('hook:mounted', ...)`; empty for any other event.
std::string_view hook_listened_to(const js::Member& access, const Context& context);
// One of those or `$emit`, on the application's root.
void mend_root_event(const js::Member& access, Draft& draft, const Context& context);
// The emitter that stands in for the root, as this file names it.
std::string_view import_root_emitter(const js::Node* use, FixDraft& fix, ScriptEditor& editor);

void mend_listeners(const js::Member& access, Draft& draft, const Context& context);
void mend_scoped_slots(const js::Member& access, Draft& draft, const Context& context);
void mend_children(const js::Member& access, Draft& draft, const Context& context);
void mend_destroy(const js::Member& access, Draft& draft, const Context& context);
void mend_vnode(const js::Member& access, Draft& draft, const Context& context);

}  // namespace vtc::audit::members
