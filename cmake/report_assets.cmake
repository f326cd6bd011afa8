# Puts the styles and scripts of the HTML reports into app/output/html_page.cpp, with no need for Node.
# The ES modules are joined into one, without their imports and exports, so top-level names must be unique in web/ui
# and web/report, and only main.js may use another module while it loads.
function(vtc_embed_report_assets target)
  set(web ${PROJECT_SOURCE_DIR}/web)
  file(GLOB styles CONFIGURE_DEPENDS ${web}/ui/styles/*.css)
  list(APPEND styles ${web}/report/report.css)
  file(GLOB scripts CONFIGURE_DEPENDS ${web}/ui/*.js ${web}/report/*.js)
  list(REMOVE_ITEM scripts ${web}/report/main.js)
  list(APPEND scripts ${web}/report/main.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${styles} ${scripts})

  foreach(kind styles scripts)
    foreach(file IN LISTS ${kind})
      file(READ ${file} text)
      string(APPEND joined_${kind} "\n${text}")
    endforeach()
  endforeach()
  string(REGEX REPLACE "\nimport [^;]*;" "" joined_scripts "${joined_scripts}")
  string(REPLACE "\nexport " "\n" joined_scripts "${joined_scripts}")

  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${generated}/report_assets.inc CONTENT [[
constexpr char report_styles[] = R"asset(@joined_styles@)asset";
constexpr char report_script[] = R"asset(@joined_scripts@)asset";
]] @ONLY)
  target_include_directories(${target} PRIVATE ${generated})
endfunction()
