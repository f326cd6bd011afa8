# Puts what `vtc-bench --runtime` runs in its browser into bench/runtime/scripts.cpp. Three of the scripts come from the
# npm packages that package.json pins. Without those the program still builds, and `--runtime` says what it lacks.
set(VTC_NODE_MODULES ${PROJECT_SOURCE_DIR}/node_modules CACHE PATH "Where the packages of package.json are installed")
set(VTC_EMBEDDED_PACKAGES acorn vue2 vue3)

function(vtc_embed_runtime_assets target)
  file(GLOB driver_modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/runtime/*.js)
  vtc_join_modules(driver ${driver_modules})
  file(GLOB harness_modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/runtime/guest/*.js)
  vtc_join_modules(harness ${harness_modules})

  set(scripts dist/acorn.js dist/vue.runtime.min.js dist/vue.runtime.global.prod.js)
  foreach(package script IN ZIP_LISTS VTC_EMBEDDED_PACKAGES scripts)
    # A glob makes the build notice a package that is installed later.
    file(GLOB found CONFIGURE_DEPENDS ${VTC_NODE_MODULES}/${package}/${script})
    if(NOT found)
      message(WARNING "${VTC_NODE_MODULES} has no ${package}, so vtc-bench is built without --runtime. "
                      "`scripts/setup runtimes` installs it.")
      break()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${found})
    file(READ ${found} ${package})
    file(READ ${VTC_NODE_MODULES}/${package}/package.json manifest)
    string(JSON ${package}_version GET "${manifest}" version)
  endforeach()

  foreach(member driver harness ${VTC_EMBEDDED_PACKAGES} vue2_version vue3_version)
    string(APPEND members ".${member} = whole_literal(R\"asset(${${member}})asset\"),\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/runtime_assets.inc CONTENT "@members@" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
