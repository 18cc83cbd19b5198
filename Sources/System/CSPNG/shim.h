#include <spng.h>

#include "../LoaderShim/include/LoaderShim.h"

#define PNG_FUNCTIONS(F) \
  F(spng_ctx_new) F(spng_set_png_buffer) F(spng_get_ihdr) F(spng_decode_image) F(spng_get_iccp) F(spng_strerror) \
  F(spng_ctx_free)
GALLEY_LIBRARY(PNGLibrary, "libspng.so.0", PNG_FUNCTIONS)
