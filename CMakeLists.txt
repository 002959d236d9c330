cmake_minimum_required(VERSION 3.25)
project(SofaHeist LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(SOFA_HEIST_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

add_compile_options(-Wall -Wextra -Wshadow)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -flto)
else()
  # Native builds exist for the tests, which check the invariants that the proofs rest on.
  add_compile_options(-UNDEBUG)
endif()
if(SOFA_HEIST_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -O1)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS engine/bindings/*.cpp)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS engine/*.cpp)
list(REMOVE_ITEM core_sources ${binding_sources})

add_library(engine_core STATIC ${core_sources})
target_include_directories(engine_core PUBLIC engine)

if(EMSCRIPTEN)
  add_executable(engine ${binding_sources})
  target_link_libraries(engine PRIVATE engine_core embind)
  # The engine is most of the page's first load, so only the searches' inner loops are compiled for speed.
  target_compile_options(engine PRIVATE -Oz)
  target_compile_options(engine_core PRIVATE -Os)
  set(hot_names
    breadth_first_search ida_star tile_bound position_graph position_table landmark_bound
    refinement schedule projection lead_path pattern_bound pattern_database corridor_heuristic)
  list(JOIN hot_names "|" hot_pattern)
  set(hot_sources ${core_sources})
  list(FILTER hot_sources INCLUDE REGEX "/(${hot_pattern})[.]cpp$")
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
  set(cold_sources ${core_sources})
  list(FILTER cold_sources INCLUDE REGEX "/(portfolio|roster|row_by_row|tile_puzzle|blockade_search|showroom)[.]cpp$")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Without dynamic execution, the glue runs under a Content-Security-Policy that forbids eval.
  # Inlining is limited because a browser optimises whole functions, and has small ones ready sooner.
  target_link_options(engine PRIVATE
    -msimd128 -fno-exceptions -flto -Wno-version-check --no-entry --emit-tsd=engine.d.ts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200
    -sINCOMING_MODULE_JS_API=instantiateWasm,printErr)
else()
  find_package(GTest REQUIRED)
  enable_testing()
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_include_directories(engine_tests PRIVATE tests/engine)
  target_compile_definitions(engine_tests PRIVATE FIXTURES="${CMAKE_SOURCE_DIR}/tests/fixtures")
  target_link_libraries(engine_tests PRIVATE engine_core GTest::gtest_main)
  # One process, since the tests share their naively solved cases.
  add_test(NAME engine COMMAND engine_tests)
endif()
