set(SANITIZE -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)

add_library(checked STATIC ${SIMULATOR_SOURCES} ${MESH_SOURCES})
target_compile_options(checked PUBLIC ${SANITIZE} -O1 -g1 -Werror)
target_link_options(checked PUBLIC ${SANITIZE})
target_link_libraries(checked PUBLIC m)

# Compiled here only so that clang-tidy knows how to read them.
file(GLOB BINDINGS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/wasm/*.c)
add_library(bindings OBJECT EXCLUDE_FROM_ALL ${BINDINGS})

file(GLOB TESTS CONFIGURE_DEPENDS *_test.c)
foreach(source ${TESTS})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} checked)
  add_test(${name} ${name})
endforeach()

# npm run fuzz. It has its own copy of the sources, built for coverage.
add_executable(fuzz EXCLUDE_FROM_ALL ../fuzz/fuzz.c ${SIMULATOR_SOURCES} ${MESH_SOURCES})
target_compile_options(fuzz PRIVATE ${SANITIZE} -fsanitize=fuzzer -O2 -g -DPLIMSOLL_FUZZ)
target_include_directories(fuzz PRIVATE .)
target_link_libraries(fuzz ${SANITIZE} -fsanitize=fuzzer m)
