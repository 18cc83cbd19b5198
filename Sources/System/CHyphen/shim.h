#include <stdio.h>
#include <hyphen.h>

#include "../LoaderShim/include/LoaderShim.h"

#define HYPHEN_FUNCTIONS(F) F(hnj_hyphen_load) F(hnj_hyphen_hyphenate2) F(hnj_hyphen_free)
GALLEY_LIBRARY(HyphenLibrary, "libhyphen.so.0", HYPHEN_FUNCTIONS)
