#pragma once
#include <stddef.h>
#include <string.h>

#define FONT(name) alignas(16) static const unsigned char name[]

typedef struct {
  const char *name;
  const unsigned char *bytes;
  size_t count;
} Font;

static inline const unsigned char *find_font(const Font *fonts, size_t total, const char *name, size_t *count) {
  for (size_t i = 0; i < total; i++) {
    if (strcmp(fonts[i].name, name) == 0) {
      *count = fonts[i].count;
      return fonts[i].bytes;
    }
  }
  return NULL;
}
