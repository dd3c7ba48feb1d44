# The two wasm modules. The linker keeps only what a module's exports reach.
add_compile_options(-msimd128)
add_link_options(-msimd128 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=131072
  -sSTACK_SIZE=131072 -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

function(add_module name)
  set(exports ${PROJECT_SOURCE_DIR}/src/wasm/${name}.exports)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE -sEXPORTED_FUNCTIONS=@${exports})
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${exports})
endfunction()

add_library(shared OBJECT ${MESH_SOURCES} src/wasm/memory.c src/wasm/layout.c)
target_compile_options(shared PRIVATE -O2)

# Every figure downloads the core, so only the files that run for every body in every substep are
# built for speed. Inlining all that it can would triple the size of the rest, for little gain.
set(HOT_PATTERN "/src/(sea/(surface|water|flow)|hull/(wetted|pressure|drag)|world/(tick|integrate|immersion|loads/.*|tiers/.*))\\.c$")
set(COLD_SOURCES ${SIMULATOR_SOURCES})
list(FILTER COLD_SOURCES EXCLUDE REGEX ${HOT_PATTERN})
set_source_files_properties(${COLD_SOURCES} PROPERTIES COMPILE_OPTIONS -Os)

add_module(plimsoll ${SIMULATOR_SOURCES})
target_link_libraries(plimsoll PRIVATE shared)
target_link_options(plimsoll PRIVATE -sMALLOC=emmalloc -Oz)

add_module(plimsoll_import src/wasm/callbacks.c)
target_link_libraries(plimsoll_import PRIVATE shared)
target_link_options(plimsoll_import PRIVATE -sMAXIMUM_MEMORY=4GB -sERROR_ON_UNDEFINED_SYMBOLS=0)
