#pragma once

#include <string_view>

#include "analysis/project/component.h"
#include "analysis/project/store.h"
#include "common/base/text_index.h"

namespace vtc::project {

// How a key of vue-i18n's messages is asked for, where it is written out.
struct KeyUses {
  List<Location> plain;  // The `t` of each `$t('key')` or `i18n.t('key')`.
  bool has_values = false;
  bool is_plural = false;  // `$tc` gets it.
};

// By key, in one file or in a whole application.
struct Translations {
  NameMap<KeyUses> uses;

  // It reads the text, so that a script which only translates need not be parsed.
  void read(std::string_view path, const TextIndex& index, Store& store);
  void add(const Translations& other, Arena& arena);
};

}  // namespace vtc::project
