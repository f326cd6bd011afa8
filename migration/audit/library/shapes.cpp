#include "migration/audit/library/shapes.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"

namespace vtc::audit {
namespace {

class ShapeChecker {
 public:
  ShapeChecker(const UsedLibrary& library, std::string_view owner, std::string_view assumption, Context& context)
      : library_(library), owner_(owner), assumption_(assumption), context_(context), arena_(context.arena()) {}

  void check(const js::Node* literal, const catalogue::Change& shape) {
    pending_.push_back(arena_, {literal, &shape});
    while (!pending_.empty()) {
      const Visit visit = pending_.back();
      pending_.pop_back();
      for (const js::Node* branch : branches_of(visit.node, arena_))
        check_value(js::without_casts(branch), *visit.shape);
    }
  }

 private:
  struct Visit {
    const js::Node* node;
    const catalogue::Change* shape;
  };

  void check_value(const js::Node* value, const catalogue::Change& shape) {
    const js::Nodes items = js::items_of(value);
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (const auto* const property = js::as<js::Property>(items[index])) {
        check_property(*value, index, *property, shape);
      } else {
        const auto* const spread = js::is(items[index], js::Kind::spread) ? js::as<js::Wrapper>(items[index]) : nullptr;
        pending_.push_back(arena_, {spread != nullptr ? spread->argument : items[index], &shape});
      }
    }
  }

  void check_property(const js::Node& object, std::size_t index, const js::Property& property,
                      const catalogue::Change& shape) {
    const std::string_view key = js::key_of(property);
    if (key.empty()) return;
    if (key == shape.nested) pending_.push_back(arena_, {property.value, &shape});
    const catalogue::Match match = shape.keys.find(key, arena_);
    if (!match || match->is_silent()) return;
    if (!match->keys.empty()) pending_.push_back(arena_, {property.value, match.change});
    check_constants(property, match->values);

    const std::string_view successor = match.fill(match->to, arena_);
    const bool only_holds_changes = !match->keys.empty() || !match->values.empty() || !match->icon.empty();
    if (!match->ends_name() && (only_holds_changes || match->check.empty())) return;
    // An object that has both keys was written for both releases.
    if (!successor.empty() && js::find_property(&object, successor) != nullptr) return;
    const std::string_view subject = context_.format("the key `{}` in {}", {key, owner_});
    Draft& draft = report(*match.change, property.key->span, subject, successor);
    if (!may_fix(library_, *match.change)) return;
    if (!successor.empty()) draft.fix(rename_key(new_fix(*match.change), property, successor, context_));
    if (match->drops) draft.fix(remove_item(new_fix(*match.change), js::items_of(&object), index, context_));
  }

  void check_constants(const js::Property& property, const catalogue::Table& values) {
    if (values.empty()) return;
    for (const js::Node* branch : branches_of(property.value, arena_)) {
      const std::optional<std::string_view> constant = constant_of(branch);
      const catalogue::Match match = constant ? values.find(*constant, arena_) : catalogue::Match{};
      if (!match || match->is_silent()) continue;
      const std::string_view successor = match.fill(match->to, arena_);
      const std::string_view subject =
          context_.format("`{}` for `{}` in {}", {*constant, js::key_of(property), owner_});
      Draft& draft = report(*match.change, branch->span, subject, successor);
      if (!successor.empty() && js::string_of(branch) && may_fix(library_, *match.change)) {
        draft.fix(replace_string(new_fix(*match.change), *js::without_casts(branch), successor));
      }
    }
  }

  Draft& report(const catalogue::Change& change, Span span, std::string_view subject, std::string_view successor) {
    return report_change(context_, library_, change, span,
                         change_message(context_, library_, change, subject, successor));
  }

  FixDraft& new_fix(const catalogue::Change& change) const {
    return library_fix(context_, library_).assuming(assumption_).assuming(change.assuming);
  }

  const UsedLibrary& library_;
  std::string_view owner_;
  std::string_view assumption_;
  Context& context_;
  Arena& arena_;
  List<Visit> pending_;
};

}  // namespace

void check_shape(const js::Node* literal, const catalogue::Change& shape, const UsedLibrary& library,
                 std::string_view owner, std::string_view assumption, Context& context) {
  ShapeChecker(library, owner, assumption, context).check(literal, shape);
}

FixDraft& rename_key(FixDraft& fix, const js::Property& property, std::string_view key, const Context& context) {
  if (js::string_of(property.key)) return replace_string(fix, *property.key, key);
  if (!std::all_of(key.begin(), key.end(), is_word)) key = context.format("'{}'", {key});
  if (!property.shorthand) return fix.replace(property.key->span, key);
  return fix.replace(property.key->span, context.format("{}: {}", {key, context.text(property.key->span)}));
}

FixDraft& remove_item(FixDraft& fix, const js::Nodes& items, std::size_t index, const Context& context) {
  const Span item = items[index]->span;
  if (index + 1 < items.size()) return fix.remove({item.begin, items[index + 1]->span.begin});
  const std::string_view source = context.source();
  const std::size_t before = source.find_last_not_of(" \t\r\n", item.begin - 1);
  const std::size_t after = skip_js_space(source, item.end);
  if (source[before] == ',') return fix.remove(make_span(before, item.end));
  return fix.remove(make_span(before + 1, source[after] == ',' ? skip_js_space(source, after + 1) : after));
}

FixDraft& replace_string(FixDraft& fix, const js::Node& literal, std::string_view content) {
  return fix.replace({literal.span.begin + 1, literal.span.end - 1}, content);
}

}  // namespace vtc::audit
