# Puts the styles and scripts of the HTML reports into app/output/html_page.cpp, with no need for Node.
function(vtc_embed_report_assets target)
  set(web ${PROJECT_SOURCE_DIR}/web)
  file(GLOB styles CONFIGURE_DEPENDS ${web}/ui/styles/*.css)
  list(APPEND styles ${web}/report/report.css)
  file(GLOB scripts CONFIGURE_DEPENDS ${web}/ui/*.js ${web}/report/*.js)
  vtc_join_modules(joined_scripts ${scripts})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${styles})
  foreach(file IN LISTS styles)
    file(READ ${file} text)
    string(APPEND joined_styles "\n${text}")
  endforeach()

  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${generated}/report_assets.inc CONTENT [[
constexpr char report_styles[] = R"asset(@joined_styles@)asset";
constexpr char report_script[] = R"asset(@joined_scripts@)asset";
]] @ONLY)
  target_include_directories(${target} PRIVATE ${generated})
endfunction()
