#pragma once
#include <stddef.h>

/// The bytes of the embedded font file `name`, or NULL where a package trait left it out.
const unsigned char *_Nullable galley_bundled_font(const char *_Nonnull name, size_t *_Nonnull count);

/// The same for the fonts that are tried after all of those.
const unsigned char *_Nullable galley_supplementary_font(const char *_Nonnull name, size_t *_Nonnull count);
