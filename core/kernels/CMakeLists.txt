# Highway compiles each of these files once for every instruction set, by including it again. So they cannot
# be compiled in batches, and they keep clear of Eigen, whose inline functions must exist in one version only.
file(GLOB kernel_sources CONFIGURE_DEPENDS *.cpp)
add_library(plab_kernels STATIC ${kernel_sources})
set_target_properties(plab_kernels PROPERTIES UNITY_BUILD OFF)
target_link_libraries(plab_kernels PUBLIC hwy::hwy Boost::headers)
posteriorlab_target(plab_kernels)
if(NOT MSVC)
    # Only the multiply-adds that are written are fused, so two kernels with the same steps round alike.
    target_compile_options(plab_kernels PRIVATE -ffp-contract=off)
endif()
