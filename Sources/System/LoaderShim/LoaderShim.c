#define _GNU_SOURCE
#include "LoaderShim.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>

// Under the usual name, the loader would give any version that the process has loaded already.
void *galley_load_library(const char *name) {
  char packed[64];
  snprintf(packed, sizeof packed, "galley-%s", name);
  return dlopen(packed, RTLD_NOW) ?: dlopen(name, RTLD_NOW);
}

void *galley_find_function(void *library, const char *name) { return dlsym(library, name); }

const char *galley_own_file(void) {
  Dl_info symbol;
  struct link_map *file = NULL;
  dladdr1((void *)galley_own_file, &symbol, (void **)&file, RTLD_DL_LINKMAP);
  return file && file->l_name[0] ? file->l_name : "/proc/self/exe";
}
