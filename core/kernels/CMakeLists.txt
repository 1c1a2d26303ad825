# Highway compiles each of these files once for every instruction set, by including it again. So they cannot
# be compiled in batches, and they keep clear of Eigen, whose inline functions must exist in one version only.
file(GLOB kernel_sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_kernels STATIC ${kernel_sources})
set_target_properties(plab_kernels PROPERTIES UNITY_BUILD OFF)
target_link_libraries(plab_kernels PUBLIC hwy::hwy Boost::headers)
posteriorlab_target(plab_kernels)
# The kernels need vectors of a known width, so on Arm they use NEON and never SVE.
target_compile_definitions(plab_kernels PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)>")
if(NOT MSVC)
    # Only the multiply-adds that are written are fused, so two kernels with the same steps round alike.
    target_compile_options(plab_kernels PRIVATE -ffp-contract=off)
endif()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    # Instrumenting every instruction set takes Clang over twenty minutes, and only this machine's would run.
    target_compile_options(plab_kernels PRIVATE -march=native -DHWY_COMPILE_ONLY_STATIC -fno-sanitize=undefined)
endif()
