// Prints both versions' code for one file, and what a migration has to change in it.
#include <vtc/vtc.h>

#include <fstream>
#include <iostream>
#include <iterator>

int main(int argument_count, char** arguments) {
  std::ifstream input(argument_count == 2 ? arguments[1] : "", std::ios::binary);
  if (!input) {
    std::cerr << "Usage: review FILE, with a .vue or .html file that can be read\n";
    return 2;
  }
  const vtc::SourceFile file{arguments[1], {std::istreambuf_iterator<char>(input), {}}};

  const vtc::CompileResult code = vtc::compile(file);
  for (const vtc::Outcome& outcome : {code.v2.outcome, code.v3.outcome}) {
    if (outcome.ok()) continue;
    std::cerr << file.path << ": " << outcome.reason << '\n';
    return 1;
  }
  std::cout << code.v2.render << "\n\n" << code.v3.code << "\n\n";

  const vtc::AuditResult audit = vtc::audit({file});
  for (const vtc::Finding& finding : audit.files.front().findings) {
    std::cout << "line " << finding.range.start.line << ": " << finding.message << " [" << finding.rule << "]\n";
  }
}
