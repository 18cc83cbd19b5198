#include "Target.h"

#ifdef __x86_64__
AVX2 static inline __m256i divided_by_255(__m256i value) {
  return _mm256_mulhi_epu16(_mm256_add_epi16(value, _mm256_set1_epi16(128)), _mm256_set1_epi16(257));
}

AVX2 static inline __m256i low(__m256i bytes) { return _mm256_unpacklo_epi8(bytes, _mm256_setzero_si256()); }
AVX2 static inline __m256i high(__m256i bytes) { return _mm256_unpackhi_epi8(bytes, _mm256_setzero_si256()); }

/// A mask in which the first `count` bytes have all their bits set.
AVX2 static inline __m256i first_bytes(ptrdiff_t count) {
  const __m256i columns = _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                           22, 23, 24, 25, 26, 27, 28, 29, 30, 31);
  return _mm256_cmpgt_epi8(_mm256_set1_epi8(count < 32 ? count : 32), columns);
}

AVX2 static inline __m256i mix_lanes(__m256i old, __m256i amount, __m256i paint, uint8_t alpha) {
  if (alpha != 255) amount = divided_by_255(_mm256_mullo_epi16(amount, _mm256_set1_epi16(alpha)));
  __m256i kept = _mm256_mullo_epi16(old, _mm256_xor_si256(amount, _mm256_set1_epi16(255)));
  return divided_by_255(_mm256_add_epi16(kept, _mm256_mullo_epi16(paint, amount)));
}

AVX2 static inline __m256i mix(__m256i old, __m256i mask, __m256i paint, uint8_t alpha) {
  return _mm256_packus_epi16(mix_lanes(low(old), low(mask), paint, alpha), mix_lanes(high(old), high(mask), paint, alpha));
}

AVX2 void galley_blend_gray(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                            ptrdiff_t height, uint8_t level, uint8_t alpha) {
  const __m256i gray = _mm256_set1_epi16(level);
  ptrdiff_t x = 0;
  for (; width - x > 16; x += 32) {
    __m256i inside = first_bytes(width - x);
    for (ptrdiff_t y = 0; y < height; y++) {
      uint8_t *pixels = target + y * targetRow + x;
      store(pixels, mix(load(pixels), _mm256_and_si256(load(mask + y * maskRow + x), inside), gray, alpha));
    }
  }
  if (x >= width) return;
  // Most letters are at most 16 pixels wide, and a row of one then takes half the arithmetic.
  __m128i inside = _mm256_castsi256_si128(first_bytes(width - x));
  for (ptrdiff_t y = 0; y < height; y++) {
    __m128i *pixels = (__m128i *)(target + y * targetRow + x);
    __m128i coverage = _mm_and_si128(_mm_loadu_si128((const __m128i *)(mask + y * maskRow + x)), inside);
    __m256i mixed = mix_lanes(_mm256_cvtepu8_epi16(_mm_loadu_si128(pixels)), _mm256_cvtepu8_epi16(coverage), gray, alpha);
    _mm_storeu_si128(pixels, _mm_packus_epi16(_mm256_castsi256_si128(mixed), _mm256_extracti128_si256(mixed, 1)));
  }
}

AVX2 void galley_blend_color(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow, ptrdiff_t width,
                             ptrdiff_t height, uint32_t color, uint8_t alpha) {
  const __m256i paint = low(_mm256_set1_epi32(color));
  const __m256i fourfold = _mm256_setr_epi8(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6,
                                            6, 7, 7, 7, 7);
  const ptrdiff_t last = (width - 1) & ~7;
  const __m256i ending = _mm256_or_si256(fourfold, _mm256_xor_si256(first_bytes(4 * (width - last)), _mm256_set1_epi8(-1)));
  for (ptrdiff_t y = 0; y < height; y++, target += targetRow, mask += maskRow) {
    for (ptrdiff_t x = 0; x <= last; x += 8) {
      __m256i eight = _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(mask + x)));
      store(target + 4 * x, mix(load(target + 4 * x), _mm256_shuffle_epi8(eight, x == last ? ending : fourfold), paint, alpha));
    }
  }
}

AVX2 GalleyLeftOver galley_blend_indices(uint8_t *target, ptrdiff_t targetRow, const uint8_t *mask, ptrdiff_t maskRow,
                                         ptrdiff_t width, ptrdiff_t height, uint8_t ground, uint8_t ramp) {
  const __m256i odd = _mm256_set1_epi16(0xFF00), inverse = _mm256_set1_epi16(205);
  __m256i inside = _mm256_permute4x64_epi64(first_bytes(width), _MM_SHUFFLE(1, 0, 1, 0));
  for (ptrdiff_t y = 0; y < height; y += 2, target += 2 * targetRow, mask += 2 * maskRow) {
    // A last row that has no partner is paired with itself, without ink.
    if (y + 1 == height) targetRow = maskRow = 0, inside = _mm256_zextsi128_si256(_mm256_castsi256_si128(inside));
    __m256i coverage = _mm256_and_si256(_mm256_loadu2_m128i((const void *)(mask + maskRow), (const void *)mask), inside);
    __m256i old = _mm256_loadu2_m128i((const void *)(target + targetRow), (const void *)target);
    // 205 is the inverse of 5 modulo 256, so only a multiple of 5 gives a level of at most 51.
    __m256i level = _mm256_or_si256(_mm256_andnot_si256(odd, _mm256_mullo_epi16(coverage, inverse)),
                                    _mm256_mullo_epi16(_mm256_and_si256(coverage, odd), inverse));
    __m256i faults = _mm256_or_si256(_mm256_subs_epu8(level, _mm256_set1_epi8(51)), _mm256_xor_si256(old, _mm256_set1_epi8(ground)));
    __m256i isPlain = _mm256_cmpeq_epi8(faults, _mm256_setzero_si256());
    __m256i isBlank = _mm256_cmpeq_epi8(coverage, _mm256_setzero_si256());
    __m256i step = _mm256_add_epi8(level, _mm256_set1_epi8(ramp - ground));
    __m256i new = _mm256_add_epi8(old, _mm256_and_si256(step, _mm256_andnot_si256(isBlank, isPlain)));
    _mm_storeu_si128((void *)(target + targetRow), _mm256_extracti128_si256(new, 1));
    _mm_storeu_si128((void *)target, _mm256_castsi256_si128(new));
    uint32_t left = ~_mm256_movemask_epi8(_mm256_or_si256(isBlank, isPlain));
    if (left) return (GalleyLeftOver){y, left};
  }
  return (GalleyLeftOver){height, 0};
}

AVX2 static inline __m256i faded(__m256i pixels, __m256i opacities) {
  return _mm256_packus_epi16(divided_by_255(_mm256_mullo_epi16(low(pixels), low(opacities))),
                             divided_by_255(_mm256_mullo_epi16(high(pixels), high(opacities))));
}

AVX2 ptrdiff_t galley_composite(uint8_t *target, const uint8_t *source, ptrdiff_t count, uint8_t opacity) {
  for (ptrdiff_t x = 0; x + 8 <= count; x += 8) {
    __m256i above = load(source + 4 * x);
    if (opacity != 255) above = faded(above, _mm256_set1_epi8(opacity));
    __m256i rest = _mm256_xor_si256(alphas(above), _mm256_set1_epi8(-1));
    store(target + 4 * x, _mm256_add_epi8(above, faded(load(target + 4 * x), rest)));
  }
  return count & ~7;
}
#endif
