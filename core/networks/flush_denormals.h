#pragma once

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#define POSTERIORLAB_HAS_MXCSR
#endif

namespace plab {

/// While it lives, this thread treats denormal numbers as zero. The momentum of a saturated node and
/// the far tail of a Gaussian node both decay into that range, where x86 is many times slower.
class FlushDenormals {
public:
#ifdef POSTERIORLAB_HAS_MXCSR
    FlushDenormals() { _mm_setcsr(saved_ | flushToZero | denormalsAreZero); }
    ~FlushDenormals() { _mm_setcsr(saved_); }
    FlushDenormals(const FlushDenormals&) = delete;
    FlushDenormals& operator=(const FlushDenormals&) = delete;

private:
    static constexpr unsigned flushToZero = 0x8000;
    static constexpr unsigned denormalsAreZero = 0x0040;
    unsigned saved_ = _mm_getcsr();
#endif
};

}  // namespace plab
