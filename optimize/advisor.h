#pragma once

#include <deque>
#include <string>
#include <vector>

#include "migration/audit/audit.h"
#include "migration/audit/path_names.h"
#include "optimize/facts/children.h"
#include "optimize/facts/outside.h"
#include "optimize/rewrite.h"

namespace vtc::optimize {

struct Options {
  explain::Settings settings;
  audit::Options audit;          // How to read the project.
  std::optional<Target> target;  // None for the version that each file's project is on.
  bool lists_all = false;
};

struct Advice {
  List<Rewrite> rewrites;  // The largest saving of time first.
  Saving saving;           // These two are of the best rewrites that leave each other's elements alone.
  Saving time;
  std::size_t untried = 0;  // Each rewrite takes a compilation, so a large template has only its likeliest tried.
};

// Those of `ranked` that reach into no better one. Two rewrites of one subtree would claim the same work.
List<const Rewrite*> independent(const List<Rewrite>& ranked, Arena& arena);

// Reads the project around some templates, and finds the rewrites of each.
class Advisor {
 public:
  // It keeps pointers to all but the scheduler.
  Advisor(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler, const Options& options);

  // `index` is a file's place among the paths.
  Target target_of(std::size_t index) const;
  // Empty for a template that cannot be read, or passes a limit. No two calls with one `worker` may overlap.
  Advice advise(std::size_t index, std::size_t worker, Arena& arena);

 private:
  struct Worker {
    Worker(const FileSource& files, const Options& options)
        : modules(files, options.audit.delimiters()), children(options.settings) {}

    project::ModuleCache modules;
    Children children;
  };

  const FileSource* files_;
  const Options* options_;
  project::Project project_;
  audit::PathNames names_;
  OutsideCode outside_;
  std::deque<Worker> workers_;
};

}  // namespace vtc::optimize
