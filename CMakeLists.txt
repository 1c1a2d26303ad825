cmake_minimum_required(VERSION 3.25)
project(posteriorlab VERSION 1.0.0 LANGUAGES CXX)

option(POSTERIORLAB_WERROR "Treat compiler warnings as errors" OFF)
option(POSTERIORLAB_PCH "Precompile the Qt and Eigen headers" OFF)
set(POSTERIORLAB_FONTS "" CACHE PATH "A folder with DejaVuSans.ttf and DejaVuSans-Bold.ttf, to build into the program")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)  # Or nothing of ui would be compiled until core is linked

find_program(CCACHE ccache)
if(CCACHE AND NOT POSTERIORLAB_PCH)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Threads REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)  # Eigen 5 refuses a request for 3.4
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Eigen ${Eigen3_VERSION} is too old: 3.4 or later is needed.")
endif()
find_package(Boost 1.74 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Iconv REQUIRED)
find_package(nanoflann REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg PrintSupport)
include(packaging/qcustomplot.cmake)
include(packaging/executable.cmake)

# Gives a target the project's include root and warnings. Further arguments are its heavy headers.
function(posteriorlab_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
            -Werror=switch -Wno-missing-field-initializers $<$<BOOL:${POSTERIORLAB_WERROR}>:-Werror>)
    endif()
    if(POSTERIORLAB_PCH AND ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# The system's own headers define common words as macros, so a file that includes them is compiled alone.
function(posteriorlab_compile_alone file)
    set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
