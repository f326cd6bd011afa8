#include "migration/audit/library/slot_scope.h"

#include <algorithm>
#include <span>

#include "analysis/project/component.h"
#include "common/js/query.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

using catalogue::Match;

// A template lists its expressions element by element, so those of one element and its content stand together.
std::span<const Expression* const> expressions_in(const Element& element, const Context& context) {
  const List<const Expression*>& all = context.model().expressions;
  const auto first_from = [&](std::uint32_t offset) {
    return std::partition_point(all.begin(), all.end(),
                                [offset](const Expression* each) { return each->span.begin < offset; });
  };
  return {first_from(element.span.begin), first_from(element.span.end)};
}

bool takes_key(const js::Node* pattern, std::string_view key) {
  const js::Nodes items = js::items_of(pattern);
  return std::any_of(items.begin(), items.end(), [key](const js::Node* item) {
    return js::is(item, js::Kind::property) && js::key_of(*js::as<js::Property>(item)) == key;
  });
}

class ScopeTranslator {
 public:
  ScopeTranslator(const Attribute& binder, const catalogue::Change& slot, FixDraft& fix, const Context& context)
      : binder_(binder), slot_(slot), fix_(fix), context_(context), arena_(context.arena()) {}

  ScopeChange translate(const js::Nodes& parameters) {
    if (parameters.empty()) return {};
    uses_ = references_to(binder_, context_);
    if (!slot_.positions.empty()) {
      name_positions(parameters);
    } else if (js::is(parameters.front(), js::Kind::object_pattern)) {
      translate_pattern(js::items_of(parameters.front()));
    } else {
      translate_members();
    }
    return result_;
  }

 private:
  void note(std::string_view name, std::string_view successor, const catalogue::Change& change) {
    const bool is_fixable = !successor.empty();
    if (result_.subject.empty() || (result_.is_fixable && !is_fixable)) {
      result_.subject = name;
      result_.successor = successor;
      result_.advice = change.advice.empty() ? change.check : change.advice;
    }
    result_.is_fixable &= is_fixable;
    result_.is_ambiguous |=
        change.is_ambiguous || !change.check.empty() || successor.starts_with(arena_.concat({name, "."}));
    fix_.assuming(change.assuming);
  }

  // `text, record` becomes `{ text, record }`.
  void name_positions(const js::Nodes& parameters) {
    const std::string_view first = slot_.positions.front();
    const auto is_position = [&](const js::Node* item) {
      const auto* const property = js::as<js::Property>(item);
      return property != nullptr &&
             std::find(slot_.positions.begin(), slot_.positions.end(), js::key_of(*property)) != slot_.positions.end();
    };
    const js::Nodes items = js::items_of(parameters.front());
    if (parameters.size() == 1 && !items.empty() && std::all_of(items.begin(), items.end(), is_position)) return;
    Buffer pattern(arena_);
    for (std::size_t index = 0; index < std::min(parameters.size(), slot_.positions.size()); ++index) {
      const std::string_view written = context_.text(parameters[index]->span);
      pattern << (index == 0 ? "{ " : ", ") << slot_.positions[index];
      if (written != slot_.positions[index]) pattern << ": " << written;
    }
    pattern << " }";
    result_ = {.subject = context_.text(binder_.parameters->span),
               .successor = pattern.view(),
               .is_fixable = parameters.size() <= slot_.positions.size(),
               .is_ambiguous = parameters.size() == 1 && binder_.directive == Directive::slot &&
                               js::name_of(parameters.front()) != first};
    fix_.replace(binder_.parameters->span, pattern.view());
  }

  void translate_pattern(const js::Nodes& items) {
    List<std::size_t> merged;
    std::string_view merged_name;
    List<std::string_view> texts;
    for (std::size_t index = 0; index < items.size(); ++index) {
      texts.push_back(arena_, context_.text(items[index]->span));
      const auto* const property = js::as<js::Property>(items[index]);
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      const Match match = key.empty() ? Match{} : slot_.scope.find(key, arena_);
      if (!match || match->is_silent()) continue;
      const std::size_t dot = match->to.find('.');
      const std::string_view inner = dot != std::string_view::npos ? match->to.substr(dot + 1) : "";
      if (!inner.empty() && takes_key(property->value, inner)) continue;
      note(key, match->merged.empty() ? match->to : match->merged, *match.change);
      if (!match->merged.empty()) {
        merged.push_back(arena_, index);
        merged_name = match->merged;
      } else if (!match->to.empty()) {
        const std::string_view value = context_.text(property->value->span);
        texts.back() = inner.empty() ? context_.format(value == match->to ? "{}" : "{}: {}", {match->to, value})
                                     : arena_.concat({match->to.substr(0, dot), ": { ", inner, ": ", value, " }"});
      }
    }
    if (!merged.empty()) return merge_variables(items, texts, merged, merged_name);
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (texts[index] != context_.text(items[index]->span)) fix_.replace(items[index]->span, texts[index]);
    }
  }

  // `{ on, attrs }` becomes `{ props }`.
  void merge_variables(const js::Nodes& items, const List<std::string_view>& texts, const List<std::size_t>& merged,
                       std::string_view key) {
    NameMap<bool> variables;
    std::string_view variable = is_free(key) ? key : context_.format("slot{}", {capitalize(arena_, key)});
    Buffer pattern(arena_);
    for (const std::size_t index : merged) {
      const auto& property = *js::as<js::Property>(items[index]);
      result_.is_fixable &= js::is(property.value, js::Kind::identifier);
      variables.at(arena_, js::name_of(property.value));
      if (!property.shorthand && index == merged.front()) variable = js::name_of(property.value);
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
      const bool is_merged = std::find(merged.begin(), merged.end(), index) != merged.end();
      if (is_merged && index != merged.front()) continue;
      pattern << (pattern.empty() ? "" : ", ") << (is_merged ? key : texts[index]);
      if (is_merged && variable != key) pattern << ": " << variable;
    }
    fix_.replace({items.front()->span.begin, items.back()->span.end}, pattern.view());
    List<Spread> spreads;
    for (const Reference* use : uses_) {
      if (variables.contains(use->name)) spreads.push_back(arena_, {use, use->node});
    }
    merge_spreads(spreads, variable);
  }

  void translate_members() {
    List<Spread> spreads;
    std::string_view merged;
    for (const Reference* use : uses_) {
      const std::string_view name = js::owner_of(use->parent) == use->node ? js::member_name(use->parent) : "";
      const Match match = name.empty() ? Match{} : slot_.scope.find(name, arena_);
      if (!match || match->is_silent()) continue;
      const std::string_view path = context_.format("{}.{}", {name, js::member_name(use->grandparent)});
      if (match->to == path) continue;
      note(name, match->merged.empty() ? match->to : match->merged, *match.change);
      if (!match->merged.empty()) {
        spreads.push_back(arena_, {use, use->parent});
        merged = context_.format("{}.{}", {use->name, match->merged});
      } else if (!match->to.empty()) {
        fix_.replace({use->span.end, use->parent->span.end}, arena_.concat({".", match->to}));
      }
    }
    merge_spreads(spreads, merged);
  }

  struct Spread {
    const Reference* use;
    const js::Node* node;  // `on`, or `scope.on`.
  };

  // What a `v-on` or `v-bind` spreads besides `own`, as the items of an object. `found` counts those of `own`.
  std::string_view other_items(const Attribute* attribute, std::span<const Spread> own, std::size_t& found) const {
    const auto is_own = [&](const js::Node* node) {
      const bool is_it = std::any_of(own.begin(), own.end(), [node](const Spread& each) { return each.node == node; });
      found += is_it ? 1 : 0;
      return is_it;
    };
    if (attribute == nullptr || is_own(attribute->value_syntax())) return {};
    if (!js::is(attribute->value_syntax(), js::Kind::object))
      return arena_.concat({"...", as_operand(context_, *attribute->expression)});
    Buffer items(arena_);
    for (const js::Node* item : js::items_of(attribute->value_syntax())) {
      if (item->kind == js::Kind::spread && is_own(js::as<js::Wrapper>(item)->argument)) continue;
      items << (items.empty() ? "" : ", ") << context_.text(item->span);
    }
    return items.view();
  }

  // They move from the element's `v-on` and `v-bind` into one `v-bind`. Any other use needs a person.
  void merge_on_element(const Element& element, std::span<const Spread> own, std::string_view merged) {
    const Attribute* const on = element.find_spread(Directive::on);
    const Attribute* const bind = element.find_spread(Directive::bind);
    constexpr std::size_t most_uses = 4;
    if (own.size() > most_uses) own = {};
    std::size_t in_on = 0;
    std::size_t in_bind = 0;
    const std::string_view listeners = other_items(on, own, in_on);
    const std::string_view attributes = other_items(bind, own, in_bind);
    if (own.empty() || in_on + in_bind != own.size()) {
      result_.is_fixable = false;
      return;
    }
    const std::string_view all = attributes.empty() ? merged : arena_.concat({"{ ", attributes, ", ...", merged, " }"});
    const Attribute& place = bind != nullptr ? *bind : *on;
    std::string_view text = attribute_text(context_, "v-bind", all, place.quote);
    if (in_on > 0 && !listeners.empty()) {
      fix_.assuming("no listener in the object is meant to replace one of the slot's");
      const std::string_view rest = attribute_text(context_, "v-on", arena_.concat({"{ ", listeners, " }"}), on->quote);
      if (bind == nullptr) text = arena_.concat({text, space_before(*on, context_), rest});
      if (bind != nullptr) fix_.replace(on->span, rest);
    } else if (in_on > 0 && bind != nullptr) {
      fix_.remove(*on);
    }
    fix_.replace(place.span, text);
  }

  void merge_spreads(const List<Spread>& spreads, std::string_view merged) {
    for (const Spread* first = spreads.begin(); first != spreads.end();) {
      const Element* const element = first->use->expression->element;
      const Spread* const last =
          std::find_if(first, static_cast<const Spread*>(spreads.end()),
                       [element](const Spread& each) { return each.use->expression->element != element; });
      merge_on_element(*element, {first, last}, merged);
      first = last;
    }
  }

  // Whether nothing in the slot's content uses the name already.
  bool is_free(std::string_view name) const {
    for (const Expression* expression : expressions_in(*binder_.element, context_)) {
      for (const Reference& reference : expression->references) {
        if (reference.name == name && reference.owner == nullptr) return false;
      }
    }
    return context_.component().member(name) == nullptr;
  }

  const Attribute& binder_;
  const catalogue::Change& slot_;
  FixDraft& fix_;
  const Context& context_;
  Arena& arena_;
  List<const Reference*> uses_;
  ScopeChange result_;
};

}  // namespace

ScopeChange translate_scope(const Attribute& binder, const catalogue::Change& slot, FixDraft& fix,
                            const Context& context) {
  const auto* const arrow = binder.parameters != nullptr ? js::as<js::Function>(binder.parameters->syntax) : nullptr;
  if (arrow == nullptr || (slot.scope.empty() && slot.positions.empty())) return {};
  return ScopeTranslator(binder, slot, fix, context).translate(arrow->parameters);
}

List<const Reference*> references_to(const Attribute& binder, const Context& context) {
  List<const Reference*> uses;
  for (const Expression* expression : expressions_in(*binder.element, context)) {
    for (const Reference& reference : expression->references) {
      if (reference.binder == &binder) uses.push_back(context.arena(), &reference);
    }
  }
  return uses;
}

}  // namespace vtc::audit
