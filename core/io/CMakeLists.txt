file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_io STATIC ${io_sources})
target_link_libraries(plab_io PUBLIC plab_core Qt6::Core nlohmann_json::nlohmann_json PRIVATE Iconv::Iconv)
posteriorlab_target(plab_io <nlohmann/json.hpp> <fmt/format.h>)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(plab_io examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
