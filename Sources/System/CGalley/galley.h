// Galley's C interface: a cell document in; an image, a layout or findings out. docs/python.md is its manual.
//
// All text is UTF-8. `options` is NULL, or a list that ends with NULL, of the words that the `galley` command takes,
// such as {"--format=jpeg", NULL}. Any number of threads may use one renderer at once, and a fork waits for
// their calls to end. Every call that returns an answer returns a new one, which galley_free_answer frees.
#ifndef GALLEY_H
#define GALLEY_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GalleyRenderer GalleyRenderer;

/// What came of one cell.
typedef struct {
  const char *name;
  /// A zero follows the `length` bytes.
  const uint8_t *bytes;
  size_t length;
  /// In pixels, for an image.
  int64_t width, height;
  /// Which glyphs an image lacks, or NULL.
  const char *warning;
  /// Which text of an image is cut off by its edge, or NULL.
  const char *clipped;
} GalleyItem;

typedef struct {
  /// invalidValue, unknownName, limitExceeded, corruptData, file or unavailable. Later versions may have more.
  const char *kind;
  /// The document's key or the option that is at fault, or NULL.
  const char *key;
  const char *message;
  /// Where that is in the document or the template, counted from 1, or 0.
  int64_t line, column;
  /// Which of several cells or rows it is, counted from 0, or -1.
  int64_t index;
} GalleyFailure;

typedef struct {
  /// NULL where the call succeeded. Otherwise there are no items.
  const GalleyFailure *failure;
  /// One for each cell.
  const GalleyItem *items;
  size_t count;
} GalleyAnswer;

/// Such as "0.2.0".
const char *galley_version(void);

/// Sets `*renderer`, to NULL on failure. Each item's name is a file that was read.
/// Options: --font, --language-font, --strings, --assets, --metrics, --allow-outside-images, --no-fast-paths, and
/// --images for the folder that image paths start from.
GalleyAnswer *galley_open(const char *const *options, GalleyRenderer **renderer);

/// Sets `*filler` to a renderer whose input is rows of JSON for this template. It shares the fonts and caches of
/// `renderer`, and the two may be closed in any order. Option: --images.
GalleyAnswer *galley_open_template(const GalleyRenderer *renderer, const char *json, size_t length,
                                   const char *const *options, GalleyRenderer **filler);

/// Each item is an image file. Options: --format, --quality, --small.
GalleyAnswer *galley_render(const GalleyRenderer *renderer, const char *json, size_t length, const char *const *options);

/// Each item is a line of JSON, as from `galley layout`. Option: --glyphs.
GalleyAnswer *galley_layout(const GalleyRenderer *renderer, const char *json, size_t length, const char *const *options);

/// Each item is a line of JSON for each finding, as from `galley audit --json`.
/// Options: --rules, --also, --margin, --variants, --locales, --widths.
GalleyAnswer *galley_audit(const GalleyRenderer *renderer, const char *json, size_t length, const char *const *options);

/// Checks goldens as a test does, by GALLEY_RECORD and CI. Each item says what is wrong, or is empty.
/// Options: --goldens and --name, which are required; --tolerance, --tolerated-share, --variants, --locales, --widths.
GalleyAnswer *galley_check(const GalleyRenderer *renderer, const char *json, size_t length, const char *const *options);

/// These two take NULL too. No call may still be using the renderer.
void galley_free_answer(GalleyAnswer *answer);
void galley_close(GalleyRenderer *renderer);

/// Runs the `galley` command, and returns its exit status. It sets up signals and malloc for a process of its own.
int galley_main(const char *const *arguments);

#ifdef __cplusplus
}
#endif

#endif
