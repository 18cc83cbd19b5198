#pragma once

/// Loads a library that most cells do not need. A copy that is packed with Galley comes first, and has `galley-` before
/// its name.
/// `names` may list several files with spaces between them, and the first that is installed is loaded.
void *_Nullable galley_load_library(const char *_Nonnull names);

/// Nil where `library` has no such function.
void *_Nullable galley_find_function(void *_Nonnull library, const char *_Nonnull name);

#define GALLEY_FIELD(name) __typeof__(name) *_Nonnull name;
#define GALLEY_FIND(name) && (table.name = galley_find_function(library, #name))

/// Declares `Table`, with a field for each function that `FUNCTIONS` lists, typed by the library's own header.
/// `galley_load_Table` fills it from `file`, or gives nil. It is called once.
#define GALLEY_LIBRARY(Table, file, FUNCTIONS)                     \
  typedef struct {                                                 \
    FUNCTIONS(GALLEY_FIELD)                                        \
  } Table;                                                         \
  static inline const Table *_Nullable galley_load_##Table(void) { \
    static Table table;                                            \
    void *library = galley_load_library(file);                     \
    return library FUNCTIONS(GALLEY_FIND) ? &table : 0;            \
  }

/// `GALLEY_LIBRARY` for a shim written in C. `loaded()` gives the table, which the first call on any thread fills, or
/// NULL if the library is not installed. The shim must include <pthread.h>.
#define GALLEY_SHIM_LIBRARY(file, FUNCTIONS)                                    \
  GALLEY_LIBRARY(Library, file, FUNCTIONS)                                      \
  static const Library *_Nullable loaded_library;                               \
  static void load_library(void) { loaded_library = galley_load_Library(); }    \
  static const Library *_Nullable loaded(void) {                                \
    static pthread_once_t once = PTHREAD_ONCE_INIT;                             \
    pthread_once(&once, load_library);                                          \
    return loaded_library;                                                      \
  }

/// The executable or the shared library that Galley's code is in.
const char *_Nonnull galley_own_file(void);
