# Keeps the library's internal names, such as body_free, from clashing with a user's. A header that
# precedes every source file prefixes each function that an internal header declares, and leaves
# only plimsoll.h visible from a shared library.
file(GLOB headers CONFIGURE_DEPENDS src/*/*.h src/*/*/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})

set(renames "")
foreach(header ${headers})
  file(READ ${header} text)
  string(REGEX MATCHALL "\n[a-z][a-z0-9_ *]*[ *][a-z0-9_]+\\(" declarations "${text}")
  list(FILTER declarations EXCLUDE REGEX "^\n(static|typedef) ")
  foreach(declaration ${declarations})
    string(REGEX REPLACE ".*[ *]([a-z0-9_]+)\\($" "\\1" name "${declaration}")
    string(APPEND renames "#define ${name} plimsoll_private_${name}\n")
  endforeach()
endforeach()

file(CONFIGURE OUTPUT private_names.h CONTENT [[
#pragma GCC visibility push(default)
#include "plimsoll.h"
#pragma GCC visibility pop
@renames@]] @ONLY)
target_compile_options(plimsoll PRIVATE -include${PROJECT_BINARY_DIR}/private_names.h)
set_target_properties(plimsoll PROPERTIES C_VISIBILITY_PRESET hidden)
