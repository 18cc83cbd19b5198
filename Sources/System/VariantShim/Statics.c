// Swift initialises a static on its first use, by calling swift_once with a word that says whether that has happened.
// This file stands in for that function in the program that links it, and in none of its shared libraries. A static whose
// initialiser reads the variant is initialised again for each cell that uses it. Any other is initialised once, as usual.
#define _GNU_SOURCE
#include "VariantShim.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/// The values of a static's word. From `firstCell` on, it has read the variant, and the word is `firstCell` plus the
/// number of the cell that its value was made for.
enum { done = -1, unused, initialising, firstCell };

/// Guards the change of a word from `initialising`, which other threads may wait for.
static pthread_mutex_t waiting = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t initialised = PTHREAD_COND_INITIALIZER;

/// This lock is held while a cell is made, since all threads share the statics.
static pthread_mutex_t making = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static uint64_t cellCount;
static _Thread_local uint64_t cell;
static _Thread_local int depth;
/// Whether the initialiser that this thread is running has read the variant.
static _Thread_local bool wasRead;

void galley_variant_begin(void) {
  pthread_mutex_lock(&making);
  if (depth++ == 0) cell = ++cellCount;
}

void galley_variant_end(void) {
  if (--depth == 0) cell = 0;
  pthread_mutex_unlock(&making);
}

GalleyPausedCell galley_variant_pause(void) {
  GalleyPausedCell paused = {cell, depth};
  while (depth > 0) galley_variant_end();
  return paused;
}

void galley_variant_resume(GalleyPausedCell paused) {
  while (depth < paused.depth) galley_variant_begin();
  cell = paused.cell;
}

void galley_variant_was_read(void) { wasRead = true; }

/// Initialises a static on its first use, or waits for the thread that does. Returns its word.
static intptr_t initialise_first(_Atomic intptr_t *word, void (*initialise)(void *), void *context) {
  intptr_t state = unused;
  if (!atomic_compare_exchange_strong(word, &state, initialising)) {
    pthread_mutex_lock(&waiting);
    while ((state = *word) == initialising) pthread_cond_wait(&initialised, &waiting);
    pthread_mutex_unlock(&waiting);
    return state;
  }
  bool outer = wasRead;
  wasRead = false;
  initialise(context);
  state = wasRead ? firstCell + (intptr_t)cell : done;
  wasRead = outer;
  pthread_mutex_lock(&waiting);
  *word = state;
  pthread_cond_broadcast(&initialised);
  pthread_mutex_unlock(&waiting);
  return state;
}

__attribute__((weak, visibility("hidden"))) void swift_once(_Atomic intptr_t *word, void (*initialise)(void *), void *context) {
  intptr_t state = *word;
  if (state == unused || state == initialising) state = initialise_first(word, initialise, context);
  if (state == done) return;
  // The lock is only tried, since the thread that is making a cell may be waiting for this one. A thread that does not
  // get the lock uses the static's value as it is.
  if (pthread_mutex_trylock(&making) == 0) {
    intptr_t current = firstCell + (intptr_t)cell;
    // The old value is not released, since whoever has read it may still be using it.
    if (atomic_exchange(word, current) != current) initialise(context);
    pthread_mutex_unlock(&making);
  }
  // A static that is made from this one depends on the variant too.
  wasRead = true;
}
