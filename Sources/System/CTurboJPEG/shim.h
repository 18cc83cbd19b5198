#include <turbojpeg.h>

#include "../LoaderShim/include/LoaderShim.h"

#define JPEG_FUNCTIONS(F) \
  F(tjInitDecompress) F(tjDecompressHeader3) F(tjDecompress2) F(tjInitCompress) F(tjCompress2) F(tjGetErrorStr2) \
  F(tjFree) F(tjDestroy)
GALLEY_LIBRARY(JPEGLibrary, "libturbojpeg.so.0", JPEG_FUNCTIONS)
