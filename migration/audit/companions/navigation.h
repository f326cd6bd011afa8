#pragma once

#include "analysis/project/routes.h"
#include "migration/audit/companions/companions.h"

// Where code talks to the router.
namespace vtc::audit {

using project::RouteRecord;

// A check of a member access and of the node that uses it, which serves for scripts and for `$router` in templates.
using RouterMemberCheck = void (*)(const js::Member& access, const js::Node* user, Context&);

template <RouterMemberCheck check>
void check_in_script(const js::Member& access, Context& context) {
  check(access, context.script().scopes().user(&access), context);
}

template <RouterMemberCheck check>
void check_in_template(const Reference& reference, Context& context) {
  if (reference.name != "$router" || js::owner_of(reference.parent) != reference.node) return;
  check(*js::as<js::Member>(reference.parent), reference.grandparent, context);
}

// Null unless `user` calls `callee`.
inline const js::Call* call_of(const js::Node& callee, const js::Node* user) {
  const auto* const call = js::as<js::Call>(user);
  return call != nullptr && js::without_casts(call->callee) == &callee ? call : nullptr;
}

// `router.push(...)` or `router.replace(...)`.
Evidence navigates(const js::Node* node, const Context& context);
// Whether the node lies in a function that has a guard's three parameters, or that is given to `beforeEach`.
bool is_in_guard(const js::Node* node, const js::Scopes& scopes);

// An object that says where to go.
struct Destination {
  const js::Node* object = nullptr;
  const Attribute* link = nullptr;  // The `:to` whose value it is, or is a branch of.
  bool is_data = false;             // Other code may read its properties.
};

// Those given to `push`, `replace`, `resolve` and `next`, or written as a `to` or a `redirect`.
List<Destination> destinations_in(const Script& script, const Context& context);
List<Destination> destinations_in(const Expression& expression, const Context& context);

inline List<const RouteRecord*> route_records(const Script& script, const Context& context) {
  return context.remember(&script, [&] { return read_route_records(script.module(), context.arena()); });
}

template <void (*check)(const Destination&, Context&), class Subject>
void check_destinations(const Subject& subject, Context& context) {
  for (const Destination& destination : destinations_in(subject, context)) check(destination, context);
}

template <void (*check)(const RouteRecord&, Context&)>
void check_route_records(const Script& script, Context& context) {
  for (const RouteRecord* record : route_records(script, context)) check(*record, context);
}

inline const project::Routes& routes_of_app(const Context& context) { return context.app().routes(); }

}  // namespace vtc::audit
