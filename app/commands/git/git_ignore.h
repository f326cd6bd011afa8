#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/git/repository.h"
#include "app/commands/walk/pattern_list.h"

namespace vtc::commands {

// What git ignores, but for the paths that the user named. All paths are absolute, with links resolved. The const
// methods may be called from several threads at once.
class GitIgnore {
 public:
  // The rules in force in one folder.
  class Scope {
   public:
    bool ignores(std::string_view name, bool is_folder) const;

   private:
    friend class GitIgnore;

    // An ignored folder that leads to a named path may hold that path's project, so it is read as context.
    enum class State : std::uint8_t { included, ignored, context };

    struct RuleFile {
      std::string folder;
      PatternList patterns;
      std::shared_ptr<const RuleFile> outer;
    };

    bool rules_match(std::string_view path, bool is_folder) const;
    bool is_tracked(std::string_view path) const;
    bool hides(std::string_view name, bool is_folder) const;

    std::string folder_;
    State state_ = State::included;
    std::shared_ptr<const Repository> repository_;
    std::shared_ptr<const RuleFile> rules_;
    std::vector<Failure> failures_;  // Of reading this folder's own files.
  };

  // `paths` are the files and folders on the command line, as they were given.
  GitIgnore(const std::vector<std::string>& paths, Host& host);

  Scope scope_of(const std::string& folder) const;
  // Saves reading the folder's rules again, and logs those that could not be read.
  void remember(const Scope& scope);

  // Whether the file or folder must be neither audited nor edited.
  bool ignores(const std::string& path, bool is_folder) const;
  // Takes out of a listing what is no part of the project. `folder` may have links in it.
  void remove_ignored(const std::string& folder, std::vector<DirectoryEntry>& entries) const;

 private:
  Scope enter(Scope outer, const std::string& folder) const;
  void add_rules(Scope& scope, const std::string& file) const;
  bool lies_in_named_path(std::string_view path) const;

  Host* host_;
  std::string working_folder_;
  std::set<std::string, std::less<>> named_;
  std::set<std::string, std::less<>> on_the_way_;  // The named paths and the folders above them.
  std::map<std::string, Scope, std::less<>> scopes_;
};

}  // namespace vtc::commands
