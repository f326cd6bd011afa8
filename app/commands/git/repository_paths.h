#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "app/commands/host.h"

namespace vtc::commands {

// Names files as GitHub knows them: from the root of the repository, wherever vtc runs and however a path is spelled.
class RepositoryPaths {
 public:
  explicit RepositoryPaths(Host& host);

  // Outside any repository, from the working folder; absolute if the file is not in there. It lasts as long as this.
  std::string_view name_of(std::string_view path);

 private:
  std::string find_name(const std::string& path) const;

  Host* host_;
  std::string working_folder_;
  std::optional<std::string> working_root_;
  std::map<std::string, std::string, std::less<>> names_;
};

}  // namespace vtc::commands
