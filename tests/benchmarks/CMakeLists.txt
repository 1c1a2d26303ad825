find_package(benchmark REQUIRED)
find_library(FANN_LIBRARY floatfann REQUIRED)

file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp)
add_executable(plab_benchmarks ${benchmark_sources})
target_link_libraries(plab_benchmarks PRIVATE plab_ui benchmark::benchmark ${FANN_LIBRARY} Qt6::PrintSupport)
posteriorlab_target(plab_benchmarks)

add_executable(plab_fit_timer fitting/fit_timer.cpp)
target_link_libraries(plab_fit_timer PRIVATE plab_io Qt6::Core)
posteriorlab_target(plab_fit_timer)
