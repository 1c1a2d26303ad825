file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(plab_ui STATIC ${ui_sources})
set_target_properties(plab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(plab_ui PUBLIC plab_io Qt6::Widgets PRIVATE GIF::GIF Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(plab_ui PUBLIC POSTERIORLAB_VERSION="${PROJECT_VERSION}")
posteriorlab_target(plab_ui <QtWidgets> <Eigen/Core> <condition_variable> <random> <thread>)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/look/*)
qt_add_resources(plab_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})
