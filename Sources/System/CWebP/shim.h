#include <webp/decode.h>
#include <webp/encode.h>

#include "../LoaderShim/include/LoaderShim.h"

#define WEBP_FUNCTIONS(F) \
  F(WebPGetFeaturesInternal) F(WebPDecodeRGBAInto) F(WebPConfigInitInternal) F(WebPConfigLosslessPreset) \
  F(WebPPictureInitInternal) F(WebPPictureImportRGBA) F(WebPPictureFree) F(WebPEncode) F(WebPMemoryWriterInit) \
  F(WebPMemoryWrite) F(WebPMemoryWriterClear)
GALLEY_LIBRARY(WebPLibrary, "libwebp.so.7", WEBP_FUNCTIONS)
