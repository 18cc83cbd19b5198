// giflib under plain names. It is loaded only when an image is a GIF.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// The first frame of a file.
typedef struct {
  int screenWidth, screenHeight, left, top, width, height;
  bool isInterlaced;
  /// The index that is clear, or -1.
  int clearIndex;
  int colorCount;
  /// Red, green and blue for each index.
  const uint8_t *_Nullable colors;
} GalleyGIFFrame;

typedef struct GalleyGIF GalleyGIF;
/// `file` must stay in memory until the decoder is closed. Returns NULL if the library is not installed.
GalleyGIF *_Nullable galley_gif_open(const uint8_t *file, size_t count);
void galley_gif_close(GalleyGIF *gif);
// These two return NULL, or what is wrong.
const char *_Nullable galley_gif_read_frame(GalleyGIF *gif, GalleyGIFFrame *frame);
const char *_Nullable galley_gif_read_row(GalleyGIF *gif, uint8_t *indices);

#pragma clang assume_nonnull end
