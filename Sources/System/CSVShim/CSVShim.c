#include "CSVShim.h"
#include "LoaderShim.h"

#include <csv.h>
#include <pthread.h>
#include <stdlib.h>

#define CSV_FUNCTIONS(F) F(csv_init) F(csv_free) F(csv_set_delim) F(csv_set_quote) F(csv_set_blk_size) F(csv_parse)
GALLEY_SHIM_LIBRARY("libcsv.so.3", CSV_FUNCTIONS)

struct GalleyCSV {
  struct csv_parser parser;
};

GalleyCSV *galley_csv_open(uint8_t delimiter, GalleyCSVQuotes quotes) {
  GalleyCSV *csv = loaded() ? malloc(sizeof *csv) : NULL;
  if (!csv) return NULL;
  loaded()->csv_init(&csv->parser, quotes == GalleyCSVQuotesStrict ? CSV_STRICT : 0);
  // UTF-8 never has the byte 0xFF, so making it the quote turns quoting off.
  if (quotes == GalleyCSVQuotesPlain) loaded()->csv_set_quote(&csv->parser, 0xFF);
  loaded()->csv_set_delim(&csv->parser, delimiter);
  // libcsv grows its buffer for a field by this much at a time, and a field may hold a whole image.
  loaded()->csv_set_blk_size(&csv->parser, 1 << 20);
  return csv;
}

void galley_csv_close(GalleyCSV *csv) {
  loaded()->csv_free(&csv->parser);
  free(csv);
}

bool galley_csv_read(GalleyCSV *csv, const uint8_t *bytes, size_t count, void *context,
                     void (*field)(void *, size_t, void *), void (*row)(int, void *)) {
  return loaded()->csv_parse(&csv->parser, bytes, count, field, row, context) == count;
}
