# Lists the audit rules for migration/audit/rule_table.cpp, so that adding a rule means adding one file.
# A file called some_rule.cpp defines vtc::rules::some_rule::rule, whose id is "some-rule".
function(vtc_add_rule_table target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    string(REPLACE "_" "-" id ${name})
    list(APPEND ids ${id})
    string(REGEX REPLACE "^.*/${folder}/([^/]*)/.*$" "\\1" subject_of_${id} ${file})
  endforeach()
  list(SORT ids)
  foreach(id IN LISTS ids)
    string(REPLACE "-" "_" name ${id})
    string(APPEND declarations "namespace rules::${name} { extern const Rule rule; }\n")
    string(APPEND addresses "    &rules::${name}::rule,\n")
    string(APPEND subjects "    \"${subject_of_${id}}\",\n")
  endforeach()

  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${generated}/rule_addresses.inc CONTENT [[
namespace vtc {
@declarations@
constexpr const audit::Rule* rule_addresses[] = {
@addresses@};
constexpr std::string_view rule_subjects[] = {
@subjects@};
}
]] @ONLY)
  target_include_directories(${target} PRIVATE ${generated})
endfunction()
