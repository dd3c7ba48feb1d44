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

set(GLUE src/wasm/memory.c src/wasm/layout.c)

# Every figure downloads the core, so it is built for size, but for the files that a tick spends its
# time in. Those say so in their first line. `// build: hot` is for one that runs for every body in
# every substep, and `// build: warm` for one that would triple in size if the compiler inlined all
# that it could, for little speed.
foreach(source ${SIMULATOR_SOURCES})
  file(STRINGS ${source} first_line LIMIT_COUNT 1)
  if(first_line STREQUAL "// build: hot")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O2)
  elseif(first_line STREQUAL "// build: warm")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Os)
  elseif(first_line MATCHES "^// build")
    message(FATAL_ERROR "${source} asks for a build that is neither hot nor warm")
  endif()
endforeach()

# The core's shapes use a part of the mesh code.
set(SHAPE_SOURCES ${MESH_SOURCES})
list(FILTER SHAPE_SOURCES INCLUDE REGEX "/src/mesh/(job|mesh|mass|polygon|weld|skin|shapes/.*)\\.c$")
add_module(plimsoll ${SIMULATOR_SOURCES} ${SHAPE_SOURCES} ${GLUE} src/wasm/libm.c)
target_compile_options(plimsoll PRIVATE -Oz)
# Binaryen would inline every function that has one caller. A browser compiles a function when it is first
# called, so a figure would wait for code that it never runs. A limit much under this one slows the ticks.
target_link_options(plimsoll PRIVATE -sMALLOC=emmalloc -Oz 
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=1000)

add_module(plimsoll_import ${MESH_SOURCES} ${GLUE} src/wasm/callbacks.c)
target_compile_options(plimsoll_import PRIVATE -O2)
target_link_options(plimsoll_import PRIVATE -sMAXIMUM_MEMORY=4GB -sERROR_ON_UNDEFINED_SYMBOLS=0)
