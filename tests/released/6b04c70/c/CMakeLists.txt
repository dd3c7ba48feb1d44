cmake_minimum_required(VERSION 3.18)
project(released LANGUAGES C)

find_package(plimsoll REQUIRED)

add_executable(released main.c sea.c bodies.c world.c mesh.c draw.c)
target_link_libraries(released plimsoll::plimsoll m)
