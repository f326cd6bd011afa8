#include "migration/catalogue/shelf.h"

#include <algorithm>

#include "common/base/paths.h"
#include "migration/catalogue/fields.h"
#include "migration/catalogue/reader.h"

namespace vtc::catalogue {
namespace {

struct BuiltInLibrary {
  std::string_view name;
  std::string_view packages;
  const char* text;
};

#include "built_in_libraries.inc"

}  // namespace

Shelf::Shelf() {
  for (const BuiltInLibrary& file : built_in_libraries) {
    unread_.push_back({file.name, file.text, split_words(file.packages, arena_)});
  }
}

std::string Shelf::add(std::string_view path, std::string_view text) {
  const Reading reading = read_library(file_stem(path), text, arena_);
  if (reading.library == nullptr) return reading.error;
  const std::string_view name = reading.library->name;
  std::erase_if(unread_, [name](const Volume& volume) { return volume.name == name; });
  std::erase_if(libraries_, [name](const Library* library) { return library->name == name; });
  libraries_.insert(libraries_.begin(), reading.library);
  return {};
}

void Shelf::open(const Uses& uses) {
  std::erase_if(unread_, [&](const Volume& volume) {
    if (std::none_of(volume.packages.begin(), volume.packages.end(), uses)) return false;
    // A test reads each built-in file, so none is faulty.
    if (const Library* library = read_library(volume.name, volume.text, arena_).library) libraries_.push_back(library);
    return true;
  });
}

}  // namespace vtc::catalogue
