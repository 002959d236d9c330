cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

# With -DSOFA_HEIST_CHECKOUT=path/to/sofa-heist the engine is built along; otherwise it must be installed.
if(SOFA_HEIST_CHECKOUT)
  add_subdirectory(${SOFA_HEIST_CHECKOUT} sofa-heist EXCLUDE_FROM_ALL)
else()
  find_package(SofaHeist 2 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE SofaHeist::engine)
