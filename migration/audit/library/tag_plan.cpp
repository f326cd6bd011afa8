#include "migration/audit/library/tag_plan.h"

#include <algorithm>
#include <limits>

#include "migration/audit/library/report.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/wrappers.h"

namespace vtc::audit {
namespace {

class TagPlanner {
 public:
  TagPlanner(const LibraryTag& tag, const Context& context)
      : tag_(tag), element_(*tag.element), context_(context), arena_(context.arena()) {}

  List<PropStep> plan(LiteralFinder& finder) {
    add_tag_step();
    for (const Attribute& attribute : element_.attributes) {
      if (const std::optional<PropStep> step = step_for(attribute, tag_, finder, context_))
        steps_.push_back(arena_, *step);
    }
    add_default_steps();
    if (steps_.empty()) return steps_;
    join_steps();
    write_fixes();
    return steps_;
  }

 private:
  void add_tag_step() {
    const catalogue::Change* const change = tag_.choose(tag_.entry->change, context_);
    if (change == nullptr || change->is_silent()) return;
    PropStep step{.kind = PropStep::Kind::tag, .change = change, .assumption = change->assuming};
    const std::string_view successor = change->to.empty() ? "" : context_.format("<{}>", {change->to});
    step.message =
        change_message(context_, tag_.library, *change, context_.format("<{}>", {element_.rendered_tag()}), successor);
    step.is_fixable = (!change->to.empty() || change->unwraps) && may_fix(tag_.library, *change);
    offer_markup(step, change->set, {}, context_);
    for (Offer& offer : step.offers) offer.rank = last_rank;
    steps_.push_back(arena_, step);
  }

  // After the switch, a prop that is left out is meant to have its new default.
  void add_default_steps() {
    NameMap<bool> offered;  // Whether an offer for the prop always holds.
    for (const PropStep& step : steps_) {
      for (const Offer& offer : step.offers) offered.at(arena_, offer.prop) |= !offer.condition;
    }
    for (const auto& [name, alternatives] : tag_.entry->props) {
      const catalogue::Change* const change = tag_.choose(alternatives, context_);
      if (change == nullptr || change->old_default.empty()) continue;
      const std::string_view target = change->old_default.front().name;
      const bool* const is_settled = offered.find(target);
      if (is_settled != nullptr ? *is_settled : tag_.library.is_switched) continue;
      if (find_prop(element_, name, arena_) != nullptr || find_prop(element_, target, arena_) != nullptr) continue;
      if (tag_.inner != nullptr && !is_for_caller(*change, alternatives, target)) continue;

      PropStep step{.kind = PropStep::Kind::old_default, .change = change, .assumption = change->assuming};
      offer_markup(step, change->old_default, {}, context_);
      for (Offer& offer : step.offers) offer.rank = last_rank;
      step.is_fixable = true;
      if (tag_.inner != nullptr) step.assumption = wrapper_assumption;
      const Attribute* const spread = element_.find_spread(Directive::bind);
      if (spread != nullptr) step.assumption = context_.format("the object of `v-bind` does not set `{}`", {target});
      step.message = context_.format("<{}> no longer has `{}` by default in {}",
                                     {element_.tag, describe_offers(step.offers, context_), tag_.library.successor()});
      if (spread != nullptr && spread->spreads_instance_member("$attrs")) yield_to_callers(step.offers.front());
      steps_.push_back(arena_, step);
    }
  }

  // A default is written in the wrapper, unless the caller's attributes are what asks for it.
  bool is_for_caller(const catalogue::Change& change, const catalogue::Change* alternatives,
                     std::string_view prop) const {
    const LibraryTag alone{tag_.inner, tag_.library, tag_.name, tag_.entry};
    return change.inside.empty() && alone.choose(alternatives, context_) != &change &&
           find_prop(*tag_.inner, prop, arena_) == nullptr && !tag_.wrapper_takes(prop, arena_);
  }

  void yield_to_callers(Offer& offer) const {
    if (offer.value.kind == PropValue::Kind::flag) return;
    offer.value = PropValue::of_code(
        context_.format("{} ?? {}", {read_from_attrs("$attrs", offer.prop, context_), offer.value.as_code(context_)}));
  }

  std::size_t leader_of(std::size_t index) {
    while (leaders_[index] != index) index = leaders_[index] = leaders_[leaders_[index]];
    return index;
  }

  void join_steps() {
    const bool renames_tag = steps_.front().kind == PropStep::Kind::tag && steps_.front().is_fixable;
    NameMap<std::size_t> first_users;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      leaders_.push_back(arena_, renames_tag ? 0 : index);
      if (!steps_[index].is_fixable) continue;
      const auto use = [&](std::string_view prop) {
        if (!first_users.contains(prop)) first_users.add(arena_, prop) = index;
        leaders_[leader_of(index)] = leader_of(*first_users.find(prop));
      };
      if (steps_[index].attribute != nullptr) use(prop_name(*steps_[index].attribute, arena_));
      for (const Offer& offer : steps_[index].offers) use(offer.prop);
    }
  }

  void write_fixes() {
    List<List<PropStep*>> teams;
    for (std::size_t index = 0; index < steps_.size(); ++index) teams.push_back(arena_, {});
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      if (steps_[index].is_fixable) teams[leader_of(index)].push_back(arena_, &steps_[index]);
    }
    for (const List<PropStep*>& team : teams) {
      if (team.empty()) continue;
      FixDraft& fix = library_fix(context_, tag_);
      if (team.size() > 1 && fix.fix().group.empty()) {
        fix.together_at(team.front()->attribute != nullptr ? team.front()->attribute->span.begin
                                                           : element_.start_tag.end - 1);
      }
      write_steps(team, tag_, fix, context_);
      for (PropStep* step : team) step->fix = &fix.assuming(step->assumption);
    }
  }

  static constexpr std::size_t last_rank = std::numeric_limits<std::size_t>::max();

  const LibraryTag& tag_;
  const Element& element_;
  const Context& context_;
  Arena& arena_;
  List<PropStep> steps_;
  List<std::size_t> leaders_;  // Beside `steps_`. Steps with one leader share a fix.
};

}  // namespace

List<PropStep> plan_tag(const LibraryTag& tag, LiteralFinder& finder, const Context& context) {
  return TagPlanner(tag, context).plan(finder);
}

Draft& report_step(const PropStep& step, const LibraryTag& tag, Context& context) {
  const Span place = step.attribute != nullptr ? step.attribute->span : tag.element->tag_span();
  const bool is_default = step.kind == PropStep::Kind::old_default;
  const catalogue::Change only_default{.severity = step.change->severity.empty() ? "warning" : step.change->severity};
  Draft& draft = report_change(context, tag.library, is_default ? only_default : *step.change, place, step.message);
  if (step.attribute != nullptr && step.attribute->modifier("sync"))
    draft.explains_errors_in(step.attribute->name_span);
  if (!step.advice.empty()) draft.advice(step.advice);
  if (step.is_doubtful) doubt(draft, tag.library);
  if (step.fix != nullptr) draft.fix(*step.fix);
  return draft;
}

}  // namespace vtc::audit
