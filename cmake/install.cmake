# Installs the library and its headers, for find_package(plimsoll).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# A project that uses add_subdirectory sees the public headers alone, as it would once installed.
foreach(header ${PUBLIC_HEADERS})
  get_filename_component(name ${header} NAME)
  configure_file(${header} include/${name} COPYONLY)
endforeach()
target_include_directories(plimsoll INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Before 1.0, a minor release may add fields to the public structs. So a program must be rebuilt, but
# its source, and the version that it asks for, still do.
set_target_properties(plimsoll PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
write_basic_package_version_file(plimsoll-config-version.cmake COMPATIBILITY SameMajorVersion)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/plimsoll)
install(TARGETS plimsoll EXPORT plimsoll)
install(EXPORT plimsoll NAMESPACE plimsoll:: FILE plimsoll-config.cmake DESTINATION ${config_folder})
install(FILES ${PROJECT_BINARY_DIR}/plimsoll-config-version.cmake DESTINATION ${config_folder})
install(FILES ${PUBLIC_HEADERS} TYPE INCLUDE)
install(FILES NOTICES.txt TYPE DOC)
