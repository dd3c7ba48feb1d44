# The native library. Only what the public headers declare is visible, so an internal name such as
# body_free never clashes with a user's.
add_library(plimsoll_objects OBJECT ${SIMULATOR_SOURCES} ${MESH_SOURCES})
set_target_properties(plimsoll_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# An archive has no visibility of its own. So the objects are linked into one, in which the hidden
# names are made local. Apple's linker does that unasked.
set(whole ${PROJECT_BINARY_DIR}/plimsoll${CMAKE_C_OUTPUT_EXTENSION})
if(NOT APPLE)
  set(localize COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${whole})
endif()
add_custom_command(OUTPUT ${whole}
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${whole} $<TARGET_OBJECTS:plimsoll_objects>
  ${localize}
  DEPENDS plimsoll_objects $<TARGET_OBJECTS:plimsoll_objects>
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(plimsoll ${whole})
add_library(plimsoll::plimsoll ALIAS plimsoll)
set_target_properties(plimsoll PROPERTIES LINKER_LANGUAGE C)
target_link_libraries(plimsoll PRIVATE m)
