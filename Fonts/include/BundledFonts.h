#pragma once
#include <stddef.h>

/// The bytes of the embedded font file `name`, or NULL where a package trait left it out.
const unsigned char *_Nullable galley_bundled_font(const char *_Nonnull name, size_t *_Nonnull count);
