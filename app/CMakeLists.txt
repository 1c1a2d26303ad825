file(GLOB app_sources CONFIGURE_DEPENDS *.cpp)
add_executable(posteriorlab ${app_sources})
target_link_libraries(posteriorlab PRIVATE plab_ui)
posteriorlab_target(posteriorlab <QtCore> <Eigen/Core> <random>)
