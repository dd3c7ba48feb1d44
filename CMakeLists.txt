# Builds the core twice: as wasm modules under Emscripten, and as a native library with tests.
cmake_minimum_required(VERSION 3.18)
project(plimsoll VERSION 0.2.0 LANGUAGES C)

option(PLIMSOLL_TESTS "Build the C tests, under ASan and UBSan" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Only cglm's own folder is exposed, since the rest of a system's headers break Emscripten.
find_path(CGLM_INCLUDE_DIR cglm/struct.h
  PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${CGLM_INCLUDE_DIR}/cglm DESTINATION ${PROJECT_BINARY_DIR}/third_party)
include_directories(src)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/third_party)

# Without fused multiply-adds, a native build rounds as wasm does.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno -fno-strict-aliasing
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${PROJECT_BINARY_DIR}=build)
# wasm's malloc aligns to 8 bytes, which is less than cglm would ask for.
add_compile_definitions(CGLM_ALL_UNALIGNED)

set(PUBLIC_HEADERS src/plimsoll.h src/plimsoll_mesh.h src/plimsoll_draw.h)

# Reading files is a wasm module of its own, which a page fetches only when it needs to.
file(GLOB_RECURSE SIMULATOR_SOURCES CONFIGURE_DEPENDS src/math/*.c src/memory/*.c src/sea/*.c src/hull/*.c
  src/hydrostatics/*.c src/radiation/*.c src/contact/*.c src/world/*.c)
file(GLOB_RECURSE MESH_SOURCES CONFIGURE_DEPENDS src/mesh/*.c)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
  return()
endif()

include(cmake/library.cmake)
include(cmake/install.cmake)

if(PLIMSOLL_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(examples/c)
endif()
