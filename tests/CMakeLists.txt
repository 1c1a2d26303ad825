find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, because linking is slow. Each *_test.cpp is a ctest entry of its own.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
set(POSTERIORLAB_SUITES "." CACHE STRING "A regular expression for the suites to build")
list(FILTER suites INCLUDE REGEX "${POSTERIORLAB_SUITES}")
add_executable(plab_tests ${support_sources} ${suites})
set_target_properties(plab_tests PROPERTIES AUTOMOC ON)
target_link_libraries(plab_tests PRIVATE plab_ui Qt6::Test)
target_compile_definitions(plab_tests PRIVATE POSTERIORLAB_PROGRAM="$<TARGET_FILE:posteriorlab>"
    POSTERIORLAB_SOURCES="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    target_compile_options(plab_tests PRIVATE -O1)
endif()
posteriorlab_target(plab_tests <QtWidgets> <QTest> <Eigen/Core> <condition_variable> <random> <thread>)
posteriorlab_executable(plab_tests)
add_dependencies(plab_tests posteriorlab)

option(POSTERIORLAB_BENCHMARKS "Build the benchmarks, which need Google Benchmark and FANN" OFF)
if(POSTERIORLAB_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

option(POSTERIORLAB_FUZZERS "Link the fuzzers, which need Clang and its libFuzzer" OFF)
add_subdirectory(fuzz)

set(seconds 3600)
if(CMAKE_CROSSCOMPILING_EMULATOR)
    # Emulated vector arithmetic is some two hundred times slower.
    set(seconds 14400)
endif()
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND plab_tests ${name})
    set_tests_properties(${name} PROPERTIES RUN_SERIAL $<PLATFORM_ID:Windows> TIMEOUT ${seconds} ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${seconds}000)
endforeach()
# The longest suites start first, so that the others run beside them.
foreach(name lecture_test random_user_test accuracy_test)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES COST 1000)
    endif()
endforeach()
