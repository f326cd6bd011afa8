#pragma once

#include <optional>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/literals.h"
#include "migration/audit/library/prop_value.h"

namespace vtc::audit {

// A value that a change gives to one of the successor's props. Several may compete for a prop.
struct Offer {
  std::string_view prop;
  PropValue value;
  std::optional<PropValue> condition;  // Code; none if the offer always holds.
  bool is_verbatim = false;            // Only the attribute's name changes.
  std::size_t rank = 0;                // Of the offers that hold, the lowest rank wins.
};

// What must happen to one attribute of a library's tag, to a prop that it leaves at its default, or to the tag itself.
struct PropStep {
  enum class Kind : std::uint8_t { attribute, old_default, tag };

  Kind kind = Kind::attribute;
  const Attribute* attribute = nullptr;
  const catalogue::Change* change = nullptr;
  std::string_view message;
  std::string_view advice;  // Where the change's own does not say it.
  std::string_view assumption;
  bool is_doubtful = false;
  bool is_fixable = false;  // The attribute gives way to `offers`.
  List<Offer> offers;
  FixDraft* fix = nullptr;
};

// None if the attribute goes on working.
std::optional<PropStep> step_for(const Attribute& attribute, const LibraryTag& tag, LiteralFinder& finder,
                                 const Context& context);

// Adds an offer for each of the attributes, with the placeholders of `match` filled in.
void offer_markup(PropStep& step, const List<catalogue::Markup>& attributes, const catalogue::Match& match,
                  const Context& context);
// The offers as attributes, for a message.
std::string_view describe_offers(const List<Offer>& offers, const Context& context);

}  // namespace vtc::audit
