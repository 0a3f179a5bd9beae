# What `cmake --install` gives: the program, a shared library, its header, and ways to find them.
if(STICKSTAGE_SANITIZE OR STICKSTAGE_FUZZ)
    return()
endif()
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Hidden, our Box2D and cJSON cannot clash with a program's own, and calls within stay direct.
set_target_properties(stickstage_core box2d cjson PROPERTIES POSITION_INDEPENDENT_CODE ON
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

add_library(stickstage_library SHARED $<TARGET_OBJECTS:stickstage_core>)
target_link_libraries(stickstage_library PRIVATE box2d cjson m)
target_include_directories(stickstage_library INTERFACE
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(stickstage_library PROPERTIES OUTPUT_NAME stickstage EXPORT_NAME stickstage
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/stickstage")
install(TARGETS stickstage)
install(TARGETS stickstage_library EXPORT stickstage)
install(FILES src/stage/stickstage.h TYPE INCLUDE)
install(EXPORT stickstage NAMESPACE stickstage:: FILE stickstageConfig.cmake
    DESTINATION "${package_folder}")
write_basic_package_version_file(stickstageConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/stickstageConfigVersion.cmake" DESTINATION "${package_folder}")

# Its paths are relative, so that `--prefix` may be chosen when installing.
file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(CONFIGURE OUTPUT stickstage.pc @ONLY CONTENT [[
Name: stickstage
Description: A stick-figure physics stage that you direct with commands and rules
Version: @PROJECT_VERSION@
Cflags: -I${pcfiledir}/@headers@
Libs: -L${pcfiledir}/.. -lstickstage
]])
install(FILES "${PROJECT_BINARY_DIR}/stickstage.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES LICENSE TYPE DOC)
install(FILES "${BOX2D_SOURCE}/LICENSE" TYPE DOC RENAME LICENSE.Box2D)
install(FILES "${CJSON_SOURCE}/LICENSE" TYPE DOC RENAME LICENSE.cJSON)
