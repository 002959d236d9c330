cmake_minimum_required(VERSION 3.25)
project(SofaHeist VERSION 2.0.0 LANGUAGES CXX)

option(SOFA_HEIST_TESTS "Build the tests, which need GoogleTest, and turn assertions on" OFF)
option(SOFA_HEIST_SANITIZE "Build the tests with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SOFA_HEIST_SSE4 "On x86-64, use SSE4.2 and POPCNT" ON)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# A project that adds this folder chooses its own warnings, optimisation and assertions.
set(builds_module OFF)
if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
  set(builds_module ON)
  add_compile_options(-Wall -Wextra -Wshadow -msimd128 -fno-exceptions -flto)
elseif(SOFA_HEIST_TESTS)
  # Without NDEBUG, so that the tests check the invariants that the proofs rest on.
  set(CMAKE_CXX_FLAGS_RELEASE "-Wall -Wextra -Wshadow -O2")
  if(SOFA_HEIST_SANITIZE)
    string(APPEND CMAKE_CXX_FLAGS_RELEASE
      " -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
  endif()
endif()
set(vector_options "")
if(SOFA_HEIST_SSE4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT EMSCRIPTEN AND NOT MSVC)
  set(vector_options -msse4.2)
endif()

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS engine/bindings/*.cpp)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS engine/*.cpp)
list(REMOVE_ITEM core_sources ${binding_sources})

add_library(sofa_heist STATIC ${core_sources})
add_library(SofaHeist::engine ALIAS sofa_heist)
set_target_properties(sofa_heist PROPERTIES EXPORT_NAME engine)
target_compile_features(sofa_heist PUBLIC cxx_std_20)
target_compile_options(sofa_heist PRIVATE ${vector_options})
target_include_directories(sofa_heist PRIVATE engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
# At -O3, GCC 12 wrongly warns that the loops over small arrays in these two files overflow.
set_property(SOURCE engine/shop/heuristics/tiles/placement_graph.cpp engine/shop/solvers/breadth_first/breadth_first_search.cpp
  PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)

if(NOT builds_module)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/SofaHeist)
  write_basic_package_version_file(SofaHeistConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(TARGETS sofa_heist EXPORT SofaHeistConfig INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY engine/include/ TYPE INCLUDE)
  install(EXPORT SofaHeistConfig NAMESPACE SofaHeist:: DESTINATION ${package_folder})
  install(FILES ${PROJECT_BINARY_DIR}/SofaHeistConfigVersion.cmake DESTINATION ${package_folder})
endif()

if(builds_module)
  add_executable(engine ${binding_sources})
  target_include_directories(engine PRIVATE engine)
  target_link_libraries(engine PRIVATE sofa_heist embind)
  # The engine is most of the page's first load, so only the searches' inner loops are compiled for speed.
  # Only Embind needs the names of types.
  target_compile_options(engine PRIVATE -Oz)
  target_compile_options(sofa_heist PRIVATE -Os -fno-rtti)
  set(hot_names
    breadth_first_search position_graph position_store move_generator landmark_bound
    hierarchical_ida_star refinement schedule projection lead_path pattern_bound pattern_database corridor_ranking
    ida_star tile_database tile_beam symbolic_a_star)
  list(JOIN hot_names "|" hot_pattern)
  set(hot_sources ${core_sources})
  list(FILTER hot_sources INCLUDE REGEX "/(${hot_pattern})[.]cpp$")
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
  set(cold_names
    portfolio strategies blockade_search piece_catalog level_maker corridor_beam novelty_search breadth_first_ida_star
    shop_search table_cache additive_databases row_by_row tile_puzzle tile_beam_restarts
    layout_search taken_levels pruner solving_scorer subset_search)
  list(JOIN cold_names "|" cold_pattern)
  set(cold_sources ${core_sources})
  list(FILTER cold_sources INCLUDE REGEX "/(${cold_pattern})[.]cpp$")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Without dynamic execution, the glue runs under a Content-Security-Policy that forbids eval.
  # Inlining is limited because a browser optimises whole functions, and has small ones ready sooner.
  target_link_options(engine PRIVATE
    -msimd128 -fno-exceptions -flto -Wno-version-check --no-entry --emit-tsd=engine.d.ts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200
    -sINCOMING_MODULE_JS_API=instantiateWasm,printErr --profiling-funcs)
  # Sorting the functions by name puts like ones together, which saves 3 KB after gzip. Emscripten's last pass would
  # undo it, so the link keeps the names and this step drops them.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_custom_command(TARGET engine POST_BUILD COMMAND ${binaryen}/bin/wasm-opt engine.wasm -o engine.wasm
    --enable-simd --enable-bulk-memory --enable-sign-ext --enable-mutable-globals --enable-nontrapping-float-to-int
    --reorder-functions-by-name --generate-stack-ir --optimize-stack-ir)
elseif(SOFA_HEIST_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_include_directories(engine_tests PRIVATE engine tests/engine)
  target_compile_options(engine_tests PRIVATE ${vector_options})
  target_compile_definitions(engine_tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
  target_link_libraries(engine_tests PRIVATE sofa_heist GTest::gtest_main)
  # One process, since the tests share their naively solved cases.
  add_test(NAME engine COMMAND engine_tests)

  # The example is built with this build's flags in a folder beside it, so that ccache has the engine's objects.
  function(add_example_test way option)
    add_test(NAME example_${way} COMMAND ${CMAKE_CTEST_COMMAND}
      --build-and-test ${PROJECT_SOURCE_DIR}/examples/cpp ${PROJECT_BINARY_DIR}-${way} --build-noclean
      --build-generator ${CMAKE_GENERATOR} --build-makeprogram ${CMAKE_MAKE_PROGRAM}
      --build-options ${option} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=${CMAKE_CXX_FLAGS_RELEASE}
      --test-command example)
    set_tests_properties(example_${way} PROPERTIES PASS_REGULAR_EXPRESSION "\n13 pushes\n81 moves: [A-J]-[UDLR]")
  endfunction()
  add_example_test(subdirectory -DSOFA_HEIST_CHECKOUT=${PROJECT_SOURCE_DIR})
  add_example_test(package -DCMAKE_PREFIX_PATH=${PROJECT_BINARY_DIR}/installed)
  add_test(NAME install COMMAND ${CMAKE_COMMAND} --install . --prefix ${PROJECT_BINARY_DIR}/installed)
  set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(example_package PROPERTIES FIXTURES_REQUIRED installed)
endif()
