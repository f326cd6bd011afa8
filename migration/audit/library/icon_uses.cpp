#include "migration/audit/library/icon_uses.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/js/query.h"
#include "migration/audit/library/class_names.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::audit {
namespace {

bool has_content(const Element& element) {
  return std::any_of(element.children.begin(), element.children.end(), is_content);
}

// The font drew the icon in front of the content, which is where a component can go.
bool can_hold_icon(const Element& element, const Context& context) {
  if (element.find(Directive::html) != nullptr || element.find(Directive::text) != nullptr) return false;
  if (element.end_tag.empty() && !element.self_closing) return false;
  const std::optional<LibraryTag> tag = library_tag(element, context);
  return element.is_native() ||
         (tag && (tag->name == tag->library->icons.tag || tag->entry->props.find("icon", context.arena())));
}

bool is_blank_icon(const js::Node* branch) {
  return js::string_of(branch) == "" || js::is(branch, js::Kind::null) || js::name_of(branch) == "undefined";
}

class IconWriter {
 public:
  IconWriter(const IconUse& use, const NameMap<std::string_view>& names, const UsedLibrary& library, FixDraft& fix,
             const Context& context)
      : use_(use),
        attribute_(*use.attribute),
        element_(*attribute_.element),
        names_(names),
        wrapper_(library->icons.tag),
        fix_(fix),
        context_(context),
        arena_(context.arena()) {}

  void write_prop() {
    const std::string_view name = attribute_.target() == "name" ? "" : attribute_.target();
    if (name.empty()) {
      fix_.remove(attribute_);
      return prepend(component());
    }
    if (attribute_.is_static()) {
      fix_.replace(attribute_.span, PropValue::of_code(name_of(use_.icons.front())).as_attribute(name, context_));
    } else {
      fix_.replace(attribute_.expression->span, choice());
    }
  }

  void write_class() {
    const bool is_bare = element_.tag == "i" && !has_content(element_) && element_.find("ref") == nullptr;
    const bool becomes_wrapper = is_bare || (element_.renders(wrapper_) && !has_content(element_));
    const std::string_view extra = extra_classes();
    rewrite_classes(becomes_wrapper ? extra : "");
    if (!becomes_wrapper) {
      const std::string_view classes = extra.empty() ? "" : context_.format(" class=\"{}\"", {extra});
      return prepend(context_.format("<{}{}>{}</{}>", {wrapper_, classes, component(), wrapper_}));
    }
    if (!is_bare) return prepend(component());
    fix_.replace(element_.tag_span(), wrapper_);
    fix_.replace({closing_begin(), element_.span.end}, context_.format(">{}</{}>", {component(), wrapper_}));
  }

 private:
  std::string_view name_of(const IconUse::Icon& icon) const { return *names_.find(export_of(icon, arena_)); }

  // The attribute's code with components in place of its strings.
  std::string_view choice() const {
    Buffer code(arena_);
    std::uint32_t copied = attribute_.expression->span.begin;
    for (const IconUse::Icon& icon : use_.icons) {
      code << context_.text({copied, icon.span.begin}) << name_of(icon);
      copied = icon.span.end;
    }
    return (code << context_.text({copied, attribute_.expression->span.end})).view();
  }

  std::string_view component() const {
    if (attribute_.is_static()) return context_.format("<{} />", {name_of(use_.icons.front())});
    // A click that swaps the icon would otherwise reach later listeners with a target that has left the page.
    return context_.format(R"(<component {} style="pointer-events: none" />)",
                           {attribute_text(context_, ":is", choice())});
  }

  std::string_view extra_classes() const {
    const List<catalogue::Markup>& set = use_.icons.front().match->set;
    return attribute_.is_static() && !set.empty() ? set.front().value : "";
  }

  bool is_styled(const IconUse::Icon& icon) const { return context_.app().styles_class(icon.name, context_.file()); }

  // A class that the project's styles select stays, and no longer draws anything.
  void rewrite_classes(std::string_view added) {
    if (!attribute_.is_static()) {
      if (std::none_of(use_.icons.begin(), use_.icons.end(), [&](const auto& icon) { return is_styled(icon); }))
        fix_.remove(attribute_);
      return;
    }
    Buffer kept(arena_);
    for (const Span name : classes_in(attribute_.value_span, context_)) {
      if (name != use_.icons.front().span || is_styled(use_.icons.front()))
        kept << (kept.empty() ? "" : " ") << context_.text(name);
    }
    if (!added.empty()) kept << (kept.empty() ? "" : " ") << added;
    if (kept.empty()) {
      fix_.remove(attribute_);
    } else {
      fix_.replace(attribute_.span, attribute_text(context_, "class", kept.view(), attribute_.quote));
    }
  }

  // Where the `>` or ` />` of the start tag begins.
  std::uint32_t closing_begin() const {
    const std::string_view rest = context_.text({element_.attributes_end(), element_.start_tag.end});
    return contains(rest, '\n') ? element_.start_tag.end - (element_.self_closing ? 2 : 1) : element_.attributes_end();
  }

  void prepend(std::string_view markup) {
    if (element_.self_closing) {
      fix_.replace({closing_begin(), element_.span.end}, context_.format(">{}</{}>", {markup, element_.tag}));
    } else {
      fix_.replace({element_.start_tag.end - 1, element_.start_tag.end}, arena_.concat({">", markup}));
    }
  }

  const IconUse& use_;
  const Attribute& attribute_;
  const Element& element_;
  const NameMap<std::string_view>& names_;
  std::string_view wrapper_;
  FixDraft& fix_;
  const Context& context_;
  Arena& arena_;
};

bool holds_icon(const Element& element, std::string_view wrapper) {
  const auto* const first = std::find_if(element.children.begin(), element.children.end(), is_content);
  if (first == element.children.end() || as_element(*first) == nullptr) return false;
  return element.renders(wrapper) || as_element(*first)->renders(wrapper);
}

}  // namespace

IconUse icon_use_of(const Attribute& attribute, const UsedLibrary& library, const Context& context) {
  Arena& arena = context.arena();
  const Element& element = *attribute.element;
  IconUse use{&attribute};
  if (attribute.target().empty()) return use;
  // <el-icon name="edit"> names the class without the tag's own name in front.
  const bool is_short = attribute.target() == "name" && is_library_tag(&element, library->icons.tag, context);
  use.is_settled = use.is_class() && holds_icon(element, library->icons.tag);
  if (use.is_settled) return use;
  const auto add = [&](Span span, std::string_view name) {
    if (is_short) name = arena.concat({library->icons.tag, "-", name});
    const catalogue::Match match = library->icons.names.find(name, arena);
    // An application may register the components under the names of the old classes.
    if (match && (use.is_class() || context.find_tag(name).registration == nullptr))
      use.icons.push_back(arena, {span, name, match});
    return static_cast<bool>(match);
  };

  bool is_plain = true;
  if (attribute.is_static()) {
    for (const Span name : classes_in(attribute.value_span, context))
      is_plain &= add(name, context.text(name)) || use.is_class();
    is_plain &= use.icons.size() == 1;
  } else {
    for (const js::Node* branch : branches_of(attribute.value_syntax(), arena)) {
      const std::optional<std::string_view> text = js::string_of(branch);
      is_plain &= (text && add(branch->span, *text)) || (!use.is_class() && (!text || is_blank_icon(branch)));
    }
  }
  if (use.is_class() || is_short) {
    use.is_fixable = is_plain && can_hold_icon(element, context) && (use.is_class() || !has_content(element));
  } else if (const std::optional<LibraryTag> tag = use.icons.empty() ? std::nullopt : library_tag(element, context)) {
    const catalogue::Match prop = tag->find(tag->entry->props, attribute.target(), context);
    use.is_fixable = is_plain && prop && prop->takes_icon;
  }
  return use;
}

std::string_view export_of(const IconUse::Icon& icon, Arena& arena) {
  return capitalize(arena, camelize(arena, icon.match.fill(icon.match->to, arena)));
}

void rewrite_icon_use(const IconUse& use, const NameMap<std::string_view>& names, const UsedLibrary& library,
                      FixDraft& fix, const Context& context) {
  IconWriter writer(use, names, library, fix, context);
  use.is_class() ? writer.write_class() : writer.write_prop();
}

}  // namespace vtc::audit
