/* Skribidi's layout of the feed. Prints one JSON object of microseconds for a cell, and its lines and missing glyphs.
 *
 *   skribidi_peer FEED.tsv FONT...    the fonts are in the order of fallback
 */
#include <hb-ot.h>
#include <skribidi/skb_layout.h>

#include "timing.h"

/* A variable font is added twice, as its regular and as its bold. */
static void add_font(skb_font_collection_t *fonts, const char *path) {
  hb_face_t *face = hb_face_create(hb_blob_create_from_file(path), 0);
  for (int weight = 400; weight <= (hb_ot_var_has_data(face) ? 700 : 400); weight += 300) {
    hb_font_t *font = hb_font_create(face);
    if (weight != 400) hb_font_set_variations(font, &(hb_variation_t){HB_OT_TAG_VAR_AXIS_WEIGHT, weight}, 1);
    if (!skb_font_collection_add_hb_font(fonts, path, font, SKB_FONT_FAMILY_DEFAULT, NULL)) exit(2);
  }
}

static skb_attribute_t ink(uint8_t red, uint8_t green, uint8_t blue) {
  return skb_attribute_make_paint_color(SKB_PAINT_TEXT, SKB_PAINT_STATE_DEFAULT, skb_rgba(red, green, blue, 255));
}

static void lay_out(skb_layout_t *layout, skb_temp_alloc_t *memory, skb_font_collection_t *fonts, char **cell) {
  skb_attribute_t whole[] = {skb_attribute_make_lang(cell[0]), skb_attribute_make_text_wrap(SKB_WRAP_WORD_CHAR)};
  skb_attribute_t title[] = {skb_attribute_make_font_size(15), skb_attribute_make_font_weight(SKB_WEIGHT_BOLD), ink(0x0b, 0x57, 0xd0)};
  skb_attribute_t body[] = {skb_attribute_make_font_size(15), ink(0x1f, 0x23, 0x28)};
  skb_attribute_t footnote[] = {skb_attribute_make_font_size(13), ink(0x59, 0x63, 0x6e)};
  char text[strlen(cell[2]) + 3];
  strcpy(stpcpy(stpcpy(text, " "), cell[2]), "\n");
  skb_content_run_t runs[] = {
      skb_content_run_make_utf8(cell[1], -1, SKB_ATTRIBUTE_SET_FROM_STATIC_ARRAY(title), 0),
      skb_content_run_make_utf8(text, -1, SKB_ATTRIBUTE_SET_FROM_STATIC_ARRAY(body), 0),
      skb_content_run_make_utf8(cell[3], -1, SKB_ATTRIBUTE_SET_FROM_STATIC_ARRAY(footnote), 0),
  };
  skb_layout_params_t settings = {.font_collection = fonts, .layout_width = WIDTH - 2 * SIDE, .layout_height = -1,
                                  .layout_attributes = SKB_ATTRIBUTE_SET_FROM_STATIC_ARRAY(whole)};
  skb_layout_set_from_runs(layout, memory, &settings, runs, SKB_COUNTOF(runs));
}

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  int count;
  char ***cells = read_cells(argv[1], &count);
  skb_font_collection_t *fonts = skb_font_collection_create();
  for (int i = 2; i < argc; i++) add_font(fonts, argv[i]);
  skb_temp_alloc_t *memory = skb_temp_alloc_create(1 << 20);
  // One layout serves every cell, which is Skribidi's quickest way.
  skb_layout_t *layout = skb_layout_create(&(skb_layout_params_t){.font_collection = fonts});

  enum { LAYOUT, LINES, MISSING, KINDS };
  double *series[KINDS];
  for (int kind = 0; kind < KINDS; kind++) series[kind] = calloc(count, sizeof(double));
  for (int i = 0; i < count; i++) {
    wait_for_turn(i);
    double start = now();
    lay_out(layout, memory, fonts, cells[i]);
    series[LAYOUT][i] = now() - start;
    series[LINES][i] = skb_layout_get_lines_count(layout);
    for (int glyph = 0; glyph < skb_layout_get_glyphs_count(layout); glyph++)
      series[MISSING][i] += skb_layout_get_glyphs(layout)[glyph].gid == 0;
  }
  report((const char *[]){"layout", "lines", "missing"}, series, KINDS, count);
}
