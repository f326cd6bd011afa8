#include "migration/audit/library/shapes.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {
namespace {

// A template's nodes have no scopes, which the editor of scripts finds an item's neighbours by.
void remove_property(FixDraft& fix, const project::Value& object, const js::Property& property,
                     const Context& context) {
  if (object.module->scopes().holds(&property)) return ScriptEditor(context, *object.module, fix).remove_item(property);
  const js::Nodes items = js::items_of(object.node);
  const js::Node* const* const place = std::find(items.begin(), items.end(), &property);
  if (place + 1 != items.end()) {
    fix.remove({property.span.begin, place[1]->span.begin});
  } else if (place != items.begin()) {
    fix.remove({place[-1]->span.end, property.span.end});
  } else {
    fix.replace(object.node->span, "{}");
  }
}

}  // namespace

bool ShapeChecker::check(const Literals& literals, const catalogue::Change& shape, const Use& use) {
  use_ = use;
  is_complete_ = true;
  add(literals, shape);
  while (!pending_.empty()) {
    const auto [literal, its_shape] = pending_.back();
    pending_.pop_back();
    for (const js::Node* item : js::items_of(literal.node)) {
      if (const auto* const property = js::as<js::Property>(item)) {
        check_property(literal, *property, *its_shape);
      } else if (item != nullptr) {
        add(finder_.find(literal.at(item->kind == js::Kind::spread ? js::as<js::Wrapper>(item)->argument : item)),
            *its_shape);
      }
    }
  }
  return is_complete_;
}

void ShapeChecker::add(const Literals& literals, const catalogue::Change& shape) {
  is_complete_ &= literals.is_complete;
  for (const project::Value& literal : literals.values) {
    if (seen_.emplace(literal.node, &shape).second) pending_.push_back(context_->arena(), {literal, &shape});
  }
}

void ShapeChecker::check_property(const project::Value& object, const js::Property& property,
                                  const catalogue::Change& shape) {
  Arena& arena = context_->arena();
  const std::string_view key = js::key_of(property);
  if (key.empty()) return;
  if (key == shape.nested) add(finder_.find(object.at(property.value)), shape);
  const catalogue::Match match = shape.keys.find(key, arena);
  if (!match || match->is_silent()) return;
  if (!match->keys.empty()) add(finder_.find(object.at(property.value)), *match.change);
  check_constants(object, property, match->values);

  if (!match->ends_name() && (!match->keys.empty() || !match->values.empty() || match->check.empty())) return;
  // An object that has both keys was written for both releases.
  const std::string_view successor = match.fill(match->to, arena);
  if (!successor.empty() && js::find_property(object.node, successor) != nullptr) return;
  const std::string_view subject = context_->format("the key `{}` in {}", {key, use_.owner});
  Draft& draft = report(*match.change, object.at(property.key), subject, successor);
  if (!may_fix(use_.library, *match.change)) return;
  FixDraft& fix = new_fix(*match.change, object);
  if (!successor.empty()) rename_key(fix, object.module->path, property, successor, *context_);
  if (match->drops) remove_property(fix, object, property, *context_);
  if (!fix.fix().edits.empty()) draft.fix(fix);
}

void ShapeChecker::check_constants(const project::Value& object, const js::Property& property,
                                   const catalogue::Table& values) {
  if (values.empty()) return;
  Arena& arena = context_->arena();
  for (const js::Node* branch : branches_of(property.value, arena)) {
    const std::optional<std::string_view> constant = constant_of(branch);
    const catalogue::Match match = constant ? values.find(*constant, arena) : catalogue::Match{};
    if (!match || match->is_silent()) continue;
    const std::string_view successor = match.fill(match->to, arena);
    const std::string_view subject =
        context_->format("`{}` for `{}` in {}", {*constant, js::key_of(property), use_.owner});
    Draft& draft = report(*match.change, object.at(branch), subject, successor);
    if (!may_fix(use_.library, *match.change)) continue;
    FixDraft& fix = new_fix(*match.change, object);
    if (!successor.empty() && js::string_of(branch)) {
      fix.replace_in(object.module->path, inside_quotes(*js::without_casts(branch)), successor);
    }
    if (match->drops && branch == property.value) remove_property(fix, object, property, *context_);
    if (!fix.fix().edits.empty()) draft.fix(fix);
  }
}

Draft& ShapeChecker::report(const catalogue::Change& change, const project::Value& place, std::string_view subject,
                            std::string_view successor) {
  const std::string_view message = change_message(*context_, use_.library, change, subject, successor);
  const bool is_here = place.module == &context_->module();
  Draft& draft = report_change(*context_, use_.library, change, is_here ? place.node->span : use_.span, message);
  return draft.caused_by(place.module->path, place.node->span);
}

FixDraft& ShapeChecker::new_fix(const catalogue::Change& change, const project::Value& place) const {
  const bool is_inline = place.module == &context_->module() && use_.span.contains(place.node->span);
  return library_fix(*context_, use_.library)
      .assuming(is_inline ? "" : "no other code reads the object")
      .assuming(change.assuming);
}

FixDraft& rename_key(FixDraft& fix, std::string_view file, const js::Property& property, std::string_view key,
                     const Context& context) {
  if (js::string_of(property.key)) return fix.replace_in(file, inside_quotes(*property.key), key);
  if (!std::all_of(key.begin(), key.end(), is_word)) key = context.format("'{}'", {key});
  if (property.shorthand) key = context.format("{}: {}", {key, js::key_of(property)});
  return fix.replace_in(file, property.key->span, key);
}

}  // namespace vtc::audit
