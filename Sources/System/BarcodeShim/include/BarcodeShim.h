// libzint under plain names. It is loaded only when a cell has a barcode.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef enum __attribute__((enum_extensibility(closed))) {
  GalleyBarcodeKindQR,
  GalleyBarcodeKindCode128,
  GalleyBarcodeKindEAN13,
  GalleyBarcodeKindDataMatrix,
  GalleyBarcodeKindAztec,
  GalleyBarcodeKindPDF417,
} GalleyBarcodeKind;

typedef struct GalleyBarcode GalleyBarcode;

/// Encodes text that is in UTF-8. With `declares_utf8`, the barcode itself names that encoding. Returns NULL if the
/// library is not installed.
GalleyBarcode *_Nullable galley_barcode_open(GalleyBarcodeKind kind, const uint8_t *text, int count, bool declares_utf8);
void galley_barcode_close(GalleyBarcode *code);

/// Why the text could not be encoded, or null if it could.
const char *_Nullable galley_barcode_error(const GalleyBarcode *code);
int galley_barcode_rows(const GalleyBarcode *code);
int galley_barcode_columns(const GalleyBarcode *code);
bool galley_barcode_is_dark(const GalleyBarcode *code, int row, int column);

#pragma clang assume_nonnull end
