// What Swift's SIMD types cannot say: AVX2 behind a check of the CPU, and prefetching.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Mixes grey pixels towards `gray` by `mask` times `alpha`, exactly as `Canvas` does. Returns false without AVX2.
/// It reads and writes back up to 31 bytes past each row, so rows must be at least 32 bytes apart.
bool galley_blend_gray(uint8_t *_Nonnull target, ptrdiff_t targetRow, const uint8_t *_Nonnull mask, ptrdiff_t maskRow,
                       ptrdiff_t width, ptrdiff_t height, uint8_t gray, uint8_t alpha);

static inline void galley_prefetch(const void *_Nullable address) { __builtin_prefetch(address); }
