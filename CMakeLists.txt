# Builds the core twice: as wasm modules under Emscripten, and as a native library with tests.
cmake_minimum_required(VERSION 3.18)
project(plimsoll VERSION 0.1.0 LANGUAGES C)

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

file(GLOB_RECURSE CORE_SOURCES CONFIGURE_DEPENDS src/sea/*.c src/hull/*.c src/hydrostatics/*.c
  src/radiation/*.c src/contact/*.c src/world/*.c)
list(APPEND CORE_SOURCES ${PROJECT_SOURCE_DIR}/src/mesh/mass.c)
file(GLOB_RECURSE IMPORT_SOURCES CONFIGURE_DEPENDS src/mesh/*.c)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  add_link_options(-msimd128 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=131072
    -sSTACK_SIZE=131072 -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0)
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  # The exports that docs/wasm.md documents.
  set(PUBLIC alloc free sea_create sea_destroy sea_heights
    hull_create hull_destroy hull_volume hull_buoyancy)
  list(TRANSFORM PUBLIC PREPEND _plimsoll_)
  list(JOIN PUBLIC "," PUBLIC)
  add_executable(plimsoll ${CORE_SOURCES} src/wasm/core.c src/wasm/stability.c src/wasm/exponential.c
    src/wasm/angles.c src/wasm/memory.c)
  # Every figure downloads this module, so only what runs in every tick is built for speed.
  set(HOT sea/surface sea/water sea/flow hull/wetted hull/pressure hull/drag tiers/pontoon tiers/anchored
    tiers/choose world/integrate world/immersion world/tick loads/loads loads/pressure loads/drag loads/radiation loads/cargo loads/hand)
  # Inlining all that it can would triple the size of the contact code, for little speed.
  set(WARM contact/touch contact/reduce hull/tree hull/hull constraints/broad_phase constraints/pair
    world/world constraints/impulses world/panel_solves world/body cascades/fft cascades/grids)
  foreach(source ${CORE_SOURCES} src/wasm/core.c src/wasm/stability.c)
    string(REGEX MATCH "[a-z]+/[a-z_]+\\.c$" name ${source})
    string(REPLACE ".c" "" name ${name})
    if(name IN_LIST WARM)
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Os)
    elseif(NOT name IN_LIST HOT)
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,plimsoll>:-Oz>)
    endif()
  endforeach()
  target_link_options(plimsoll PRIVATE -sEXPORTED_FUNCTIONS=${PUBLIC} -sMALLOC=emmalloc -Oz)

  add_executable(plimsoll_import ${IMPORT_SOURCES} src/wasm/import.c src/wasm/memory.c)
  target_compile_options(plimsoll_import PRIVATE -O2)
  target_link_options(plimsoll_import PRIVATE -sMAXIMUM_MEMORY=4GB -sERROR_ON_UNDEFINED_SYMBOLS=0)

  add_executable(plimsoll_pack src/wasm/pack.c)
  target_compile_options(plimsoll_pack PRIVATE -Os)
  target_link_options(plimsoll_pack PRIVATE -Oz -sALLOW_MEMORY_GROWTH=0)
  return()
endif()

add_library(plimsoll ${CORE_SOURCES})
add_library(plimsoll::plimsoll ALIAS plimsoll)
target_link_libraries(plimsoll PRIVATE m)
include(cmake/private-names.cmake)
include(cmake/install.cmake)

if(PLIMSOLL_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(examples/c)
endif()
