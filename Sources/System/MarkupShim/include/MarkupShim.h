// Gumbo and cmark-gfm under plain names. Each is loaded only when a text needs it.
#pragma once
#include <stdbool.h>
#include <stddef.h>

#pragma clang assume_nonnull begin

/// What is told of a parsed document, in its order. A node's attributes follow its opening.
typedef struct {
  void *context;
  void (*open)(void *context, const char *name, size_t count);
  void (*attribute)(void *context, const char *name, const char *value);
  void (*text)(void *context, const char *text);
  void (*close)(void *context);
  /// Reading fails if parsing takes more memory than this, or nodes nest deeper.
  size_t mostBytes;
  int mostDepth;
} GalleyTreeReader;

/// Whether the library is installed.
bool galley_html_load(void);
bool galley_markdown_load(void);

/// The names of elements are in lower case, but for those that Gumbo does not know, which are as they were written.
bool galley_html_read(const char *html, size_t count, const GalleyTreeReader *reader);

/// Nodes have cmark's names for their types, and the attributes url, start, tight, level, fenced, checked and
/// alignments. Without `hasBlocks`, the only extension is strikethrough.
bool galley_markdown_read(const char *markdown, size_t count, bool hasBlocks, const GalleyTreeReader *reader);

#pragma clang assume_nonnull end
