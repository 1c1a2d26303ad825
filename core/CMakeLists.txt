file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/(io/[a-z/]+|kernels)/[^/]*$")
add_library(plab_core STATIC ${core_sources})
target_link_libraries(plab_core PUBLIC plab_kernels Eigen3::Eigen fmt::fmt Threads::Threads Boost::headers
    PRIVATE FastFloat::fast_float nanoflann::nanoflann)
posteriorlab_compile_alone(base/machine.cpp)
posteriorlab_compile_alone(base/same_file.cpp)
posteriorlab_target(plab_core <Eigen/Core> <fmt/format.h> <functional> <map> <memory> <mutex> <optional> <random> <variant>)

add_subdirectory(io)
add_subdirectory(kernels)
