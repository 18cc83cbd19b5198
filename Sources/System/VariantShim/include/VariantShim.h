// Makes an app's static constants, and Foundation's current locale, follow the variant that is being drawn.
#pragma once
#include <stdbool.h>

/// Starts and ends the making of one cell on this thread. Other threads wait to start theirs. The calls may nest.
void galley_variant_begin(void);
void galley_variant_end(void);

/// Notes that this thread has read the variant. If the thread is initialising a static, that static is from now on
/// initialised again for each cell that uses it.
void galley_variant_was_read(void);
