#include "GIFShim.h"
#include "LoaderShim.h"

#include <gif_lib.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define GIF_FUNCTIONS(F) \
  F(DGifOpen) F(DGifCloseFile) F(DGifGetRecordType) F(DGifGetExtension) F(DGifGetExtensionNext) F(DGifGetImageDesc) \
  F(DGifGetLine) F(GifErrorString)
GALLEY_SHIM_LIBRARY("libgif.so.7", GIF_FUNCTIONS)

struct GalleyGIF {
  const uint8_t *rest;
  size_t count;
  GifFileType *decoder;
};

static int read_bytes(GifFileType *decoder, uint8_t *bytes, int wanted) {
  GalleyGIF *gif = decoder->UserData;
  size_t count = (size_t)wanted < gif->count ? (size_t)wanted : gif->count;
  memcpy(bytes, gif->rest, count);
  gif->rest += count;
  gif->count -= count;
  return count;
}

static const char *fault(int error) { return loaded()->GifErrorString(error) ?: "it cannot be read"; }

GalleyGIF *galley_gif_open(const uint8_t *file, size_t count) {
  GalleyGIF *gif = loaded() ? malloc(sizeof *gif) : NULL;
  if (gif) *gif = (GalleyGIF){file, count, NULL};
  return gif;
}

void galley_gif_close(GalleyGIF *gif) {
  if (gif->decoder) loaded()->DGifCloseFile(gif->decoder, NULL);
  free(gif);
}

const char *galley_gif_read_frame(GalleyGIF *gif, GalleyGIFFrame *frame) {
  GifRecordType type = UNDEFINED_RECORD_TYPE;
  int error = 0, kind = 0, clearIndex = -1;
  GifFileType *decoder = gif->decoder = loaded()->DGifOpen(gif, read_bytes, &error);
  if (!decoder) return fault(error);
  while (true) {
    uint8_t *block = NULL;
    if (!loaded()->DGifGetRecordType(decoder, &type)) return fault(decoder->Error);
    if (type == IMAGE_DESC_RECORD_TYPE) break;
    if (type != EXTENSION_RECORD_TYPE) return "it has no frame";
    if (!loaded()->DGifGetExtension(decoder, &kind, &block)) return fault(decoder->Error);
    // A block starts with its length. This one then has flags, a delay of two bytes, and the clear index.
    if (kind == GRAPHICS_EXT_FUNC_CODE && block && block[0] >= 4) clearIndex = block[1] & 1 ? block[4] : -1;
    while (block)
      if (!loaded()->DGifGetExtensionNext(decoder, &block)) return fault(decoder->Error);
  }
  if (!loaded()->DGifGetImageDesc(decoder)) return fault(decoder->Error);
  // The smallest clear GIFs have no colours at all.
  const GifImageDesc *own = &decoder->Image;
  const ColorMapObject *map = own->ColorMap ?: decoder->SColorMap ?: &(ColorMapObject){0};
  _Static_assert(sizeof(GifColorType) == 3, "a colour is three bytes");
  *frame = (GalleyGIFFrame){decoder->SWidth, decoder->SHeight, own->Left,  own->Top,        own->Width,
                            own->Height,     own->Interlace,   clearIndex, map->ColorCount, (const uint8_t *)map->Colors};
  return NULL;
}

const char *galley_gif_read_row(GalleyGIF *gif, uint8_t *indices) {
  return loaded()->DGifGetLine(gif->decoder, indices, gif->decoder->Image.Width) ? NULL : fault(gif->decoder->Error);
}
