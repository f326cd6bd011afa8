#include "optimize/advisor.h"

#include "common/base/line_index.h"
#include "migration/audit/suppressions.h"
#include "optimize/facts/methods.h"
#include "optimize/placement.h"
#include "optimize/pricing.h"
#include "optimize/weights.h"

namespace vtc::optimize {
namespace {

// Vue 3 does not patch what reads a constant of <script setup>, so a rewrite cannot save that.
explain::Settings with_setup_constants(explain::Settings settings, const project::Module& module) {
  if (module.document->scripts().setup() == nullptr || settings.v3.binding_metadata) return settings;
  constexpr std::size_t most_constants = 256;
  v3::BindingMetadata metadata;
  for (const auto& [name, variable] : module.scopes().top_level()) {
    const auto* const statement = js::as<js::Variables>(module.scopes().parent(variable->declarer));
    const js::Node* const value = variable->only_value;
    if (statement == nullptr || statement->keyword != js::VariableKind::constant) continue;
    const bool is_literal = js::as<js::Literal>(value) != nullptr;
    if ((is_literal || js::as<js::Collection>(value) != nullptr) && metadata.bindings.size() < most_constants)
      metadata.bindings.push_back(
          {std::string(name), is_literal ? v3::BindingType::literal_const : v3::BindingType::setup_const});
  }
  settings.v3.binding_metadata = std::move(metadata);
  return settings;
}

// The costliest elements first.
List<Candidate> candidates_of(Proposer& proposer) {
  for (const auto consider :
       {consider_static_trees, consider_once, consider_memo, consider_keys, consider_conditions, consider_children}) {
    consider(proposer);
  }
  const auto promise = [&proposer](const Candidate& candidate) {
    const explain::Node& node = proposer.verdicts(*candidate.element);
    return node.v2.cost.work() + node.v3.cost.work();
  };
  std::stable_sort(proposer.candidates.begin(), proposer.candidates.end(),
                   [&](const Candidate& left, const Candidate& right) { return promise(left) > promise(right); });
  return proposer.candidates;
}

// A list that the script spells out is counted at its real length.
void add_fixed_lengths(Proposer& proposer, Proposal& proposal) {
  constexpr std::size_t most_premises = 16;
  const auto add = [&](const Attribute* loop) {
    if (loop == nullptr || loop->expression == nullptr || proposal.premises.size() >= most_premises) return;
    const auto is_same = [loop](const Premise& each) { return each.code == loop->expression->code; };
    const auto length = fixed_length(proposer, *loop);
    if (!length || std::any_of(proposal.premises.begin(), proposal.premises.end(), is_same)) return;
    const Premise& premise =
        proposal.premises.push_back(proposer.arena, {loop->expression->code, Premise::Kind::length, *length});
    proposal.assumption = proposer.arena.concat(
        {proposal.assumption, proposal.assumption.empty() ? "" : " ", premise.sentence(proposer.arena)});
  };
  for (const Element* above = proposal.element->parent; above != nullptr; above = above->parent) add(above->loop);
  for (const source::Expression* const expression : proposer.expressions_in(*proposal.element)) {
    if (expression->role == source::ExpressionRole::parameters) add(expression->element->loop);
  }
}

// False if it saves nothing that was asked for.
bool weigh(Proposal& proposal, Target target, const Options& options) {
  const auto pays_in = [&proposal](Target version) {
    return proposal.time.in(version) > 0 || (proposal.dom_writes_saved == 0 && proposal.saving().in(version) > 0);
  };
  if (!pays_in(target)) {
    proposal.omission = Omission::other_version;
    return !options.target && (pays_in(Target::vue2) || pays_in(Target::vue3));
  }
  if (std::max(proposal.time.best_in(target), proposal.time_with_long_lists.best_in(target)) <
      (proposal.is_safe || proposal.pays_often ? least_nanoseconds_to_list : least_nanoseconds_to_check))
    proposal.belittle();
  return true;
}

// A project is on one version, even if its package.json does not tell which.
void doubt_version(Proposal& proposal) {
  if (proposal.time.v2 <= 0) proposal.speculate("The project is on Vue 3. Its version was not found; see --target.");
  if (proposal.time.v3 <= 0) proposal.speculate("The project is on Vue 2. Its version was not found; see --target.");
}

bool has_errors_in(Target target, const PerVersion<List<Diagnostic>>& errors) {
  return (target == Target::vue3 || !errors.v2.empty()) && (target == Target::vue2 || !errors.v3.empty());
}

Advice try_candidates(Proposer& proposer, Pricer& pricer, Placer& placer, Target target, const Options& options) {
  // Most that come to nothing do so at once.
  constexpr std::size_t candidates_per_trial = 4;
  Arena& arena = proposer.arena;
  const LineIndex lines(arena, placer.text());
  const audit::Suppressions suppressions(lines, arena);
  const auto is_wanted = [&options](const Proposal& each) {
    return options.lists_all || each.omission == Omission::none;
  };
  const bool is_version_unknown =
      !options.target && target == Target::both && !proposer.context.app().layout().dependencies.empty();
  std::size_t trials_left = pricer.affordable_trials();
  std::size_t candidates_left = trials_left * candidates_per_trial;
  Advice advice;
  for (const Candidate& candidate : candidates_of(proposer)) {
    if (trials_left == 0 || candidates_left == 0) {
      ++advice.untried;
      continue;
    }
    --candidates_left;
    std::optional<Proposal> proposal = candidate.build(proposer, *candidate.element);
    if (!proposal) continue;
    --trials_left;
    if (has_errors_in(target, proposer.explanation.errors))
      proposal->speculate("The template's errors have no part in this.");
    if (!is_wanted(*proposal)) continue;
    add_fixed_lengths(proposer, *proposal);
    const List<Edit> edits = placer.template_edits(*proposal);
    if (source::any_overlap({edits.begin(), edits.size()}) ||
        !pricer.price(*proposal, {edits.begin(), edits.size()}, target))
      continue;
    // A rewrite whose counts overflow before and after it seems to save nothing, and is missing from the sum.
    advice.saving.overflowed |= explain::has_overflowed(proposal->before);
    if (is_version_unknown && proposal->time.best_in(target) > 0) doubt_version(*proposal);
    if (weigh(*proposal, target, options) && is_wanted(*proposal) && placer.place(*proposal) &&
        !suppressions.hides(proposal->kind->id, proposal->span.begin)) {
      advice.rewrites.push_back(arena, *proposal);
      for (const auto& [name, code] : proposal->new_members) proposer.new_members.at(arena, name) = code;
    }
  }
  return advice;
}

void rank(Advice& advice, Target target, Arena& arena) {
  std::stable_sort(advice.rewrites.begin(), advice.rewrites.end(), [target](const Rewrite& left, const Rewrite& right) {
    return std::pair(left.time.in(target), right.span.begin) > std::pair(right.time.in(target), left.span.begin);
  });
  for (const Rewrite* const rewrite : independent(advice.rewrites, arena)) {
    advice.saving += rewrite->saving();
    advice.time += rewrite->time;
  }
}

}  // namespace

List<const Rewrite*> independent(const List<Rewrite>& ranked, Arena& arena) {
  List<const Rewrite*> chosen;
  for (const Rewrite& rewrite : ranked) {
    const auto overlaps = [reach = rewrite.reach](const Rewrite* other) {
      return other->reach.begin < reach.end && reach.begin < other->reach.end;
    };
    if (std::none_of(chosen.begin(), chosen.end(), overlaps)) chosen.push_back(arena, &rewrite);
  }
  return chosen;
}

Advisor::Advisor(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
                 const Options& options)
    : files_(&files),
      options_(&options),
      project_(paths, files, scheduler, options.audit.delimiters()),
      names_(paths, files),
      outside_(project_, files, scheduler, options.audit.delimiters()) {
  while (workers_.size() < scheduler.worker_count()) workers_.emplace_back(files, options);
}

Target Advisor::target_of(std::size_t index) const {
  const int major = project_.vue_major(names_.absolute(index));
  return options_->target.value_or(major == 0 ? Target::both : major < 3 ? Target::vue2 : Target::vue3);
}

Advice Advisor::advise(std::size_t index, std::size_t worker, Arena& arena) {
  const std::string_view path = names_.absolute(index);
  if (project_.is_audited_with_component(path)) return {};
  const auto& document = source::Document::open(names_.shown(path), *files_, options_->audit.delimiters(), arena);
  const std::optional<MarkupFile> file = MarkupFile::of(document, arena);
  if (!file) return {};
  const project::Module& module = project::read_module(document, path, arena);
  std::optional<Pricer> pricer = Pricer::of(*file, with_setup_constants(options_->settings, module), arena);
  if (!pricer) return {};

  workers_[worker].modules.start_file(module, project_.app(path).layout());
  project::Evaluator evaluator(workers_[worker].modules, arena, document.text().size());
  const audit::Context context(module, evaluator, project_, options_->audit, arena);
  const ComponentCode code(project_.component(path), module, evaluator, arena);
  State state(code, outside_);
  const Target target = target_of(index);
  const int major = project_.vue_major(path);
  Triggers triggers(state, target == Target::vue3);
  Proposer proposer{context,
                    state,
                    triggers,
                    workers_[worker].children,
                    pricer->explanation(),
                    file->offset,
                    /*may_run_on_vue2=*/target != Target::vue3 || (major != 0 && major < 3),
                    /*may_run_on_vue3=*/target != Target::vue2 || major >= 3,
                    /*has_long_lists=*/options_->settings.items >= long_list_items};
  Placer placer(context, names_);
  Advice advice = try_candidates(proposer, *pricer, placer, target, *options_);
  rank(advice, target, arena);
  return advice;
}

}  // namespace vtc::optimize
