#define _GNU_SOURCE
#include "LoaderShim.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>

void *galley_load_library(const char *names) {
  char name[48], packed[64];
  for (int length; sscanf(names, "%47s%n", name, &length) == 1; names += length) {
    // A packed copy has a name of its own, since under the usual name the loader would give any version that the
    // process has loaded already.
    snprintf(packed, sizeof packed, "galley-%s", name);
    void *library = dlopen(packed, RTLD_NOW) ?: dlopen(name, RTLD_NOW);
    if (library) return library;
  }
  return NULL;
}

void *galley_find_function(void *library, const char *name) { return dlsym(library, name); }

static int find_own_file(struct dl_phdr_info *file, size_t size, void *name) {
  for (const ElfW(Phdr) *part = file->dlpi_phdr; part < file->dlpi_phdr + file->dlpi_phnum; part++) {
    if (part->p_type != PT_LOAD || (size_t)find_own_file - file->dlpi_addr - part->p_vaddr >= part->p_memsz) continue;
    *(const char **)name = file->dlpi_name;
    return 1;
  }
  return 0;
}

// dladdr could name the file too, but it would also search the file's thousands of symbols.
const char *galley_own_file(void) {
  const char *name = "";
  dl_iterate_phdr(find_own_file, &name);
  return name[0] ? name : "/proc/self/exe";
}
