// What Swift's SIMD types cannot say: AVX2 behind a check of the CPU, and prefetching.
// Each kernel gives the same bytes as a plain loop in GalleyPixels or GalleyCodecs, and may be called only if
// `galley_has_kernels`. Pixels are premultiplied red, green, blue and alpha.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

bool galley_has_kernels(void);

// The three that blend read and write back up to 31 bytes past each row, so rows must be at least 32 bytes apart.

/// Mixes grey pixels towards `gray` by `mask` times `alpha`.
void galley_blend_gray(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                       ptrdiff_t height, uint8_t gray, uint8_t alpha);
/// Mixes pixels towards the opaque `color` by `mask` times `alpha`.
void galley_blend_color(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                        ptrdiff_t height, uint32_t color, uint8_t alpha);

typedef struct {
  ptrdiff_t row;
  /// A bit for each of 16 columns, in that row and then in the next. None is set if every row is done.
  uint32_t pixels;
} GalleyLeftOver;
/// Replaces the index `ground` by `ramp + mask / 5`, in at most 16 columns. It stops after the first two rows with ink
/// that is on another index or is no multiple of 5, and returns the pixels that it left.
GalleyLeftOver galley_blend_indices(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow,
                                    ptrdiff_t width, ptrdiff_t height, uint8_t ground, uint8_t ramp);

// These three take eight pixels at a time, and return how many they did.

/// Draws `source`, faded to `opacity`, over `target`.
ptrdiff_t galley_composite(uint8_t *target, const uint8_t *source, ptrdiff_t count, uint8_t opacity);
/// Copies pixels without their alpha, and may write 8 bytes more.
ptrdiff_t galley_drop_alpha(uint8_t *target, const uint8_t *source, ptrdiff_t count);
/// Sums `taps` rows by weights in 1/2^22.
ptrdiff_t galley_filter_rows(uint8_t *target, const uint8_t *source, ptrdiff_t sourceRow, ptrdiff_t count,
                             const int32_t *weights, ptrdiff_t taps);

/// Makes four rows of `count` pixels, each from `taps` neighbours that start at its `firsts`, by its `taps` weights.
void galley_filter_columns(uint8_t *target, const uint8_t *source, ptrdiff_t sourceRow, ptrdiff_t count,
                           const int32_t *firsts, const int32_t *weights, ptrdiff_t taps);

typedef struct {
  ptrdiff_t across, down;
} GalleyChanges;
/// How many pixels differ from the one before and from the one `above`, in `count` groups of 8 that are 32 apart.
GalleyChanges galley_count_changes(const uint8_t *pixels, const uint8_t *above, ptrdiff_t count);

static inline void galley_prefetch(const void *_Nullable address) { __builtin_prefetch(address); }

#pragma clang assume_nonnull end
