#include "migration/audit/rewriting/functional.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/audit/facts/child.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {
namespace {

class FunctionalRewriter {
 public:
  FunctionalRewriter(const Context& context, FixDraft& fix) : context_(context), fix_(fix) {
    const project::Component& own = context.component();
    declares_props_ = own.has_props || (!own.is_fully_known && context.model().component->script);
    for (const Element* element : context.model().elements) {
      for (const Attribute& attribute : element->attributes) {
        for (const auto& declared : attribute.declared_names) declared_names_.at(context.arena(), declared.name);
      }
    }
    for (const Expression* expression : context.model().expressions) {
      if (!contains(expression->code, "=>") && !contains(expression->code, "function")) continue;
      for (js::Walk walk(expression->syntax, context.arena()); const js::Node* node = walk.next();) {
        if (!js::is(walk.parent(), js::Kind::member)) declared_names_.at(context.arena(), js::name_of(node));
      }
    }
    const std::string_view text = context.text(context.model().span);
    class_ = {"$attrs.class", contains(text, "data.class"), contains(text, "data.staticClass")};
    style_ = {"$attrs.style", contains(text, "data.style"), contains(text, "data.staticStyle")};
  }

  bool rewrite(const Reference& reference) {
    const std::string_view name = reference.name;
    const std::string_view member = js::member_name(reference.parent);
    if (name == "props") return rewrite_props(reference, member);
    if (name == "data") return rewrite_data(reference, member);
    if (name == "listeners") return rewrite_listeners(reference, member);
    if (name == "parent") return rewrite_parent(reference, member);
    if (name == "scopedSlots") return replace(reference.node, "$slots");
    if (name == "slots") return js::is(reference.parent, js::Kind::call) && replace(reference.parent, "$slots");
    if (name == "injections") return !member.empty() && is_free(member) && replace(reference.parent, member);
    return name != "children";
  }

 private:
  // Vue 2 hands over a caller's bound and static value apart; Vue 3 has one merged value.
  struct Merged {
    std::string_view code;
    bool is_bound_read = false;
    bool is_static_read = false;
  };

  bool replace(const js::Node* node, std::string_view code) {
    fix_.replace(node->span, code);
    return true;
  }

  bool spreads(const Attribute* attribute, std::string_view code) const {
    return attribute != nullptr && attribute->expression != nullptr && attribute->argument.empty() &&
           attribute->expression->code == code;
  }

  // Whether the bare name would reach the component's member.
  bool is_free(std::string_view name) const {
    static constexpr NameTable context_names{
        {"children", "data", "injections", "listeners", "parent", "props", "scopedSlots", "slots"}};
    return !declared_names_.contains(name) && !context_names.contains(name) && is_lower(name.front()) &&
           js::is(js::parse(name, js::Goal::expression, {.module = true}, context_.arena()).root, js::Kind::identifier);
  }

  // `parent` is the component whose template has the tag, and `$parent` the one that renders it.
  bool rewrite_parent(const Reference& reference, std::string_view member) {
    static constexpr NameTable of_every_instance{{"$root", "$route", "$router", "$store"}};
    if (of_every_instance.contains(member)) return replace(reference.parent, member);
    fix_.assuming("no caller puts the component in the slot of another, which would then be its `$parent`");
    return replace(reference.node, "$parent");
  }

  // Without a `props` option every attribute is a prop, under its camel-case name.
  bool rewrite_props(const Reference& reference, std::string_view member) {
    if (context_.component().has_prop(member) && is_free(member)) return replace(reference.parent, member);
    if (declares_props_) return replace(reference.node, "$props");
    if (member.empty() || hyphenate(context_.arena(), member) != member)
      fix_.assuming("callers spell the props in camel case");
    return replace(reference.node, "$attrs");
  }

  bool rewrite_merged(const Reference& reference, const Merged& merged, bool is_bound) {
    if (context_.callers(context_.component()).pass_class && !(merged.is_bound_read && merged.is_static_read))
      fix_.assuming("both the static and the bound classes and styles of callers may apply");
    return replace(reference.parent, !is_bound && merged.is_bound_read ? "null" : merged.code);
  }

  bool rewrite_data(const Reference& reference, std::string_view member) {
    if (member == "class" || member == "staticClass") return rewrite_merged(reference, class_, member == "class");
    if (member == "style" || member == "staticStyle") return rewrite_merged(reference, style_, member == "style");
    if (member != "attrs") return false;
    const Attribute* const user = reference.expression->attribute;
    if (!spreads(user, "data.attrs")) return replace(reference.parent, "$attrs");
    if (!spreads(user->element->find_spread(Directive::on), "listeners"))
      fix_.assuming("the listeners of callers may go where their attributes go");
    return replace(reference.parent, "{ ...$attrs, class: null, style: null }");
  }

  bool rewrite_listeners(const Reference& reference, std::string_view event) {
    if (!event.empty()) {
      const std::string_view prop = listener_prop(event, context_.arena());
      return std::all_of(prop.begin(), prop.end(), is_word) &&
             replace(reference.parent, context_.format("$attrs.{}", {prop}));
    }
    const Attribute* const user = reference.expression->attribute;
    if (!spreads(user, "listeners")) return false;
    const Attribute* const bound = user->element->find_spread(Directive::bind);
    if (bound == nullptr) {
      fix_.replace(user->span, R"(v-bind="$attrs")")
          .assuming("the attributes of callers may go where their listeners go");
      return true;
    }
    fix_.remove(*user);
    return spreads(bound, "data.attrs");
  }

  const Context& context_;
  FixDraft& fix_;
  bool declares_props_;
  NameMap<bool> declared_names_;
  Merged class_;
  Merged style_;
};

// A functional component has no instance, so these belong to its caller's.
std::string_view reliance_on_caller(const Context& context) {
  if (context.callers(context.component()).give_ref)
    return "a caller's `ref` may hold the component in place of its element";
  for (const Element* element : context.model().elements) {
    if (element->find("ref") != nullptr) return "no caller reads the template's `ref` from its own `$refs`";
    const std::optional<Child> child = element->is == nullptr ? child_of(*element, context) : std::nullopt;
    if (child && child->is_guess && !context.callers(context.component()).all.empty())
      return context.format("<{}> is registered globally, and not only by a caller", {child->tag});
  }
  return {};
}

}  // namespace

bool replace_functional_context(const Context& context, FixDraft& fix) {
  FunctionalRewriter rewriter(context, fix.assuming(reliance_on_caller(context)));
  for (const Expression* expression : context.model().expressions) {
    for (const Reference& reference : expression->references) {
      if (reference.is_on_instance() && !rewriter.rewrite(reference)) return false;
    }
  }
  const project::Component& own = context.component();
  // Once it is an ordinary component, nothing else tells that its root never got the classes of its callers.
  constexpr std::string_view option = "inheritAttrs: false /* vtc-disable-line class-in-attrs -- was functional */";
  if (!own.keeps_attrs.exists() && !ScriptEditor(context, fix).add_option("inheritAttrs", option)) {
    fix.assuming("the attributes and listeners of callers may reach the root element");
  }
  return true;
}

}  // namespace vtc::audit
