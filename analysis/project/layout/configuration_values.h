#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/project/layout/configuration_files.h"
#include "analysis/project/layout/configuration_script.h"

namespace vtc::project {

struct HelperCall;

// An expression, with what its names mean. With the root of its script as `node`, it is that module.
struct Term {
  const js::Node* node = nullptr;  // Null for a value that is not known.
  const ConfigurationScript* script = nullptr;
  const HelperCall* call = nullptr;

  Term with(const js::Node* other) const { return {other, script, call}; }
};

struct HelperCall {
  Term function;
  std::vector<Term> arguments;
};

// Works out the values in a build's configuration without running it: constants, imports, small helper functions and
// Node's functions for paths. The build is taken to be one for production, started in the application's folder.
class ConfigurationValues {
 public:
  struct Entry {
    std::string key;
    Term value;
  };

  ConfigurationValues(AppLayout& app, ConfigurationFiles& files) : app_(app), files_(files) {}

  // Null if the file does not parse, which is then listed as unread.
  const ConfigurationScript* load(const std::string& path);
  // The project's file that a script imports; empty if there is none.
  std::string file_of(std::string_view request, const ConfigurationScript& importer) const;

  // The literal or function that a term stands for, or the last expression on the way that can be followed.
  Term follow(Term term);
  // What a script exports, or what the function that it exports returns.
  Term settings_of(const ConfigurationScript& script);
  Term member(Term object, std::string_view name);
  // With what is spread into the object or array.
  std::vector<Entry> entries(Term object);
  std::vector<Term> items(Term array);
  // Of a string, and of a boolean as it is spelled.
  std::optional<std::string> text(Term term);
  std::optional<bool> truth(Term term);

  // Whether it gave up on some value, which only an endless or a huge configuration brings about.
  bool is_exhausted() const { return steps_left_ == 0; }

 private:
  class Descent;

  Term step(Term term);
  Term value_of(const ConfigurationScript::Binding& binding, Term use);
  Term result_of(Term function, std::vector<Term> arguments);
  Term step_into_call(Term term);
  Term module_at(std::string_view request, const ConfigurationScript& importer);
  std::vector<Term> spread_out(const js::Nodes& nodes, Term around);
  std::optional<std::string> text_of_place(Term term);
  std::optional<std::string> text_of_call(Term term);

  AppLayout& app_;
  ConfigurationFiles& files_;
  std::map<std::string, ConfigurationScript> scripts_;
  std::deque<HelperCall> calls_;
  std::size_t steps_left_ = 1'000'000;
  int depth_ = 0;
};

}  // namespace vtc::project
