/* Pango + Cairo on Galley's workloads. Each timing mode prints one JSON object of microseconds for a cell.
 *
 *   pango_peer stages FEED.tsv [FAMILY]      each stage
 *   pango_peer layout FEED.tsv [FAMILY]      layout alone, and the time that hb_shape takes for Pango's runs
 *   pango_peer render FEED.tsv DIR [FAMILY]  one PNG file for each cell
 *   pango_peer svg FEED.tsv DIR [FAMILY]     one SVG file for each cell
 *   pango_peer tickets FEED.tsv DIR          DIR/pango.pdf, with each cell on a page beside DIR/<its index>.png
 *   pango_peer markup CELLS.tsv              the built-in decorators, from markup to PNG bytes
 */
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <hb.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "timing.h"

enum { NEW_WIDTH = 320, TOP = 11, SCALE = 2, MOST_PARAGRAPHS = 4 };
#define FALLBACK \
  "Inter,Noto Sans Arabic UI,Noto Sans Hebrew,Noto Sans Devanagari UI,Noto Sans Bengali UI,Noto Sans Thai UI," \
  "Noto Sans CJK JP"

static void span(PangoAttrList *list, PangoAttribute *attribute, size_t from, size_t to) {
  attribute->start_index = from;
  attribute->end_index = to;
  pango_attr_list_insert(list, attribute);
}

static double height_of(PangoLayout *layout) {
  int height;
  pango_layout_get_size(layout, NULL, &height);
  return (double)height / PANGO_SCALE;
}

static double lay_out(PangoLayout *layout, char **cell) {
  char *text = g_strconcat(cell[1], " ", cell[2], "\n", cell[3], NULL);
  size_t end = strlen(text), footnote = end - strlen(cell[3]);
  PangoAttrList *list = pango_attr_list_new();
  span(list, pango_attr_language_new(pango_language_from_string(cell[0])), 0, end);
  span(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), 0, strlen(cell[1]));
  span(list, pango_attr_size_new_absolute(13 * PANGO_SCALE), footnote, end);
  span(list, pango_attr_foreground_new(0x0b0b, 0x5757, 0xd0d0), 0, strlen(cell[1]));
  span(list, pango_attr_foreground_new(0x1f1f, 0x2323, 0x2828), strlen(cell[1]), footnote);
  span(list, pango_attr_foreground_new(0x5959, 0x6363, 0x6e6e), footnote, end);
  pango_layout_set_text(layout, text, end);
  pango_layout_set_attributes(layout, list);
  pango_attr_list_unref(list);
  g_free(text);
  return height_of(layout) + 2 * TOP;
}

static cairo_surface_t *draw(PangoLayout **layouts, const double *tops, int count, double height, PangoColor fill) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH * SCALE, ceil(height * SCALE));
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, fill.red / 65535., fill.green / 65535., fill.blue / 65535.);
  cairo_paint(cr);
  cairo_scale(cr, SCALE, SCALE);
  cairo_set_source_rgb(cr, 0, 0, 0);
  for (int i = 0; i < count; i++) {
    cairo_move_to(cr, SIDE, tops[i]);
    pango_cairo_show_layout(cr, layouts[i]);
  }
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

static cairo_surface_t *draw_feed(PangoLayout *layout, double height) {
  return draw(&layout, (double[]){TOP}, 1, height, (PangoColor){0xf6f6, 0xf8f8, 0xfafa});
}

/* Shapes the runs that Pango found, and nothing else: what an engine that always calls HarfBuzz must pay. */
static double shape_only(PangoLayout *layout, hb_buffer_t *buffer) {
  const char *text = pango_layout_get_text(layout);
  double spent = 0;
  for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
    for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
      PangoItem *item = ((PangoGlyphItem *)run->data)->item;
      hb_font_t *font = pango_font_get_hb_font(item->analysis.font);
      double start = now();
      hb_buffer_clear_contents(buffer);
      hb_buffer_add_utf8(buffer, text + item->offset, item->length, 0, item->length);
      hb_buffer_guess_segment_properties(buffer);
      hb_shape(font, buffer, NULL, 0);
      spent += now() - start;
    }
  return spent;
}

static void layouts(PangoLayout *layout, char ***cells, int count) {
  double *series[] = {g_new0(double, count), g_new0(double, count)};
  hb_buffer_t *buffer = hb_buffer_create();
  for (int i = 0; i < count; i++) {
    wait_for_turn(i);
    double start = now();
    lay_out(layout, cells[i]);
    series[0][i] = now() - start;
    series[1][i] = shape_only(layout, buffer);
  }
  report((const char *[]){"layout", "hb_shape"}, series, 2, count);
}

static cairo_status_t count_bytes(void *total, const unsigned char *data, unsigned length) {
  (void)data;
  *(double *)total += length;
  return CAIRO_STATUS_SUCCESS;
}

static void stages(PangoLayout *layout, char ***cells, int count) {
  enum { LAYOUT, RASTER, PNG, TOTAL, BYTES, REWRAP, KINDS };
  const char *names[] = {"layout", "raster", "png", "total", "bytes", "rewrap"};
  double *series[KINDS];
  for (int kind = 0; kind < KINDS; kind++) series[kind] = g_new0(double, count);
  for (int i = 0; i < count; i++) {
    wait_for_turn(i);
    pango_layout_set_width(layout, (WIDTH - 2 * SIDE) * PANGO_SCALE);
    double start = now(), height = lay_out(layout, cells[i]);
    series[LAYOUT][i] = now() - start;
    start = now();
    cairo_surface_t *surface = draw_feed(layout, height);
    series[RASTER][i] = now() - start;
    start = now();
    cairo_surface_write_to_png_stream(surface, count_bytes, &series[BYTES][i]);
    series[PNG][i] = now() - start;
    series[TOTAL][i] = series[LAYOUT][i] + series[RASTER][i] + series[PNG][i];
    cairo_surface_destroy(surface);
    start = now();
    pango_layout_set_width(layout, (NEW_WIDTH - 2 * SIDE) * PANGO_SCALE);
    height_of(layout);
    series[REWRAP][i] = now() - start;
  }
  report(names, series, KINDS, count);
}

static void markup(PangoLayout *first, char ***cells, int count) {
  double *series[] = {g_new0(double, count), g_new0(double, count)};
  PangoLayout *layouts[MOST_PARAGRAPHS];
  for (int i = 0; i < MOST_PARAGRAPHS; i++) layouts[i] = pango_layout_copy(first);
  for (int i = 0; i < count; i++) {
    double start = now(), inset = atof(cells[i][2]), y = inset, tops[MOST_PARAGRAPHS];
    int paragraphs = 0;
    for (char **field = cells[i] + 3; *field && paragraphs < MOST_PARAGRAPHS; field += 2, paragraphs++) {
      pango_layout_set_alignment(layouts[paragraphs], atoi(cells[i][1]) ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
      pango_layout_set_markup(layouts[paragraphs], field[1], -1);
      tops[paragraphs] = y + atof(field[0]);
      y = tops[paragraphs] + height_of(layouts[paragraphs]);
    }
    PangoColor fill;
    pango_color_parse(&fill, cells[i][0]);
    cairo_surface_t *surface = draw(layouts, tops, paragraphs, y + inset, fill);
    cairo_surface_write_to_png_stream(surface, count_bytes, &series[1][i]);
    cairo_surface_destroy(surface);
    series[0][i] = now() - start;
  }
  report((const char *[]){"total", "bytes"}, series, 2, count);
}

static void show_on_tint(cairo_t *cr, PangoLayout *layout) {
  cairo_set_source_rgb(cr, 0xf6 / 255., 0xf8 / 255., 0xfa / 255.);
  cairo_paint(cr);
  cairo_move_to(cr, SIDE, TOP);
  pango_cairo_show_layout(cr, layout);
}

static int finish(cairo_t *cr, cairo_surface_t *surface) {
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  int status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  return status;
}

static int svg(PangoLayout *layout, char ***cells, int count, const char *folder) {
  for (int i = 0; i < count; i++) {
    char *path = g_strdup_printf("%s/%05d.svg", folder, i);
    cairo_surface_t *surface = cairo_svg_surface_create(path, WIDTH, lay_out(layout, cells[i]));
    cairo_t *cr = cairo_create(surface);
    show_on_tint(cr, layout);
    if (finish(cr, surface)) return 2;
    g_free(path);
  }
  return 0;
}

static int tickets(PangoLayout *layout, char ***cells, int count, const char *folder) {
  enum { HEIGHT = 160, CODE = 99, GAP = 12 };
  cairo_surface_t *surface = cairo_pdf_surface_create(g_strconcat(folder, "/pango.pdf", NULL), WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  pango_layout_set_width(layout, (WIDTH - 2 * SIDE - GAP - CODE) * PANGO_SCALE);
  for (int i = 0; i < count; i++) {
    lay_out(layout, cells[i]);
    show_on_tint(cr, layout);
    char *path = g_strdup_printf("%s/%d.png", folder, i);
    cairo_surface_t *code = cairo_image_surface_create_from_png(path);
    double zoom = (double)CODE / cairo_image_surface_get_width(code);
    cairo_save(cr);
    cairo_translate(cr, WIDTH - SIDE - CODE, TOP);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, code, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_show_page(cr);
    cairo_surface_destroy(code);
    g_free(path);
  }
  return finish(cr, surface);
}

static PangoLayout *make_layout(const char *family) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  pango_context_set_round_glyph_positions(context, FALSE);
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family(font, family ? g_strconcat(family, ",", FALLBACK, NULL) : FALLBACK);
  pango_font_description_set_absolute_size(font, 15 * PANGO_SCALE);
  PangoLayout *layout = pango_layout_new(context);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, (WIDTH - 2 * SIDE) * PANGO_SCALE);
  return layout;
}

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  int count;
  char ***cells = read_cells(argv[2], &count);

  if (!strcmp(argv[1], "layout")) return layouts(make_layout(argv[3]), cells, count), 0;
  if (!strcmp(argv[1], "stages")) return stages(make_layout(argv[3]), cells, count), 0;
  if (!strcmp(argv[1], "markup")) return markup(make_layout(NULL), cells, count), 0;
  if (argc < 4) return 2;
  PangoLayout *layout = make_layout(argv[4]);
  if (!strcmp(argv[1], "svg")) return svg(layout, cells, count, argv[3]);
  if (!strcmp(argv[1], "tickets")) return tickets(layout, cells, count, argv[3]);
  for (int i = 0; i < count; i++) {
    cairo_surface_t *surface = draw_feed(layout, lay_out(layout, cells[i]));
    char *path = g_strdup_printf("%s/%05d.png", argv[3], i);
    if (cairo_surface_write_to_png(surface, path)) return 2;
    cairo_surface_destroy(surface);
    g_free(path);
  }
}
