#include "BarcodeShim.h"
#include "LoaderShim.h"

#include <pthread.h>
#include <stdlib.h>
#include <zint.h>

// The fields of zint_symbol move with each minor release, so the library must be the release whose header is included.
// The header has no version number, so each release is known by a name that it added. Release 2.14, which was replaced
// after three weeks, is taken for 2.15.
#if defined(BARCODE_EAN13)
#define ZINT_FILE "libzint.so.2.16"
#elif defined(BARCODE_DXFILMEDGE)
#define ZINT_FILE "libzint.so.2.15"
#elif defined(EMBED_VECTOR_FONT)
#define ZINT_FILE "libzint.so.2.13"
#elif defined(BARCODE_MAILMARK_2D)
#define ZINT_FILE "libzint.so.2.12"
#else
#define ZINT_FILE "libzint.so.2.11"
#endif

#define ZINT_FUNCTIONS(F) F(ZBarcode_Create) F(ZBarcode_Encode) F(ZBarcode_Delete)
GALLEY_SHIM_LIBRARY(ZINT_FILE, ZINT_FUNCTIONS)

// The number of UTF-8 among the Extended Channel Interpretations.
static const int eci_of_utf8 = 26;

struct GalleyBarcode {
  struct zint_symbol *symbol;
  int status;
};

GalleyBarcode *galley_barcode_open(GalleyBarcodeKind kind, const uint8_t *text, int count, bool declares_utf8) {
  static const int symbologies[] = {BARCODE_QRCODE,     BARCODE_CODE128, BARCODE_EANX,
                                    BARCODE_DATAMATRIX, BARCODE_AZTEC,   BARCODE_PDF417};
  GalleyBarcode *code = loaded() ? malloc(sizeof *code) : NULL;
  if (!code) return NULL;
  code->symbol = loaded()->ZBarcode_Create();
  if (!code->symbol) {
    free(code);
    return NULL;
  }
  code->symbol->symbology = symbologies[kind];
  code->symbol->input_mode = UNICODE_MODE;
  if (declares_utf8) code->symbol->eci = eci_of_utf8;
  if (kind == GalleyBarcodeKindDataMatrix) code->symbol->option_3 = DM_SQUARE;
  code->status = loaded()->ZBarcode_Encode(code->symbol, text, count);
  return code;
}

void galley_barcode_close(GalleyBarcode *code) {
  loaded()->ZBarcode_Delete(code->symbol);
  free(code);
}

const char *galley_barcode_error(const GalleyBarcode *code) { return code->status >= ZINT_ERROR ? code->symbol->errtxt : NULL; }

int galley_barcode_rows(const GalleyBarcode *code) { return code->symbol->rows; }

int galley_barcode_columns(const GalleyBarcode *code) { return code->symbol->width; }

bool galley_barcode_is_dark(const GalleyBarcode *code, int row, int column) {
  return code->symbol->encoded_data[row][column >> 3] >> (column & 7) & 1;
}
