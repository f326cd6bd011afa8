#include "migration/audit/library/tag_edits.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/model_target.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::audit {
namespace {

class StepWriter {
 public:
  StepWriter(const List<PropStep*>& steps, const Element& element, FixDraft& fix, const Context& context)
      : steps_(steps), element_(element), fix_(fix), context_(context), arena_(context.arena()) {
    for (std::size_t index = 0; index < element_.attributes.size(); ++index) places_.push_back(arena_, {});
  }

  void write() {
    NameMap<List<Bid>> by_prop;
    for (const PropStep* step : steps_) {
      if (step->attribute != nullptr) place_of(*step->attribute).is_freed = true;
      for (const Offer& offer : step->offers) by_prop.at(arena_, offer.prop).push_back(arena_, {&offer, step});
    }
    for (auto& [prop, bids] : by_prop) {
      if (prop == "class" || prop == "style") {
        add_to_list(prop, bids);
      } else {
        set_prop(prop, bids);
      }
    }
    for (const Attribute& attribute : element_.attributes) write_place(attribute);
    if (steps_.front()->kind == PropStep::Kind::tag) write_tag(*steps_.front()->change);
  }

 private:
  struct Bid {
    const Offer* offer;
    const PropStep* step;
  };
  // What happens where an attribute stands.
  struct Place {
    bool is_freed = false;
    std::string_view new_name;  // The attribute stays under this name.
    List<std::string_view> texts;
  };

  Place& place_of(const Attribute& attribute) const {
    return places_[std::size_t(&attribute - element_.attributes.begin())];
  }

  void put(const Bid& bid, std::string_view text) {
    if (bid.step->attribute != nullptr) {
      place_of(*bid.step->attribute).texts.push_back(arena_, text);
    } else {
      add_attribute(context_, fix_, element_, text);
    }
  }

  const Attribute* staying_attribute(std::string_view prop) const {
    for (const Attribute& attribute : element_.attributes) {
      const bool is_model = attribute.directive == Directive::model && attribute.argument.empty();
      const std::string_view name = is_model ? "model-value" : prop_name(attribute, arena_);
      if (name == prop && !place_of(attribute).is_freed) return &attribute;
    }
    return nullptr;
  }

  void set_prop(std::string_view prop, List<Bid>& bids) {
    if (const Attribute* const rival = staying_attribute(prop)) {
      // On Vue 2 as well, `v-model` wins over a binding of its prop.
      if (rival->directive != Directive::model && bids.front().step->attribute != nullptr) {
        fix_.assuming(context_.format("the `{}` that the tag has already is the one that is meant", {prop}));
      }
      return;
    }
    const Bid first = bids.front();
    std::stable_sort(bids.begin(), bids.end(),
                     [](const Bid& left, const Bid& right) { return left.offer->rank < right.offer->rank; });
    const Offer& best = *bids.front().offer;
    if (!best.condition && best.is_verbatim) {
      place_of(*bids.front().step->attribute).new_name = renamed(*bids.front().step->attribute, prop);
    } else {
      put(first, (best.condition ? choice_among(bids) : best.value).as_attribute(prop, context_));
    }
  }

  std::string_view renamed(const Attribute& attribute, std::string_view prop) const {
    const std::string_view old = attribute.is_static() ? attribute.name : attribute.argument;
    if (std::any_of(old.begin(), old.end(), is_upper)) prop = camelize(arena_, prop);
    if (attribute.is_static() || prop.starts_with(':')) return prop;
    const bool is_synced = attribute.modifier("sync") != nullptr && attribute.modifiers.size() == 1 &&
                           js::is_path(attribute.value_syntax()) && !assigns_unwritable_name(attribute, context_);
    const std::string_view model = prop == "model-value" ? "v-model" : arena_.concat({"v-model:", prop});
    if (is_synced) return model;
    const std::uint32_t end =
        attribute.modifiers.empty() ? attribute.name_span.end : attribute.modifiers.front().span.begin;
    const std::string_view modifiers = context_.text({end, attribute.name_span.end});
    if (attribute.directive == Directive::model) return arena_.concat({model, modifiers});
    return arena_.concat({context_.text({attribute.name_span.begin, attribute.argument_span.begin}), prop, modifiers});
  }

  PropValue choice_among(const List<Bid>& bids) const {
    if (bids.size() == 1 && bids.front().offer->value.kind == PropValue::Kind::flag)
      return *bids.front().offer->condition;
    Buffer code(arena_);
    for (const Bid& bid : bids) {
      const Offer& offer = *bid.offer;
      if (!offer.condition) return PropValue::of_code((code << offer.value.as_code(context_)).view());
      code << offer.condition->as_operand(context_) << " ? " << offer.value.as_code(context_) << " : ";
    }
    return PropValue::of_code((code << "undefined").view());
  }

  // Classes and styles add up.
  void add_to_list(std::string_view prop, const List<Bid>& bids) {
    Buffer text(arena_);
    List<std::string_view> codes;
    const std::string_view separator = prop == "class" ? " " : "; ";
    for (const Bid& bid : bids) {
      const Offer& offer = *bid.offer;
      const std::string_view code = offer.value.as_code(context_);
      if (offer.condition && prop == "class") {
        codes.push_back(arena_, arena_.concat({"{ ", code, ": ", offer.condition->text, " }"}));
      } else if (offer.condition) {
        codes.push_back(arena_, context_.format("{} ? {} : undefined", {offer.condition->as_operand(context_), code}));
      } else if (offer.value.is_code()) {
        codes.push_back(arena_, code);
      } else if (!offer.value.text.empty()) {
        text << (text.empty() ? "" : separator) << offer.value.text;
      }
    }
    if (!text.empty()) add_text(prop, text.view(), separator, bids.front());
    if (!codes.empty()) add_codes(prop, codes, bids.front());
  }

  Place* take_over(std::string_view prop, bool is_static, const Attribute*& taken) const {
    for (const Attribute& attribute : element_.attributes) {
      if (!attribute.sets(prop) || attribute.is_static() != is_static) continue;
      taken = &attribute;
      place_of(attribute).is_freed = true;
      return &place_of(attribute);
    }
    return nullptr;
  }

  void add_text(std::string_view prop, std::string_view text, std::string_view separator, const Bid& bid) {
    const Attribute* old = nullptr;
    Place* const place = take_over(prop, true, old);
    if (place == nullptr) return put(bid, attribute_text(context_, prop, text));
    const std::string_view kept = trim_end(old->value);
    if (kept.empty() || kept.ends_with(';')) separator = kept.empty() ? "" : " ";
    place->texts.push_back(arena_, attribute_text(context_, prop, arena_.concat({kept, separator, text}), old->quote));
  }

  void add_codes(std::string_view prop, List<std::string_view> codes, const Bid& bid) {
    const Attribute* old = nullptr;
    Place* const place = take_over(prop, false, old);
    if (place != nullptr && old->expression != nullptr) codes.insert(arena_, 0, context_.text(old->expression->span));
    Buffer list(arena_);
    for (const std::string_view code : codes) list << (list.empty() ? "" : ", ") << code;
    const std::string_view code = codes.size() == 1 ? list.view() : context_.format("[{}]", {list.view()});
    const std::string_view text = PropValue::of_code(code).as_attribute(prop, context_);
    if (place == nullptr) return put(bid, text);
    place->texts.push_back(arena_, text);
  }

  void write_place(const Attribute& attribute) {
    const Place& place = place_of(attribute);
    if (!place.is_freed) return;
    Buffer texts(arena_);
    for (const std::string_view text : place.texts) {
      texts << (texts.empty() && place.new_name.empty() ? "" : space_before(attribute, context_)) << text;
    }
    if (!place.new_name.empty()) {
      fix_.replace(attribute.name_span, place.new_name);
      if (!texts.empty()) fix_.insert(attribute.span.end, texts.view());
    } else if (texts.empty()) {
      fix_.remove(attribute);
    } else {
      fix_.replace(attribute.span, texts.view());
    }
  }

  void write_tag(const catalogue::Change& change) {
    if (change.unwraps) return unwrap_tag();
    const std::string_view name = spelled_like(element_, change.to, arena_);
    if (element_.is != nullptr) {
      fix_.replace(element_.is->value_span, name);
    } else {
      rename(context_, fix_, element_, name);
    }
  }

  // What a tag carries needs something to stand on.
  void unwrap_tag() {
    const auto only_directs = [&](const Attribute& attribute) {
      return &attribute == element_.branch || &attribute == element_.loop || &attribute == element_.slot ||
             (&attribute == element_.key && element_.loop != nullptr);
    };
    if (element_.attributes.empty() && element_.parent != nullptr) {
      unwrap(context_, fix_, element_);
    } else {
      const bool is_group = std::all_of(element_.attributes.begin(), element_.attributes.end(), only_directs);
      rename(context_, fix_, element_, is_group && element_.parent != nullptr ? "template" : "div");
    }
  }

  const List<PropStep*>& steps_;
  const Element& element_;
  FixDraft& fix_;
  const Context& context_;
  Arena& arena_;
  List<Place> places_;  // Beside the element's attributes.
};

}  // namespace

void write_steps(const List<PropStep*>& steps, const LibraryTag& tag, FixDraft& fix, const Context& context) {
  StepWriter(steps, *tag.element, fix, context).write();
}

std::string_view spelled_like(const Element& element, std::string_view name, Arena& arena) {
  const bool is_pascal = !element.rendered_tag().empty() && is_upper(element.rendered_tag().front());
  return is_pascal && contains(name, '-') ? capitalize(arena, camelize(arena, name)) : name;
}

std::string_view space_before(const Attribute& attribute, const Context& context) {
  const std::string_view space = context.text({attribute.space_begin, attribute.span.begin});
  return space.empty() || !trim(space).empty() ? " " : space;
}

}  // namespace vtc::audit
