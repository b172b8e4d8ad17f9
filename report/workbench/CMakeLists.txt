# The tests build this as machine code too, so they need no Emscripten.
add_library(tateti_workbench OBJECT)
tateti_sources(tateti_workbench
  classes.cpp draft.cpp exports.cpp files.cpp request.cpp rewrites.cpp views.cpp workbench.cpp)
tateti_builds_on(tateti_workbench tateti::report)
target_link_libraries(tateti_workbench PRIVATE nlohmann_json::nlohmann_json)
target_compile_features(tateti_workbench PRIVATE cxx_std_20)
tateti_warnings(tateti_workbench)
tateti_optimise_lightly(tateti_workbench)
if(NOT EMSCRIPTEN)
  return()
endif()

# No program is run here, but the code that would must link, and Emscripten has a stub for only one of these.
target_compile_definitions(tateti_drivers PRIVATE posix_spawnp=posix_spawn)

add_executable(tateti_core)
target_link_libraries(tateti_core PRIVATE tateti_workbench)
# The stack is as large as the command line's.
target_link_options(tateti_core PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,print -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sEXPORTED_FUNCTIONS=_request_room,_answer_request,_answer_bytes -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)

# The page holds these libraries, so it holds their notices too.
file(GLOB notices ${TATETI_SOURCES}/*/LICENSE* ${EMSCRIPTEN_ROOT_PATH}/LICENSE
  ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT /usr/share/doc/nlohmann-json3-dev/copyright
  /usr/share/doc/libtomlplusplus-dev/copyright /usr/share/doc/libdtl-dev/copyright)
add_custom_target(tateti_page
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js $<TARGET_FILE:tateti_core>
    ${PROJECT_BINARY_DIR}/tateti.html ${notices}
  VERBATIM)
