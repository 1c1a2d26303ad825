# Gives a program what Windows needs inside it: its icon, its manifest, and the plugins of a static Qt.
function(posteriorlab_executable target)
    if(NOT WIN32)
        return()
    endif()
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin Qt6::QSvgIconPlugin Qt6::QSvgPlugin
        EXCLUDE_BY_TYPE styles generic)
endfunction()

if(WIN32)
    enable_language(RC)
endif()
