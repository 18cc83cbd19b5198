// Galley's C interface: a cell document in; an image, a layout or findings out. docs/data/python.md is its manual.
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
typedef struct GalleyBatch GalleyBatch;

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
  /// How many cells of a batch are still to be done.
  size_t waiting;
} GalleyAnswer;

/// Such as "0.3.0".
const char *galley_version(void);

/// Sets `*renderer`, to NULL on failure. Each item's name is a file that was read.
/// Options: --font, --language-font, --strings, --assets, --dictionaries, --metrics, --allow-outside-images,
/// --no-fast-paths, and --images for the folder that image paths start from.
GalleyAnswer *galley_open(const char *const *options, GalleyRenderer **renderer);

/// Sets `*filler` to a renderer whose input is rows of JSON for this template. It shares the fonts and caches of
/// `renderer`, and the two may be closed in any order.
/// Options: --images, for a folder of images that the rows may choose from; --folder, for the template's own folder,
/// where they may not; --data-locale; and --untyped, which reads their strings as the fields of CSV are read.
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

/// Fails unless a table with these columns, in a list that ends with NULL, has one for each field of the template.
GalleyAnswer *galley_check_columns(const GalleyRenderer *filler, const char *const *names);

/// Sets `*batch` to one that does a `task` for many cells, one at a time: "render", "layout" or "audit", with the
/// options of those calls, or "pdf", for one file with a page for each cell. Only one thread may use it at a time.
/// --rows-before=N numbers the rows from N + 1, and --skip=N passes over the first N cells.
GalleyAnswer *galley_open_batch(const GalleyRenderer *renderer, const char *task, const char *const *options,
                                GalleyBatch **batch);

/// Takes in the cells or rows of `json`, which may be NULL, and answers with the first cell that is waiting, if any is.
/// A failure ends nothing. For "pdf", an item has the next bytes of the file.
GalleyAnswer *galley_next(GalleyBatch *batch, const char *json, size_t length);

/// For "pdf", the one item has the last bytes of the file.
GalleyAnswer *galley_finish(GalleyBatch *batch);

/// These three take NULL too. No call may still be using what they close.
void galley_close_batch(GalleyBatch *batch);
void galley_free_answer(GalleyAnswer *answer);
void galley_close(GalleyRenderer *renderer);

/// Runs the `galley` command, and returns its exit status. It sets up signals and malloc for a process of its own.
int galley_main(const char *const *arguments);

#ifdef __cplusplus
}
#endif

#endif
