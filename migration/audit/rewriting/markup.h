#pragma once

#include <string_view>

#include "migration/audit/context.h"
#include "migration/audit/rewriting/lines.h"

// Edits to tags and attributes that leave the layout around them as it is.
namespace vtc::audit {

// Wraps the elements from `first` to `last`, on lines of their own and indented if the elements have theirs. Like the
// next two, it comes after the fix's other edits. The edits take in the outer brackets, so that two fixes that wrap at
// one place overlap and are applied one after the other.
FixDraft& wrap(const Context& context, FixDraft& fix, const Element& first, const Element& last,
               std::string_view opening, std::string_view closing);
// The same for all that is inside the element.
FixDraft& wrap_content(const Context& context, FixDraft& fix, const Element& element, std::string_view opening,
                       std::string_view closing);
// Removes the tags and keeps the content.
FixDraft& unwrap(const Context& context, FixDraft& fix, const Element& element);
FixDraft& rename(const Context& context, FixDraft& fix, const Element& element, std::string_view tag);
// Puts the comments among the element's children in front of it.
FixDraft& move_comments_out(const Context& context, FixDraft& fix, const Element& element);

// As the last of its group, in the order of Vue's style guide.
FixDraft& add_attribute(const Context& context, FixDraft& fix, const Element& element, std::string_view text);
// In a template that keeps that order, the attribute moves up to its new group.
FixDraft& rename_attribute(const Context& context, FixDraft& fix, const Attribute& attribute, std::string_view name,
                           std::string_view new_code = {});
FixDraft& move_before(const Context& context, FixDraft& fix, const Attribute& moved, const Attribute& anchor);
FixDraft& move_after(const Context& context, FixDraft& fix, const Attribute& moved, const Attribute& anchor);
// Moves the key of an element to the <template v-for> around it.
FixDraft& move_key_to_row(const Context& context, FixDraft& fix, const Attribute& key);
// Removes the attribute, and returns its text after a space. Nothing happens for null.
std::string_view take_attribute(const Context& context, FixDraft& fix, const Attribute* attribute);

}  // namespace vtc::audit
