#include "migration/audit/library/slot_scope.h"

#include <algorithm>
#include <span>

#include "analysis/project/component.h"
#include "common/js/query.h"
#include "migration/audit/library/shapes.h"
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
    for (std::size_t index = 0; index < items.size(); ++index) {
      const auto* const property = js::as<js::Property>(items[index]);
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      const Match match = key.empty() ? Match{} : slot_.scope.find(key, arena_);
      if (!match || match->is_silent()) continue;
      const std::size_t dot = match->to.find('.');
      const std::string_view inner = dot != std::string_view::npos ? match->to.substr(dot + 1) : "";
      if (!inner.empty() && takes_key(property->value, inner)) continue;
      note(key, match->merged.empty() ? match->to : match->merged, *match.change);
      renames_keys_ |= !match->to.empty();
      if (!match->merged.empty()) {
        merged.push_back(arena_, index);
        merged_name = match->merged;
      } else if (!inner.empty()) {
        const std::string_view value = context_.text(property->value->span);
        fix_.replace(property->span, arena_.concat({match->to.substr(0, dot), ": { ", inner, ": ", value, " }"}));
      } else if (!match->to.empty()) {
        rename_key(fix_, context_.file(), *property, match->to, context_);
      }
    }
    if (!merged.empty()) merge_variables(items, merged, merged_name);
  }

  // `{ on, attrs }` becomes `{ props }`.
  void merge_variables(const js::Nodes& items, const List<std::size_t>& merged, std::string_view key) {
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
      pattern << (pattern.empty() ? "" : ", ") << (is_merged ? key : context_.text(items[index]->span));
      if (is_merged && variable != key) pattern << ": " << variable;
    }
    if (renames_keys_) return;  // Those go first, and these on the next pass.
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

  // The `v-on` and `v-bind` of one element become one `v-bind`. Any other use needs a person.
  void merge_spreads(const List<Spread>& spreads, std::string_view merged) {
    const Element* done = nullptr;
    for (const Spread& spread : spreads) {
      const Attribute* const attribute = spread.use->expression->attribute;
      const bool is_spread =
          attribute != nullptr && (attribute->spreads(Directive::on) || attribute->spreads(Directive::bind));
      if (!is_spread || attribute->value_syntax() != spread.node) {
        result_.is_fixable = false;
        continue;
      }
      if (attribute->element == done) {
        fix_.remove(*attribute);
        continue;
      }
      done = attribute->element;
      const Attribute* const other = done->find_spread(Directive::bind);
      const bool is_taken =
          other != nullptr && std::none_of(&spread, static_cast<const Spread*>(spreads.end()),
                                           [&](const Spread& each) { return each.node == other->value_syntax(); });
      if (!is_taken) {
        fix_.replace(attribute->span, attribute_text(context_, "v-bind", merged, attribute->quote));
        continue;
      }
      const std::string_view both =
          arena_.concat({"{ ...", as_operand(context_, *other->expression), ", ...", merged, " }"});
      fix_.remove(*attribute).replace(other->span, attribute_text(context_, "v-bind", both, other->quote));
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
  bool renames_keys_ = false;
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
