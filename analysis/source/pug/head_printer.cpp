#include <algorithm>

#include "analysis/source/pug/printer.h"
#include "common/base/name_map.h"
#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/js/string_text.h"
#include "common/pug/code_cursor.h"
#include "common/pug/names.h"

namespace vtc::source {
namespace {

const EditedAttribute* find_edited(const EditedNode& tag, std::string_view name) {
  const auto* const found = std::find_if(tag.attributes.begin(), tag.attributes.end(),
                                         [name](const EditedAttribute& each) { return each.name == name; });
  return found != tag.attributes.end() ? found : nullptr;
}

// `.a.b` for `a b`; empty if a name has no such form.
std::string_view as_shorthands(std::string_view classes, Arena& arena) {
  Buffer out(arena);
  while (!classes.empty()) {
    const std::string_view name = classes.substr(0, classes.find(' '));
    if (name.empty() || pug::class_name_size(name) != name.size()) return {};
    out << '.' << name;
    classes.remove_prefix(std::min(name.size() + 1, classes.size()));
  }
  return out.view();
}

// Between the quotes of `name="..."`.
std::string_view value_in_html(std::string_view attribute, std::string_view name) {
  return attribute.size() > name.size() + 2 ? attribute.substr(name.size() + 2, attribute.size() - name.size() - 3)
                                            : "";
}

// A `#id` can stay only where it leaves the attributes in their order.
bool keeps_place(const pug::Attribute& id, const pug::Node& old, const EditedNode& tag) {
  const EditedAttribute* const now = find_edited(tag, "id");
  const auto is_other = [](const EditedAttribute& each) { return each.name != "class"; };
  const bool is_first = old.list.empty() || id.span.end <= old.list.begin;
  if (now == nullptr || (!is_first && id.span.begin < old.list.end)) return false;
  const EditedAttribute* const all = tag.attributes.begin();
  return is_first ? std::none_of(all, now, is_other) : std::none_of(now + 1, all + tag.attributes.size(), is_other);
}

}  // namespace

void PugPrinter::print_head(const EditedNode& tag) {
  const pug::Node* const old = tag.origin;
  if (old != nullptr && html({old->html.begin, old->content_begin}) == tag.start_tag) return copy(old->head);

  const EditedAttribute* const now_class = find_edited(tag, "class");
  const bool keeps_class = old != nullptr && html(old->class_html) == (now_class != nullptr ? now_class->text : "");
  const std::string_view classes = keeps_class || now_class == nullptr ? "" : as_shorthands(now_class->value, arena_);
  const pug::Attribute* id = nullptr;
  Buffer before(arena_);
  Buffer after(arena_);
  before << classes;
  for (const pug::Attribute& attribute : old != nullptr ? old->attributes : List<pug::Attribute>{}) {
    const bool is_class = attribute.name == "class";
    if (!attribute.is_shorthand() || !(is_class ? keeps_class : keeps_place(attribute, *old, tag))) continue;
    if (!is_class && html(attribute.html) != find_edited(tag, "id")->text) continue;
    if (!is_class) id = &attribute;
    (old->list.empty() || attribute.span.end <= old->list.begin ? before : after) << source(attribute.span);
  }

  const bool is_implied = tag.name == "div" && !before.empty() && (old == nullptr || old->name.empty());
  out_ << (is_implied ? "" : tag.name) << before.view();
  print_list(old, list_entries(tag, keeps_class || !classes.empty() ? now_class : nullptr, id, keeps_class));
  out_ << after.view();
}

// Pairs each attribute with the old one that has its name or else its value. Those that give no HTML of their own stay.
List<PugPrinter::ListEntry> PugPrinter::list_entries(const EditedNode& tag, const EditedAttribute* shorthand_class,
                                                     const pug::Attribute* kept_id, bool keeps_class) {
  const List<pug::Attribute> olds = tag.origin != nullptr ? tag.origin->attributes : List<pug::Attribute>{};
  NameMap<bool> names;
  for (const EditedAttribute& now : tag.attributes) names.at(arena_, now.name) = true;
  NameMap<const pug::Attribute*> by_name;
  NameMap<const pug::Attribute*> by_value;
  for (const pug::Attribute& old : olds) {
    if (old.is_shorthand() || old.html.empty()) continue;
    const bool stays = names.contains(old.name);
    (stays ? by_name : by_value).at(arena_, stays ? old.name : value_in_html(html(old.html), old.name)) = &old;
  }

  List<ListEntry> entries;
  const pug::Attribute* passed = olds.begin();
  const auto keep_silent_before = [&](const pug::Attribute* end) {
    for (; passed < end; ++passed) {
      const bool stays = passed->name == "class" ? keeps_class : passed->html.empty();
      if (stays && !passed->is_shorthand()) entries.push_back(arena_, {passed});
    }
  };
  for (const EditedAttribute& now : tag.attributes) {
    if (&now == shorthand_class || (kept_id != nullptr && now.name == "id")) continue;
    const pug::Attribute* old = std::exchange(by_name.at(arena_, now.name), nullptr);
    if (old == nullptr) old = std::exchange(by_value.at(arena_, now.value), nullptr);
    const bool is_last = &now == &tag.attributes.back();
    if (old != nullptr || is_last) keep_silent_before(old != nullptr ? old : olds.end());
    entries.push_back(arena_, {old, old != nullptr && html(old->html) == now.text ? nullptr : &now});
  }
  keep_silent_before(olds.end());
  return entries;
}

void PugPrinter::print_list(const pug::Node* old, const List<ListEntry>& entries) {
  if (entries.empty()) return;
  List<const pug::Attribute*> listed;
  for (const pug::Attribute& attribute : old != nullptr ? old->attributes : List<pug::Attribute>{}) {
    if (!attribute.is_shorthand()) listed.push_back(arena_, &attribute);
  }
  // The space before the one at `index`, unless it leads to another list.
  const auto gap_before = [&](std::size_t index) {
    const Span gap{index == 0 ? old->list.begin + 1 : listed[index - 1]->span.end,
                   index == listed.size() ? old->list.end - 1 : listed[index]->span.begin};
    return contains(source(gap), ')') ? Span{} : gap;
  };
  const Span opening = listed.empty() ? Span{} : gap_before(0);
  const Span usual = listed.size() > 1                 ? gap_before(listed.size() - 1)
                     : contains(source(opening), '\n') ? opening
                                                       : Span{};

  out_ << '(';
  copy(opening);
  for (const ListEntry& entry : entries) {
    const auto index =
        static_cast<std::size_t>(std::lower_bound(listed.begin(), listed.end(), entry.old) - listed.begin());
    if (&entry != entries.begin()) {
      const Span gap = entry.old != nullptr && index > 0 ? gap_before(index) : usual;
      copy(gap);
      if (gap.empty()) out_ << page_.style.separator;
    }
    if (entry.now == nullptr) {
      copy(entry.old->span);
    } else {
      print_attribute(entry.old, *entry.now);
    }
  }
  if (!listed.empty()) copy(gap_before(listed.size()));
  out_ << ')';
}

void PugPrinter::print_attribute(const pug::Attribute* old, const EditedAttribute& now) {
  const bool was_quoted = old != nullptr && old->name_span.size() > old->name.size();
  const bool needs_quotes = now.name.find_first_of("!,") != std::string_view::npos ||
                            (pug::is_punctuation(now.name.front()) && now.name.front() != ':');
  const std::string_view quote = was_quoted     ? source(old->name_span).substr(0, 1)
                                 : needs_quotes ? std::string_view(&page_.style.quote, 1)
                                                : "";
  out_ << quote << now.name << quote;
  if (!now.has_value) return;

  const bool had_value = old != nullptr && !old->value.empty();
  if (had_value) copy({old->name_span.end, old->value.begin});
  if (had_value && patch_value(*old, now.value)) return;
  if (!had_value) out_ << '=';
  const char old_quote = had_value ? source(old->value).front() : '\0';
  write_string(had_value && !old->is_escaped ? now.value : html::decode_vue3_attribute(arena_, now.value),
               had_value && contains("'\"`", old_quote) ? old_quote : page_.style.quote);
}

// Changes only the middle of the old string, so that its line breaks and escapes stay.
bool PugPrinter::patch_value(const pug::Attribute& old, std::string_view value) {
  const std::string_view before = value_in_html(html(old.html), old.name);
  if (before == value) {
    copy(old.value);
    return true;
  }
  const std::string_view code = source(old.value);
  if (!contains("'\"`", code.front()) || code.find_first_of("\\\n") == std::string_view::npos) return false;

  const auto is_cut = [&](std::size_t at) { return at == before.size() || is_html_space(before[at]); };
  auto head = static_cast<std::size_t>(std::mismatch(before.begin(), before.end(), value.begin(), value.end()).first -
                                       before.begin());
  while (head > 0 && !is_cut(head - 1)) --head;
  auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend() - head, value.rbegin(), value.rend() - head).first -
      before.rbegin());
  while (tail > 0 && !is_cut(before.size() - tail)) --tail;

  const Span whole = span_of(before, page_.html.text);
  const std::uint32_t begin = head == 0 ? old.value.begin + 1 : page_.html.origin_before(whole.begin + head);
  const std::uint32_t end = tail == 0 ? old.value.end - 1 : page_.html.origin_at(whole.end - tail);
  if (begin > end || begin <= old.value.begin || end >= old.value.end) return false;
  const std::string_view middle = value.substr(head, value.size() - head - tail);
  copy({old.value.begin, begin});
  js::append_string_text(out_, old.is_escaped ? html::decode_vue3_attribute(arena_, middle) : middle, code.front());
  copy({end, old.value.end});
  return true;
}

// Takes another quote where that spares escapes.
void PugPrinter::write_string(std::string_view value, char quote) {
  const auto suits = [value](char each) {
    return !contains(value, each) && (each == '`' ? !contains(value, "${") : !contains(value, '\n'));
  };
  const char choices[] = {quote, '"', '\'', '`'};
  const char* const best = std::find_if(std::begin(choices), std::end(choices), suits);
  if (best != std::end(choices)) quote = *best;
  out_ << quote;
  js::append_string_text(out_, value, quote);
  out_ << quote;
}

}  // namespace vtc::source
