file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/(io/[a-z/]+|kernels)/[^/]*$")
add_library(plab_core STATIC ${core_sources})
target_link_libraries(plab_core PUBLIC plab_kernels Eigen3::Eigen fmt::fmt Threads::Threads Boost::headers
    PRIVATE FastFloat::fast_float Qt6::Core)
target_include_directories(plab_core SYSTEM PRIVATE ${NANOFLANN_INCLUDE_DIR})
posteriorlab_compile_alone(base/machine.cpp)
posteriorlab_compile_alone(base/same_file.cpp)
# Only these use Qt, whose macros would clash with the names of the others.
foreach(name process_guard script_file script_host script_process)
    posteriorlab_compile_alone(scripts/${name}.cpp)
endforeach()
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/scripts/*.py ${PROJECT_SOURCE_DIR}/resources/scripts/*.R)
qt_add_resources(plab_core scripts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
posteriorlab_target(plab_core <Eigen/Core> <fmt/format.h> <functional> <map> <memory> <mutex> <optional> <random> <variant>)

add_subdirectory(io)
add_subdirectory(kernels)
