// Vue 3 leaves a declared event's listeners out of `$attrs`. So an event that the component also emits is relayed from
// the element, and so is one that a caller listens to, which would otherwise look as if it had never run.
#include "migration/audit/rewriting/listener_spreads.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/html/events.h"
#include "common/js/query.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/relays.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::audit {
namespace {

bool binds_attrs(const Element& element) {
  const Attribute* const bound = element.find_spread(Directive::bind);
  return bound != nullptr && bound->spreads_instance_member("$attrs");
}

bool listens_to(const Element& element, std::string_view event) {
  return std::any_of(element.attributes.begin(), element.attributes.end(),
                     [=](const Attribute& each) { return each.event() == event; });
}

std::size_t count_mentions(std::string_view source, std::string_view word) {
  std::size_t count = 0;
  for (std::size_t at = source.find(word); at != std::string_view::npos; at = source.find(word, at + 1)) ++count;
  return count;
}

class SpreadReplacer {
 public:
  SpreadReplacer(const List<const Attribute*>& spreads, const Context& context)
      : spreads_(spreads),
        context_(context),
        own_(context.component()),
        callers_(context.callers(own_)),
        fix_(&context.arena(), context.file(), "Let `$attrs` carry the listeners") {}

  std::optional<FixDraft> replace() {
    fix_.vue3_only().in_group("listeners", context_.file());
    for (const Attribute* spread : spreads_) {
      if (!replace_spread(*spread)) return std::nullopt;
    }
    if (has_other_taker_of_attrs()) fix_.assuming("each element that gets `$attrs` may get the listeners too");
    const bool is_below_root = std::any_of(spreads_.begin(), spreads_.end(),
                                           [](const Attribute* each) { return !each->element->is_rendered_root(); });
    if (is_below_root && !own_.keeps_attrs.exists()) {
      if (!ScriptEditor(context_, fix_).add_option("inheritAttrs", "inheritAttrs: false")) return std::nullopt;
      fix_.assuming("the component's attributes may go to this element in place of the root");
      // A file without a script can be given only one option at a time.
      if (context_.document().scripts().main() == nullptr) return fix_;
    }
    relay_events();
    return fix_;
  }

 private:
  bool replace_spread(const Attribute& spread) {
    if (listeners_still_arrive(spread, context_)) {
      fix_.remove(spread);
      return true;
    }
    rename_attribute(context_, fix_, spread, "v-bind", "$attrs")
        .assuming("the element may get the component's other attributes too");
    return spread.element->find_spread(Directive::bind) == nullptr;
  }

  bool has_other_taker_of_attrs() const {
    const List<const Element*>& all = context_.model().elements;
    return std::any_of(all.begin(), all.end(), [](const Element* element) {
      const Attribute* const listeners = element->find_spread(Directive::on);
      return binds_attrs(*element) && (listeners == nullptr || !contains(listeners->value, "$listeners"));
    });
  }

  // Whether `emits` is there, or another fix is going to add it.
  bool will_declare(const NameMap<project::Event>& events) const {
    const Child self{.component = &own_};
    return callers_.use_model || std::any_of(events.begin(), events.end(), [&](const auto& entry) {
             const bool is_heard = entry.value.emitted.exists() && callers_.events.contains(entry.name);
             return entry.value.is_declared ||
                    (is_heard &&
                     (html::is_dom_event(entry.name) || follow_listener(self, entry.name, context_).inner_root_emits));
           });
  }

  static bool is_open(const Child& child) {
    const project::Component* const inner = child.component;
    return inner == nullptr || !inner->is_fully_known || inner->emits_unknown_events || inner->reads_listeners ||
           inner->reads_attrs;
  }

  // False also where the element is a component that may tell whether it has a listener.
  bool surely_sends(const Element& target, std::string_view event) const {
    if (target.is_native()) return html::is_dom_event(event);
    const std::optional<Child> child = child_of(target, context_);
    return child && child->component != nullptr && emitted_event(*child->component, event) &&
           !child->component->reads_listeners && !child->component->may_read_listeners_in_attrs;
  }

  bool may_send(const Element& target, std::string_view event) const {
    const std::optional<Child> child = child_of(target, context_);
    return surely_sends(target, event) || (child && is_open(*child));
  }

  // Of the events that callers listen to, those that the component does not emit yet.
  List<std::string_view> passed_through() const {
    List<std::string_view> names;
    const bool is_read_elsewhere = count_mentions(context_.source(), "$listeners") > spreads_.size() ||
                                   std::any_of(own_.bases.begin(), own_.bases.end(),
                                               [](const project::Base& base) { return base.summary->reads_listeners; });
    if (is_read_elsewhere || callers_.use_listener_option || !own_.is_fully_known ||
        !risk_of_declaring(own_, context_).empty())
      return names;
    for (const auto& heard : callers_.events) {
      const auto is_sure = [&](const Attribute* spread) { return surely_sends(*spread->element, heard.name); };
      if (!emitted_event(own_, heard.name) && !declares_event(own_, heard.name, context_.arena()) &&
          !callers_.native_events.contains(heard.name) && std::all_of(spreads_.begin(), spreads_.end(), is_sure)) {
        names.push_back(context_.arena(), heard.name);
      }
    }
    return names;
  }

  bool relay(std::string_view event, FixDraft& fix) const {
    bool is_relayed = false;
    for (const Attribute* spread : spreads_) {
      const Element& target = *spread->element;
      if (!may_send(target, event)) continue;
      add_relay(context_, fix, context_.module(), target, event);
      if (!surely_sends(target, event) && !listens_to(target, event))
        fix.assuming(context_.format("<{}> does not test whether it has a listener for `{}`", {target.tag, event}));
      is_relayed = true;
    }
    return is_relayed;
  }

  void relay_events() {
    constexpr std::size_t most_relays = 1024;
    const NameMap<project::Event> events = own_.events(context_.arena());
    if ((events.size() + callers_.events.size()) * spreads_.size() > most_relays) {
      fix_.assuming("no listener for an event that the component emits needs to be passed on");
      return;
    }
    const List<std::string_view> added = passed_through();
    if (added.empty() && !will_declare(events)) return;

    FixDraft relays = fix_;
    bool has_relay = !added.empty();
    const bool may_hear_any = callers_.all.empty() || callers_.use_spread || callers_.some_are_unaudited;
    for (const auto& [name, event] : events) {
      if ((event.emitted.exists() || event.is_declared) && (may_hear_any || callers_.events.contains(name)))
        has_relay |= relay(name, relays);
    }
    for (const std::string_view name : added) relay(name, relays);
    if (!has_relay) return;
    List<std::string_view> declared = undeclared_events(own_, context_);
    declared.append(context_.arena(), added);
    if (add_to_emits(context_, relays, own_, declared)) {
      fix_ = relays.assuming(risk_of_declaring(own_, context_));
    } else if (will_declare(events)) {
      fix_.assuming("no listener for an event in `emits` needs to be passed on");
    }
  }

  const List<const Attribute*>& spreads_;
  const Context& context_;
  const project::Component& own_;
  const project::Callers& callers_;
  FixDraft fix_;
};

}  // namespace

bool listeners_still_arrive(const Attribute& spread, const Context& context) {
  return binds_attrs(*spread.element) ||
         (spread.element->is_rendered_root() && !context.component().keeps_attrs.exists());
}

std::optional<FixDraft> replace_listener_spreads(const List<const Attribute*>& spreads, const Context& context) {
  // Each of their findings holds the edits of all.
  constexpr std::size_t most_spreads = 64;
  return spreads.size() <= most_spreads ? SpreadReplacer(spreads, context).replace() : std::nullopt;
}

}  // namespace vtc::audit
