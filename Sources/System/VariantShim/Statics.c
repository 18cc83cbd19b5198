// Swift initialises a static on its first use, by calling swift_once with a word that says whether that has happened.
// This file replaces swift_once in the program that links it, while shared libraries keep the real function.
//
// The variant is the appearance, content size, locale and other traits that a cell is being made under. A static whose
// initialiser does not read the variant is initialised once, by the real function. For any other static the word is set
// back to 0, so that each use comes here and the static can be initialised again for each cell.
#define _GNU_SOURCE
#include "VariantShim.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>

typedef void Initialiser(void *context);

/// A static whose initialiser has read the variant.
typedef struct Dependent {
  intptr_t *word;
  /// The number of the cell that the static's value was made for, or 0 if it was made outside any cell.
  uint64_t cell;
  struct Dependent *next;
} Dependent;

enum { bucketCount = 1024 };
static _Atomic(Dependent *) buckets[bucketCount];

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

static _Atomic(Dependent *) *bucket(intptr_t *word) { return &buckets[(uintptr_t)word / sizeof *word % bucketCount]; }

static Dependent *find(intptr_t *word) {
  Dependent *found = atomic_load(bucket(word));
  while (found && found->word != word) found = found->next;
  return found;
}

typedef struct {
  intptr_t *word;
  Initialiser *initialise;
  void *context;
} FirstUse;

static void initialise_first(void *given) {
  FirstUse *use = given;
  // Another thread has initialised this static already and set its word back, so the real function took it for new.
  if (find(use->word)) return;
  bool outer = wasRead;
  wasRead = false;
  use->initialise(use->context);
  Dependent *own = wasRead ? malloc(sizeof *own) : NULL;
  wasRead = outer;
  if (!own) return;
  *own = (Dependent){use->word, cell, atomic_load(bucket(use->word))};
  while (!atomic_compare_exchange_weak(bucket(use->word), &own->next, own)) continue;
}

// The symbol is weak, so that a program which links Swift's runtime statically still links, with the real function.
__attribute__((weak, visibility("hidden"))) void swift_once(intptr_t *word, Initialiser *initialise, void *context) {
  static _Atomic(void (*)(intptr_t *, Initialiser *, void *)) real;
  if (!find(word)) {
    if (!real) real = dlsym(RTLD_NEXT, "swift_once");
    real(word, initialise_first, &(FirstUse){word, initialise, context});
    if (!find(word)) return;
    // The flag is the first half of the word. The second is a lock, which another thread may hold.
    __atomic_store_n((int32_t *)word, 0, __ATOMIC_RELEASE);
  }
  // The lock is only tried, since the thread that is making a cell may be waiting for this one. A thread that does not
  // get the lock uses the static's value as it is.
  if (pthread_mutex_trylock(&making) == 0) {
    Dependent *own = find(word);
    if (own->cell != cell) {
      own->cell = cell;
      // The old value is not released, since whoever has read it may still be using it.
      initialise(context);
    }
    pthread_mutex_unlock(&making);
  }
  // A static that is made from this one depends on the variant too.
  wasRead = true;
}
