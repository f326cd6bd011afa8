#pragma once

#include "migration/audit/facts/libraries.h"

namespace vtc::audit {

// Reports the keys of a literal that `shape.keys` names: those of an object, or of each object in an array.
// `owner` says what the objects are, such as "`headers` of <v-data-table>". `assumption` makes each fix unsafe.
void check_shape(const js::Node* literal, const catalogue::Change& shape, const UsedLibrary& library,
                 std::string_view owner, std::string_view assumption, Context& context);

// Gives the property another key, and keeps its value.
FixDraft& rename_key(FixDraft& fix, const js::Property& property, std::string_view key, const Context& context);
// With the comma and the space that set it apart from the other items.
FixDraft& remove_item(FixDraft& fix, const js::Nodes& items, std::size_t index, const Context& context);
// Changes the content of a string literal, and keeps its quotes.
FixDraft& replace_string(FixDraft& fix, const js::Node& literal, std::string_view content);

}  // namespace vtc::audit
