# All that differs in a browser. These sources take the place of the desktop's that are listed below.
file(GLOB browser_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER browser_sources EXCLUDE REGEX /zip.cpp$)  # It needs a private part of the Qt that is built for the web.
add_library(plab_browser OBJECT ${browser_sources})
target_link_libraries(plab_browser PUBLIC plab_ui)
posteriorlab_target(plab_browser)
if(NOT EMSCRIPTEN)
    return()  # They are only compiled, so that the checks see them.
endif()

set(root ${PROJECT_SOURCE_DIR})
set_source_files_properties(
    ${root}/core/base/machine.cpp ${root}/core/scripts/process_guard.cpp ${root}/core/scripts/script_process.cpp
    ${root}/ui/widgets/desktop_files.cpp ${root}/ui/window/stay_awake.cpp
    TARGET_DIRECTORY plab_core plab_ui PROPERTIES HEADER_FILE_ONLY ON)

qt_add_executable(posteriorlab MANUAL_FINALIZATION zip.cpp)
target_link_libraries(posteriorlab PRIVATE plab_browser Qt6::CorePrivate)
qt_import_plugins(posteriorlab INCLUDE Qt6::QWasmIntegrationPlugin Qt6::QSvgIconPlugin Qt6::QSvgPlugin
    EXCLUDE Qt6::QICOPlugin Qt6::QGifPlugin)
# A thread that has no worker ready starts only once the window's thread is idle, so the page keeps some in reserve.
set_target_properties(posteriorlab PROPERTIES
    QT_WASM_PTHREAD_POOL_SIZE Module.workers
    QT_WASM_INITIAL_MEMORY 256MB
    QT_WASM_MAXIMUM_MEMORY 2GB
    QT_WASM_EXTRA_EXPORTED_METHODS stringToNewUTF8,PThread
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
# The usual allocator has one lock for all threads.
target_link_options(posteriorlab PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/library.js
    -sEXPORTED_FUNCTIONS=_main,_free,_plabTellProgram -sMALLOC=mimalloc -sDEFAULT_PTHREAD_STACK_SIZE=2MB
    -sENVIRONMENT=web,worker -Wno-pthreads-mem-growth)
qt_finalize_target(posteriorlab)
