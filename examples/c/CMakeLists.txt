cmake_minimum_required(VERSION 3.18)
project(plimsoll_examples LANGUAGES C)

if(NOT TARGET plimsoll::plimsoll)
  find_package(plimsoll 0.1 REQUIRED)
endif()

foreach(name float_box float_obj)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} plimsoll::plimsoll)
endforeach()

# With meshoptimizer (Debian's libmeshoptimizer-dev), a detailed file floats much faster.
find_path(MESHOPTIMIZER_INCLUDE_DIR meshoptimizer.h)
find_library(MESHOPTIMIZER_LIBRARY meshoptimizer)
if(MESHOPTIMIZER_INCLUDE_DIR AND MESHOPTIMIZER_LIBRARY)
  target_compile_definitions(float_obj PRIVATE HAVE_MESHOPTIMIZER)
  target_include_directories(float_obj SYSTEM PRIVATE ${MESHOPTIMIZER_INCLUDE_DIR})
  target_link_libraries(float_obj ${MESHOPTIMIZER_LIBRARY})
endif()
