file(GLOB app_sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_app OBJECT ${app_sources})
target_link_libraries(plab_app PUBLIC plab_ui)
posteriorlab_target(plab_app <QtCore> <Eigen/Core> <random>)

add_executable(posteriorlab)
target_link_libraries(posteriorlab PRIVATE plab_app)
posteriorlab_executable(posteriorlab)

# A Windows program either always has a console or never has one, so it is linked twice. A terminal prefers the
# name that ends in .com, and a double click gets the .exe.
if(WIN32)
    set_target_properties(posteriorlab PROPERTIES SUFFIX .com)
    add_executable(posteriorlab_window WIN32)
    set_target_properties(posteriorlab_window PROPERTIES OUTPUT_NAME posteriorlab)
    target_link_libraries(posteriorlab_window PRIVATE plab_app)
    posteriorlab_executable(posteriorlab_window)
endif()

if(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/posteriorlab.icns)
    target_sources(posteriorlab PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(posteriorlab PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
endif()
