#include "migration/audit/rewriting/functional_render.h"

#include <algorithm>

#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/create_element.h"

namespace vtc::audit {
namespace {

class RenderContextRewriter {
 public:
  RenderContextRewriter(const js::Function& render, const Definition& definition, const Context& context,
                        ScriptEditor& editor)
      : render_(render),
        context_(context),
        scopes_(context.script().scopes()),
        editor_(editor),
        declares_props_(js::find_property(definition.options.node, "props") != nullptr) {}

  // Returns false if some use has no counterpart.
  bool rewrite() {
    const js::Node* const parameter = render_.parameters.size() > 1 ? render_.parameters[1] : nullptr;
    if (render_.parameters.size() > 2 || (parameter != nullptr && !collect(*parameter))) return false;
    const bool reaches_this = render_.kind != js::Kind::arrow &&
                              std::all_of(uses_.begin(), uses_.end(),
                                          [&](const Use& use) { return scopes_.this_owner(use.node) == &render_; });
    // Vue 3 also passes the instance to `render`.
    instance_ = reaches_this ? "this" : editor_.fresh_name("vm");
    editor_.replace_parameters(render_, reaches_this || (uses_.empty() && patterns_.empty()) ? "" : instance_);
    return declare_patterns() &&
           std::all_of(uses_.begin(), uses_.end(), [this](const Use& use) { return replace(use); });
  }

 private:
  // An expression that stands for one part of the context.
  struct Use {
    std::string_view part;
    const js::Node* node;
  };

  bool collect(const js::Node& target) {
    if (target.kind == js::Kind::object_pattern) return collect_pattern(target);
    const js::Declaration* const name = scopes_.declaration_of(&target);
    if (name == nullptr) return false;
    for (const js::Node* use : name->references) {
      const js::Node* const user = scopes_.parent(use);
      const auto* const declarator = js::as<js::Declarator>(user);
      const auto* const statement = js::as<js::Variables>(scopes_.parent(declarator));
      if (!js::member_name(user).empty()) {
        uses_.push_back(context_.arena(), {js::member_name(user), user});
      } else if (statement != nullptr && statement->declarators.size() == 1 &&
                 declarator->target->kind == js::Kind::object_pattern) {
        if (!collect_pattern(*declarator->target)) return false;
        editor_.remove_statement(*statement);
      } else {
        return false;
      }
    }
    return true;
  }

  bool collect_pattern(const js::Node& pattern) {
    for (const js::Node* item : js::items_of(&pattern)) {
      const auto* const part = js::as<js::Property>(item);
      if (part == nullptr) return false;
      if (js::key_of(*part) == "props" && part->value->kind == js::Kind::object_pattern) {
        patterns_.push_back(context_.arena(), part->value);
        continue;
      }
      const js::Declaration* const name = scopes_.declaration_of(part->value);
      if (name == nullptr || name->assignments != 0) return false;
      for (const js::Node* use : name->references) uses_.push_back(context_.arena(), {js::key_of(*part), use});
    }
    return true;
  }

  // `{ props: { a, b } }` among the parameters becomes the first statement.
  bool declare_patterns() {
    const auto* const body = js::as<js::Block>(render_.body);
    for (const js::Node* pattern : patterns_) {
      if (body == nullptr || body->statements.empty() || body->span.contains(pattern->span)) return false;
      editor_.insert_before(*body->statements.front(),
                            context_.format("const {} = {}{}",
                                            {editor_.pattern_of(pattern->span), member(props()), editor_.semicolon()}));
    }
    return true;
  }

  std::string_view props() const { return declares_props_ ? "$props" : "$attrs"; }
  std::string_view member(std::string_view name) const { return context_.format("{}.{}", {instance_, name}); }

  bool put(const js::Node* node, std::string_view code) {
    if (scopes_.is_written(node)) return false;
    editor_.replace_name(*node, code);
    return true;
  }

  // A slot that is not filled gave `undefined`.
  bool put_slot_content(const js::Node* node, std::string_view slot) {
    const js::Node* const user = scopes_.parent(node);
    const auto* const call = js::as<js::Call>(user);
    const bool stands_alone = (call != nullptr && call->callee != node) || js::is(user, js::Kind::array) ||
                              js::is(user, js::Kind::declarator) || js::is(user, js::Kind::return_statement) ||
                              js::is(user, js::Kind::jsx_element);
    const std::string_view function = member(context_.format("$slots.{}", {slot}));
    return put(node, context_.format(stands_alone ? "{} && {}()" : "({} && {}())", {function, function}));
  }

  // The caller's data is now its attributes, with the class, the style and the listeners among them.
  bool replace_data(const js::Node* data) {
    const js::Node* const user = scopes_.parent(data);
    const std::string_view key = js::member_name(user);
    if (key == "attrs" || key == "on") return put(user, member("$attrs"));
    if (key == "class" || key == "style") return put(user, member(context_.format("$attrs.{}", {key})));
    if (key == "staticClass" || key == "staticStyle") {
      const bool has_bound_too =
          contains(context_.text(render_.span), key == "staticClass" ? "data.class" : "data.style");
      return put(user, has_bound_too ? "undefined" : member(key == "staticClass" ? "$attrs.class" : "$attrs.style"));
    }
    const std::optional<RenderCall> call = render_call(user, context_);
    return ((call && call->data == data) || js::is(user, js::Kind::spread)) && put(data, member("$attrs"));
  }

  bool replace(const Use& use) {
    const js::Node* const user = scopes_.parent(use.node);
    if (use.part == "props") return put(use.node, member(props()));
    if (use.part == "children") return put_slot_content(use.node, "default");
    if (use.part == "scopedSlots") return put(use.node, member("$slots"));
    if (use.part == "parent") return put(use.node, member("$parent"));
    if (use.part == "injections") return put(use.node, instance_);
    if (use.part == "data") return replace_data(use.node);
    if (use.part == "listeners")
      return js::member_name(user).empty() ? put(use.node, member("$listeners")) : replace_listener(user);
    return use.part == "slots" && js::is(user, js::Kind::call) && replace_slots(user);
  }

  // `slots().name`, also through a variable.
  bool replace_slots(const js::Node* slots) {
    const js::Node* const user = scopes_.parent(slots);
    if (const auto* access = js::as<js::Member>(user))
      return !access->computed && put_slot_content(user, js::member_name(user));
    const auto* const declarator = js::as<js::Declarator>(user);
    const auto* const statement = js::as<js::Variables>(scopes_.parent(declarator));
    const js::Declaration* const name = statement != nullptr ? scopes_.declaration_of(declarator->target) : nullptr;
    if (name == nullptr || statement->declarators.size() != 1) return false;
    editor_.remove_statement(*statement);
    return std::all_of(name->references.begin(), name->references.end(), [&](const js::Node* use) {
      return js::as<js::Member>(scopes_.parent(use)) != nullptr &&
             scopes_.this_owner(use) == scopes_.this_owner(slots) && replace_slots(use);
    });
  }

  bool replace_listener(const js::Node* access) {
    const std::string_view event = camelize(context_.arena(), js::member_name(access));
    const std::string_view key = context_.format("on{}", {capitalize(context_.arena(), event)});
    return std::all_of(key.begin(), key.end(), is_word) && put(access, member(context_.format("$attrs.{}", {key})));
  }

  const js::Function& render_;
  const Context& context_;
  const js::Scopes& scopes_;
  ScriptEditor& editor_;
  bool declares_props_;
  std::string_view instance_;
  List<Use> uses_;
  List<const js::Node*> patterns_;
};

}  // namespace

void give_instance_to_render(const js::Property& functional, const js::Function& render, const Definition& definition,
                             Draft& draft, const Context& context) {
  FixDraft fix(&context.arena(), context.file(), "Make it an ordinary component");
  ScriptEditor editor(context, fix);
  if (!render.parameters.empty()) {
    const js::Declaration* const h = context.script().scopes().declaration_of(render.parameters.front());
    if (h == nullptr || (!h->references.empty() && import_h_for(h, render, context, editor).empty())) return;
  }
  if (!RenderContextRewriter(render, definition, context, editor).rewrite()) return;
  // Nothing falls through to what a functional component renders.
  if (js::find_property(definition.options.node, "inheritAttrs") != nullptr) return;
  fix.replace(functional.span, "inheritAttrs: false");
  draft.fix(fix).vue3_only().assuming(
      "it may be an instance, between its caller and its children, and reads only the default slot as its children");
}

}  // namespace vtc::audit
