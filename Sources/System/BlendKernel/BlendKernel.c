#include "BlendKernel.h"

#ifdef __x86_64__
#include <immintrin.h>

// `target_clones` would be shorter, but crashes under Thread Sanitizer.
#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i divided_by_255(__m256i value) {
  return _mm256_mulhi_epu16(_mm256_add_epi16(value, _mm256_set1_epi16(128)), _mm256_set1_epi16(257));
}

AVX2 static inline __m256i mix_lanes(__m256i old, __m256i amount, __m256i gray, uint8_t alpha) {
  if (alpha != 255) amount = divided_by_255(_mm256_mullo_epi16(amount, _mm256_set1_epi16(alpha)));
  __m256i kept = _mm256_mullo_epi16(old, _mm256_xor_si256(amount, _mm256_set1_epi16(255)));
  return divided_by_255(_mm256_add_epi16(kept, _mm256_mullo_epi16(gray, amount)));
}

AVX2 static inline __m256i mix(__m256i old, __m256i mask, __m256i gray, uint8_t alpha) {
  __m256i zero = _mm256_setzero_si256();
  return _mm256_packus_epi16(mix_lanes(_mm256_unpacklo_epi8(old, zero), _mm256_unpacklo_epi8(mask, zero), gray, alpha),
                             mix_lanes(_mm256_unpackhi_epi8(old, zero), _mm256_unpackhi_epi8(mask, zero), gray, alpha));
}

AVX2 static void blend(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                       ptrdiff_t height, uint8_t level, uint8_t alpha) {
  const __m256i gray = _mm256_set1_epi16(level);
  const __m256i columns = _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                           22, 23, 24, 25, 26, 27, 28, 29, 30, 31);
  ptrdiff_t x = 0;
  for (; width - x > 16; x += 32) {
    __m256i inside = _mm256_cmpgt_epi8(_mm256_set1_epi8(width - x < 32 ? width - x : 32), columns);
    for (ptrdiff_t y = 0; y < height; y++) {
      __m256i *pixels = (__m256i *)(target + y * targetRow + x);
      __m256i coverage = _mm256_and_si256(_mm256_loadu_si256((const __m256i *)(mask + y * maskRow + x)), inside);
      _mm256_storeu_si256(pixels, mix(_mm256_loadu_si256(pixels), coverage, gray, alpha));
    }
  }
  if (x >= width) return;
  // Most letters are at most 16 pixels wide, and a row of one then takes half the arithmetic.
  __m128i inside = _mm_cmpgt_epi8(_mm_set1_epi8(width - x), _mm256_castsi256_si128(columns));
  for (ptrdiff_t y = 0; y < height; y++) {
    __m128i *pixels = (__m128i *)(target + y * targetRow + x);
    __m128i coverage = _mm_and_si128(_mm_loadu_si128((const __m128i *)(mask + y * maskRow + x)), inside);
    __m256i mixed = mix_lanes(_mm256_cvtepu8_epi16(_mm_loadu_si128(pixels)), _mm256_cvtepu8_epi16(coverage), gray, alpha);
    _mm_storeu_si128(pixels, _mm_packus_epi16(_mm256_castsi256_si128(mixed), _mm256_extracti128_si256(mixed, 1)));
  }
}
#endif

bool galley_blend_gray(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                       ptrdiff_t height, uint8_t gray, uint8_t alpha) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return blend(target, targetRow, mask, maskRow, width, height, gray, alpha), true;
#endif
  return false;
}
