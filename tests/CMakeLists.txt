add_library(tateti_test_support STATIC)
tateti_sources(tateti_test_support support/random.cpp support/scratch.cpp support/slips.cpp fuzz/readers.cpp)
target_include_directories(tateti_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tateti_test_support PUBLIC tateti::report Boost::headers nlohmann_json::nlohmann_json)
target_compile_definitions(tateti_test_support PUBLIC
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${PROJECT_BINARY_DIR}")

set(tests
  solver/engines solver/games solver/rules_file
  scripted/checker scripted/encodings scripted/language scripted/mending scripted/original scripted/programs
  scripted/properties scripted/shared_inputs scripted/slips scripted/tables scripted/wording
  report/catalogue report/messages
  cli/commands cli/compatibility cli/documentation cli/integrations cli/robustness
  fuzz/replay)
list(TRANSFORM tests APPEND _test.cpp OUTPUT_VARIABLE sources)
add_executable(tateti_tests)
tateti_sources(tateti_tests ${sources})
target_link_libraries(tateti_tests PRIVATE tateti_test_support Catch2::Catch2WithMain)
# The code under test is in the libraries, so optimising the tests themselves would only cost time.
target_compile_options(tateti_tests PRIVATE -O0 -Wno-trigraphs)
add_dependencies(tateti_tests tateti)

foreach(test IN LISTS tests)
  get_filename_component(file ${test} NAME)
  add_test(NAME ${test} COMMAND tateti_tests --filenames-as-tags "[#${file}_test]")
endforeach()
set_tests_properties(scripted/shared_inputs PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")

# These hand our output to other programs, and are skipped where one of those is missing.
foreach(test browser sarif junit graphviz completions)
  add_test(NAME outside/${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside/run ${test} $<TARGET_FILE:tateti>)
  set_tests_properties(outside/${test} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_executable(tateti_bench EXCLUDE_FROM_ALL)
tateti_sources(tateti_bench bench/main.cpp bench/measure.cpp bench/solving.cpp bench/verifying.cpp)
target_link_libraries(tateti_bench PRIVATE tateti_test_support)
add_dependencies(tateti_bench tateti)

add_executable(tateti_fuzz EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(tateti_fuzz PRIVATE tateti_test_support)
target_link_options(tateti_fuzz PRIVATE -fsanitize=fuzzer)
