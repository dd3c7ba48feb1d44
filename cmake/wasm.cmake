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
# time in. Hot ones run for every body in every substep. Warm ones would triple in size if the
# compiler inlined all that it could, for little speed.
set(HOT "sea/(surface|water|flow|sheet)|hull/(wetted|loads/(drag|pressure))|contact/(distance|touch)|world/(constraints/(impulses|point)|tick|integrate|immersion|loads/(loads|pressure|drag|radiation|memory|drift|lift)|tiers/(pontoon|anchored))")
set(WARM "sea/beach|radiation/(green|panels|potential|slices)|contact/.*|hull/(tree|hull|medial)|sea/cascades/(fft|grids)|sea/wake/(step|propagate|walls|source|read|draw)|world/(island|panel_solves|shelter|idle/retire|constraints/.*|loads/.*|tiers/.*)")
foreach(source ${SIMULATOR_SOURCES})
  if(source MATCHES "/src/(${HOT})\\.c$")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O3)
  elseif(source MATCHES "/src/(${WARM})\\.c$")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Os)
  endif()
endforeach()

# The core's shapes use a part of the mesh code.
set(SHAPE_SOURCES ${MESH_SOURCES})
list(FILTER SHAPE_SOURCES INCLUDE REGEX "/src/mesh/(job|mesh|mass|polygon|weld|skin|shapes/.*)\\.c$")
add_module(plimsoll ${SIMULATOR_SOURCES} ${SHAPE_SOURCES} ${GLUE})
target_compile_options(plimsoll PRIVATE -Oz)
target_link_options(plimsoll PRIVATE -sMALLOC=emmalloc -Oz)

add_module(plimsoll_import ${MESH_SOURCES} ${GLUE} src/wasm/callbacks.c)
target_compile_options(plimsoll_import PRIVATE -O2)
target_link_options(plimsoll_import PRIVATE -sMAXIMUM_MEMORY=4GB -sERROR_ON_UNDEFINED_SYMBOLS=0)
