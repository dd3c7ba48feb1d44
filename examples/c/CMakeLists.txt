cmake_minimum_required(VERSION 3.18)
project(float_box LANGUAGES C)

if(NOT TARGET plimsoll::plimsoll)
  find_package(plimsoll 0.1 REQUIRED)
endif()

add_executable(float_box float_box.c)
target_link_libraries(float_box plimsoll::plimsoll)
