#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "migration/catalogue/library.h"

namespace vtc::catalogue {

// The libraries of one run: those built in, and those that the configuration adds.
class Shelf {
 public:
  using Uses = std::function<bool(std::string_view package)>;

  Shelf();

  // Replaces a library whose file has the same name. Returns the file's first fault as `line:column: message`, if any.
  std::string add(std::string_view path, std::string_view text);
  // Reads the built-in files that name a package that is used, unless that was done before.
  void open(const Uses& uses);
  // Those that were added or opened, the last added first.
  const std::vector<const Library*>& libraries() const { return libraries_; }

 private:
  struct Volume {
    std::string_view name;
    std::string_view text;
    List<std::string_view> packages;
  };

  Arena arena_;
  std::vector<Volume> unread_;
  std::vector<const Library*> libraries_;
};

}  // namespace vtc::catalogue
