#include "migration/audit/library/member_paths.h"

#include "common/js/query.h"
#include "migration/audit/library/report.h"

namespace vtc::audit {

MemberPath MemberPath::from(const js::Node& node, std::string_view name, const List<const js::Node*>& ancestors,
                            Arena& arena) {
  constexpr std::size_t most_links = 8;
  const auto span_of_name = [](const js::Node& link) {
    const auto* const access = js::as<js::Member>(&link);
    return access != nullptr ? access->property->span : link.span;
  };
  MemberPath path{{arena, {{name, span_of_name(node), nullptr, &node}}}};
  for (std::size_t index = ancestors.size(); index-- > 0 && path.links.size() < most_links;) {
    const js::Node* const user = ancestors[index];
    if (user->kind == js::Kind::type_cast) continue;
    path.links.back().user = user;
    const auto* const access = js::as<js::Member>(user);
    if (access == nullptr || access->computed || js::without_casts(access->object) != path.links.back().node) break;
    path.links.push_back(arena, {js::member_name(user), span_of_name(*user), nullptr, user});
  }
  return path;
}

void check_member_path(const MemberPath& path, const catalogue::Table& table, const UsedLibrary& library,
                       std::string_view owner, ShapeChecker& shapes, Context& context) {
  Buffer spelled(context.arena());
  catalogue::Match match;
  std::string_view name;
  const MemberPath::Link* last = nullptr;
  for (const MemberPath::Link& link : path.links) {
    spelled << (spelled.empty() ? "" : ".") << link.name;
    const catalogue::Match found = table.find(spelled.view(), context.arena());
    // A `*` stands for one name, so that what follows it stays as it is.
    if (!found || found.change == match.change) continue;
    match = found;
    name = spelled.view();
    last = &link;
  }
  if (!match || match->is_silent()) return;

  const auto* const call = js::as<js::Call>(path.links.back().user);
  if (call != nullptr && !match->keys.empty() && js::without_casts(call->callee) == path.links.back().node) {
    for (const js::Node* argument : call->arguments) {
      shapes.check(shapes.finder().find(project::Value::of(context.module(), argument)), *match.change,
                   {library, context.format("the options of `{}`", {name}), call->span});
    }
  }
  if (!match->ends_name() && (match->check.empty() || !match->keys.empty())) return;

  const std::string_view successor = match.fill(match->to, context.arena());
  const Span span{path.links.front().span.begin, last->span.end};
  const std::string_view subject = context.format("`{}`{}", {name, owner});
  Draft& draft = report_change(context, library, *match.change, span,
                               change_message(context, library, *match.change, subject, successor));
  const auto* const assignment = js::is(last->user, js::Kind::assignment) ? js::as<js::Binary>(last->user) : nullptr;
  const bool assigns_to_call = assignment != nullptr && assignment->left == last->node && successor.ends_with(')');
  if (successor.empty() || !may_fix(library, *match.change) || assigns_to_call || context.text(span) != name) return;
  draft.fix(library_fix(context, library).assuming(match->assuming).replace(span, successor));
}

}  // namespace vtc::audit
