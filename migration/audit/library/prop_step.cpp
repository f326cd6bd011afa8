#include "migration/audit/library/prop_step.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/wrappers.h"

namespace vtc::audit {
namespace {

using catalogue::Change;
using catalogue::Match;

class PropTranslator {
 public:
  PropTranslator(const Attribute& attribute, const LibraryTag& tag, const Match& match, LiteralFinder& finder,
                 const Context& context)
      : attribute_(attribute),
        tag_(tag),
        match_(match),
        finder_(finder),
        context_(context),
        arena_(context.arena()),
        value_(PropValue::of(attribute, context)),
        old_name_(prop_name(attribute, arena_)),
        new_name_(match->to.empty() ? old_name_ : match.fill(match->to, arena_)),
        shown_(old_name_.empty() ? "v-model" : old_name_),
        step_{.attribute = &attribute, .change = match.change, .assumption = match->assuming} {}

  std::optional<PropStep> translate() {
    if (!apply(*match_.change)) return std::nullopt;
    for (Offer& offer : step_.offers) offer.rank = match_.rank;
    // Other rules take a filter apart first, and nothing but a name can be written to.
    const bool is_opaque = !attribute_.is_static() && (attribute_.value_syntax() == nullptr || writes_back());
    const auto is_verbatim = [](const Offer& offer) { return offer.is_verbatim; };
    if (is_opaque && !std::all_of(step_.offers.begin(), step_.offers.end(), is_verbatim)) step_.is_fixable = false;
    if (!may_fix(tag_.library, *step_.change)) step_.is_fixable = false;

    const std::string_view successor = describe_offers(step_.offers, context_);
    if (!successor.empty() && step_.change->advice.empty() && step_.advice.empty())
      step_.advice = context_.format("Write `{}`.", {successor});
    if (step_.message.empty()) {
      step_.message = change_message(context_, tag_.library, *step_.change, subject(), successor);
    }
    return step_;
  }

 private:
  bool writes_back() const { return attribute_.directive == Directive::model || attribute_.modifier("sync"); }
  std::string_view subject() const { return context_.format("`{}` of <{}>", {shown_, tag_.element->tag}); }

  // Each of these returns whether there is anything to report.
  bool apply(const Change& change) {
    if (!change.values.empty()) return translate_values();
    if (!change.spread.empty()) return spread_object();
    if (!change.code.empty()) return wrap_code(change.code);
    if (!change.set.empty()) return offer_flag(change.set);
    if (!change.inverse.empty()) return offer(change.inverse, negated());
    if (!change.style.empty()) return offer("style", declaration(change.style));
    if (!change.to.empty()) return rename();
    if (change.drops) return step_.is_fixable = true;
    return change.ends_name() || (!change.check.empty() && change.keys.empty() && !change.takes_icon);
  }

  bool offer(std::string_view prop, PropValue value) {
    step_.offers.push_back(arena_, {prop, value});
    return step_.is_fixable = true;
  }

  bool rename() {
    offer(new_name_, value_);
    return step_.offers.back().is_verbatim = true;
  }

  bool offer_flag(const List<catalogue::Markup>& attributes) {
    step_.is_fixable = true;
    if (js::is_boolean(attribute_.value_syntax(), false)) return true;
    offer_markup(step_, attributes, match_, context_);
    if (!value_.is_code() || js::is_boolean(attribute_.value_syntax(), true)) return true;
    for (Offer& offer : step_.offers) offer.condition = value_;
    return true;
  }

  PropValue negated() const {
    if (js::is_boolean(attribute_.value_syntax(), false)) return {};
    if (!value_.is_code() || js::is_boolean(attribute_.value_syntax(), true)) return PropValue::of_code("false", true);
    const bool is_unary = js::is(attribute_.value_syntax(), js::Kind::unary);
    return PropValue::of_code(arena_.concat({"!", is_unary ? value_.text : value_.as_operand(context_)}));
  }

  PropValue declaration(std::string_view property) const {
    if (!value_.is_code()) return PropValue::of_text(context_.format("{}: {}", {property, value_.text}));
    return PropValue::of_code(arena_.concat({"{ '", property, "': ", value_.text, " }"}));
  }

  bool wrap_code(std::string_view pattern) {
    const bool keeps_name = new_name_ == old_name_;
    if (keeps_name && value_.is_code() && is_wrapped(value_.text, pattern)) return false;
    offer(new_name_, PropValue::of_code(fill_code(pattern, value_.as_operand(context_), arena_)));
    step_.is_doubtful = keeps_name && tag_.library.is_switched;
    step_.is_fixable = !step_.is_doubtful;
    return true;
  }

  bool translate_values() {
    if (const std::optional<std::string_view> constant = constant_of(attribute_)) return translate_constant(*constant);
    const js::Node* const syntax = attribute_.value_syntax();
    if (syntax == nullptr || !translate_branches(*syntax)) return translate_unknown_value();
    return true;
  }

  bool translate_constant(std::string_view constant) {
    const Match found = match_->values.find(constant, arena_);
    if (!found || found->is_silent()) return new_name_ != old_name_ && rename();
    step_.change = found.change;
    shown_ = value_.as_attribute(old_name_, context_);
    if (!found->assuming.empty()) step_.assumption = found->assuming;
    if (!found->to.empty()) offer(new_name_, PropValue::of_text(found.fill(found->to, arena_)));
    offer_markup(step_, found->set, found, context_);
    step_.is_fixable = !step_.offers.empty() || found->drops;
    return true;
  }

  // Returns false unless a branch is an old value, or all of them are constants.
  bool translate_branches(const js::Node& syntax) {
    const Span whole = attribute_.expression->span;
    Buffer code(arena_);
    std::uint32_t copied = whole.begin;
    for (const js::Node* branch : branches_of(&syntax, arena_)) {
      const std::optional<std::string_view> constant = constant_of(branch);
      has_unknown_branch_ |= !constant && !js::is(branch, js::Kind::null) && js::name_of(branch) != "undefined";
      const Match found = constant ? match_->values.find(*constant, arena_) : Match{};
      if (!found || found->is_silent()) continue;
      step_.change = found.change;
      shown_ = PropValue::of_text(*constant).as_attribute(old_name_, context_);
      if (!found->assuming.empty()) step_.assumption = found->assuming;
      if (!found->set.empty() || (found->to.empty() && !found->drops)) {
        offer_markup(step_, found->set, found, context_);
        return true;
      }
      code << context_.text({copied, branch->span.begin})
           << (found->drops ? "undefined" : PropValue::of_text(found.fill(found->to, arena_)).as_code(context_));
      copied = branch->span.end;
    }
    if (copied == whole.begin) return false;
    step_.message = context_.format("{} is no value of {}", {subject(), tag_.library.successor()});
    return offer(new_name_, PropValue::of_code((code << context_.text({copied, whole.end})).view()));
  }

  bool translate_unknown_value() {
    const bool is_unknown = has_unknown_branch_ || attribute_.value_syntax() == nullptr;
    if (new_name_ != old_name_) {
      if (is_unknown) step_.assumption = context_.format("the value is none of {}", {old_values()});
      return rename();
    }
    if (!is_unknown || match_->check.empty()) return false;
    // library-shape reports the values that it can follow.
    const Literals literals = finder_.find(attribute_);
    if (literals.is_complete && !literals.values.empty())
      step_.change = arena_.make<Change>(Change{.check = match_->check, .severity = "info"});
    step_.message = context_.format("check that {} is none of {}", {subject(), old_values()});
    return step_.is_doubtful = true;
  }

  std::string_view old_values() const {
    Buffer out(arena_);
    for (const auto& [name, change] : match_->values) {
      if (!change->is_silent()) out << (out.empty() ? "`" : ", `") << name << '`';
    }
    return out.view();
  }

  // Where the keys are the names of the new props, an object that is out of sight can be bound as it is.
  bool bind_object() {
    Buffer keys(arena_);
    for (const auto& [key, change] : match_->spread) {
      if (!change->to.empty() && change->to != hyphenate(arena_, key)) return true;
      if (!change->to.empty()) keys << (keys.empty() ? "`" : ", `") << key << '`';
    }
    if (!value_.is_code() || !contains(keys.view(), ',') || attribute_.element->find_spread(Directive::bind))
      return true;
    step_.assumption = context_.format("the object has no other keys than {}", {keys.view()});
    return offer("v-bind", PropValue::of_text(value_.text));
  }

  // An object in the template is taken apart; one in the script stays, and the tag reads its keys.
  bool spread_object() {
    const js::Node* const syntax = attribute_.value_syntax();
    const List<project::Value> literals = finder_.find(attribute_).values;
    const bool is_inline = js::is(js::without_casts(syntax), js::Kind::object);
    const bool is_one_object = literals.size() == 1 && !js::items_of(literals.front().node).empty();
    if (!is_one_object || !(is_inline || js::is_path(syntax))) return bind_object();
    if (!is_inline) step_.assumption = "the object gets no other keys than those that it starts with";
    for (const js::Node* item : js::items_of(literals.front().node)) {
      const auto* const property = js::as<js::Property>(item);
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      const Match found = match_->spread.find(key, arena_);
      if (found && found->drops) continue;
      if (!found || found->to.empty() || (is_inline && property->role != js::PropertyRole::value)) {
        if (found) step_.advice = found->advice;
        step_.offers.clear();
        step_.is_fixable = false;
        return true;
      }
      if (!found->assuming.empty()) step_.assumption = found->assuming;
      const std::optional<std::string_view> text = is_inline ? js::string_of(property->value) : std::nullopt;
      const std::string_view code =
          is_inline ? context_.text(property->value->span) : context_.format("{}.{}", {value_.text, key});
      offer(found.fill(found->to, arena_), text ? PropValue::of_text(*text) : PropValue::of_code(code));
    }
    return step_.is_fixable = true;
  }

  const Attribute& attribute_;
  const LibraryTag& tag_;
  const Match& match_;
  LiteralFinder& finder_;
  const Context& context_;
  Arena& arena_;
  PropValue value_;
  std::string_view old_name_;  // Empty for `v-model`.
  std::string_view new_name_;
  std::string_view shown_;
  PropStep step_;
  bool has_unknown_branch_ = false;
};

}  // namespace

std::optional<PropStep> step_for(const Attribute& attribute, const LibraryTag& tag, LiteralFinder& finder,
                                 const Context& context) {
  const bool is_model = attribute.directive == Directive::model && attribute.argument.empty();
  const Match match = is_model ? Match{tag.choose(tag.entry->model, context)}
                               : tag.find(tag.entry->props, prop_name(attribute, context.arena()), context);
  if (!match || match->is_silent() ||
      tag.wrapper_takes(is_model ? "value" : prop_name(attribute, context.arena()), context.arena()))
    return std::nullopt;
  std::optional<PropStep> step = PropTranslator(attribute, tag, match, finder, context).translate();
  if (!step || tag.inner == nullptr) return step;
  if (step->assumption.empty()) step->assumption = wrapper_assumption;
  for (const Offer& offer : step->offers) step->is_fixable &= !tag.wrapper_takes(offer.prop, context.arena());
  return step;
}

void offer_markup(PropStep& step, const List<catalogue::Markup>& attributes, const Match& match,
                  const Context& context) {
  for (const catalogue::Markup& attribute : attributes) {
    const std::string_view text = match.fill(attribute.value, context.arena());
    PropValue value;
    if (attribute.has_value) value = attribute.is_bound ? PropValue::of_code(text) : PropValue::of_text(text);
    step.offers.push_back(context.arena(), {.prop = match.fill(attribute.name, context.arena()), .value = value});
  }
}

std::string_view describe_offers(const List<Offer>& offers, const Context& context) {
  constexpr std::size_t longest_value = 40;
  Buffer out(context.arena());
  for (const Offer& offer : offers) {
    const bool is_brief = offer.value.text.size() <= longest_value && !contains(offer.value.text, '\n');
    out << (out.empty() ? "" : " ")
        << (offer.is_verbatim || !is_brief ? offer.prop : offer.value.as_attribute(offer.prop, context));
  }
  return out.view();
}

}  // namespace vtc::audit
