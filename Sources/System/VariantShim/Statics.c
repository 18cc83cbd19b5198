// Swift initialises a static on its first use, by calling swift_once with a word that says whether that has happened.
// This file stands in for that function, in the program that links it and in no library. A static that never reads the
// variant is left to the real one. The word of any other is set back, so that each use of it comes here.
#define _GNU_SOURCE
#include "VariantShim.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>

typedef void Initialiser(void *context);

/// A static that has read the variant.
typedef struct Dependent {
  intptr_t *word;
  /// The cell that its value was made for, or 0 for none.
  uint64_t cell;
  struct Dependent *next;
} Dependent;

enum { bucketCount = 1024 };
static _Atomic(Dependent *) buckets[bucketCount];

/// Held while a cell is made, since all threads share the statics.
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
  // Another thread has just set its word back.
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

// It is weak, so that a program which links Swift's runtime statically still links, and keeps the real one.
__attribute__((weak, visibility("hidden"))) void swift_once(intptr_t *word, Initialiser *initialise, void *context) {
  static _Atomic(void (*)(intptr_t *, Initialiser *, void *)) real;
  if (!find(word)) {
    if (!real) real = dlsym(RTLD_NEXT, "swift_once");
    real(word, initialise_first, &(FirstUse){word, initialise, context});
    if (!find(word)) return;
    __atomic_store_n(word, 0, __ATOMIC_RELEASE);
  }
  // A thread that makes no cell must not wait for one that does, which may be waiting for it.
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
