// Makes an app's static constants, and Foundation's current locale, follow the variant that is being drawn.
#pragma once
#include <stdbool.h>
#include <stdint.h>

/// Starts and ends the making of one cell on this thread. Other threads wait to start theirs. The calls may nest.
void galley_variant_begin(void);
void galley_variant_end(void);

typedef struct {
  uint64_t cell;
  int depth;
} GalleyPausedCell;

/// Lets other cells be made while this thread waits for one of them, and then goes on with its own, if it has one.
GalleyPausedCell galley_variant_pause(void);
void galley_variant_resume(GalleyPausedCell paused);

/// Notes that this thread has read the variant. If the thread is initialising a static, that static is from now on
/// initialised again for each cell that uses it.
void galley_variant_was_read(void);
