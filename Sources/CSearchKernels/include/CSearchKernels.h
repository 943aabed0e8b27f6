// Vector comparisons that yield one bit for each position. Swift's SIMD types cannot turn a mask into bits, and they
// are very slow in a debug build. These use Clang's portable vectors, so they become SSE2, NEON or plain code.
#ifndef C_SEARCH_KERNELS_H
#define C_SEARCH_KERNELS_H

#include <stdint.h>

#pragma clang assume_nonnull begin

/// How many elements a kernel reads at once. That many must be readable past the end of its input.
enum { searchKernelWidth = 16 };

/// Bit `i` tells whether `units[i]` is from `low` to `low + span`. `count` is from 1 to 64.
static inline __attribute__((always_inline)) uint64_t
searchKernelPositions(const uint16_t *units, intptr_t count, uint16_t low, uint16_t span) {
    typedef uint16_t Units __attribute__((ext_vector_type(searchKernelWidth), aligned(2)));
    typedef _Bool Bits __attribute__((ext_vector_type(searchKernelWidth)));
    uint64_t positions = 0;
    intptr_t offset = 0;
#pragma clang loop unroll(disable)
    do {
        union { Bits lanes; uint16_t bits; } found;
        found.lanes = __builtin_convertvector(*(const Units *)(units + offset) - low <= span, Bits);
        positions |= (uint64_t)found.bits << offset;
        offset += searchKernelWidth;
    } while (offset < count);
    return positions & (UINT64_MAX >> (64 - count));
}

#pragma clang assume_nonnull end

#endif
