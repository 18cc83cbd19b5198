// libcsv under plain names. It is loaded only when data is CSV.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct GalleyCSV GalleyCSV;

/// What a quote is.
typedef enum __attribute__((enum_extensibility(closed))) {
  GalleyCSVQuotesStrict,  // as in RFC 4180
  GalleyCSVQuotesLenient,  // as that, but text where it is misplaced
  GalleyCSVQuotesPlain,  // always text
} GalleyCSVQuotes;

/// Null if the library is not installed.
GalleyCSV *_Nullable galley_csv_open(uint8_t delimiter, GalleyCSVQuotes quotes);
void galley_csv_close(GalleyCSV *parser);

/// Calls `field` for each field that ends in these bytes, and `row` for each row. False for a misplaced quote.
bool galley_csv_read(GalleyCSV *parser, const uint8_t *bytes, size_t count, void *context,
                     void (*field)(void *_Nullable bytes, size_t count, void *context), void (*row)(int end, void *context));

#pragma clang assume_nonnull end
