#include "BundledFonts.h"
#include "FontList.h"

FONT(inter_italic) = {
#embed "Files/Inter-italic.var.ttf"
};
FONT(inter_roman) = {
#embed "Files/Inter-roman.var.ttf"
};
FONT(materialicons_regular) = {
#embed "Files/MaterialIcons-Regular.ttf"
};
#ifdef GALLEY_EMOJI
FONT(notocoloremoji) = {
#embed "Files/NotoColorEmoji.ttf"
};
#endif
FONT(notosansarabicui_bold) = {
#embed "Files/NotoSansArabicUI-Bold.ttf"
};
FONT(notosansarabicui_regular) = {
#embed "Files/NotoSansArabicUI-Regular.ttf"
};
FONT(notosansbengaliui_bold) = {
#embed "Files/NotoSansBengaliUI-Bold.ttf"
};
FONT(notosansbengaliui_regular) = {
#embed "Files/NotoSansBengaliUI-Regular.ttf"
};
#ifdef GALLEY_CJK
FONT(notosanscjk_bold) = {
#embed "Files/NotoSansCJK-Bold.ttc"
};
#endif
#ifdef GALLEY_CJK
FONT(notosanscjk_regular) = {
#embed "Files/NotoSansCJK-Regular.ttc"
};
#endif
FONT(notosansdevanagariui_bold) = {
#embed "Files/NotoSansDevanagariUI-Bold.ttf"
};
FONT(notosansdevanagariui_regular) = {
#embed "Files/NotoSansDevanagariUI-Regular.ttf"
};
FONT(notosanshebrew_bold) = {
#embed "Files/NotoSansHebrew-Bold.ttf"
};
FONT(notosanshebrew_regular) = {
#embed "Files/NotoSansHebrew-Regular.ttf"
};
FONT(notosansmono_bold) = {
#embed "Files/NotoSansMono-Bold.ttf"
};
FONT(notosansmono_regular) = {
#embed "Files/NotoSansMono-Regular.ttf"
};
FONT(notosanssymbols_regular) = {
#embed "Files/NotoSansSymbols-Regular.ttf"
};
FONT(notosanssymbols2_regular) = {
#embed "Files/NotoSansSymbols2-Regular.ttf"
};
FONT(notosansthaiui_bold) = {
#embed "Files/NotoSansThaiUI-Bold.ttf"
};
FONT(notosansthaiui_regular) = {
#embed "Files/NotoSansThaiUI-Regular.ttf"
};
FONT(notoserif_bold) = {
#embed "Files/NotoSerif-Bold.ttf"
};
FONT(notoserif_bolditalic) = {
#embed "Files/NotoSerif-BoldItalic.ttf"
};
FONT(notoserif_italic) = {
#embed "Files/NotoSerif-Italic.ttf"
};
FONT(notoserif_regular) = {
#embed "Files/NotoSerif-Regular.ttf"
};

static const Font fonts[] = {
    {"Inter-italic.var.ttf", inter_italic, sizeof inter_italic},
    {"Inter-roman.var.ttf", inter_roman, sizeof inter_roman},
    {"MaterialIcons-Regular.ttf", materialicons_regular, sizeof materialicons_regular},
#ifdef GALLEY_EMOJI
    {"NotoColorEmoji.ttf", notocoloremoji, sizeof notocoloremoji},
#endif
    {"NotoSansArabicUI-Bold.ttf", notosansarabicui_bold, sizeof notosansarabicui_bold},
    {"NotoSansArabicUI-Regular.ttf", notosansarabicui_regular, sizeof notosansarabicui_regular},
    {"NotoSansBengaliUI-Bold.ttf", notosansbengaliui_bold, sizeof notosansbengaliui_bold},
    {"NotoSansBengaliUI-Regular.ttf", notosansbengaliui_regular, sizeof notosansbengaliui_regular},
#ifdef GALLEY_CJK
    {"NotoSansCJK-Bold.ttc", notosanscjk_bold, sizeof notosanscjk_bold},
#endif
#ifdef GALLEY_CJK
    {"NotoSansCJK-Regular.ttc", notosanscjk_regular, sizeof notosanscjk_regular},
#endif
    {"NotoSansDevanagariUI-Bold.ttf", notosansdevanagariui_bold, sizeof notosansdevanagariui_bold},
    {"NotoSansDevanagariUI-Regular.ttf", notosansdevanagariui_regular, sizeof notosansdevanagariui_regular},
    {"NotoSansHebrew-Bold.ttf", notosanshebrew_bold, sizeof notosanshebrew_bold},
    {"NotoSansHebrew-Regular.ttf", notosanshebrew_regular, sizeof notosanshebrew_regular},
    {"NotoSansMono-Bold.ttf", notosansmono_bold, sizeof notosansmono_bold},
    {"NotoSansMono-Regular.ttf", notosansmono_regular, sizeof notosansmono_regular},
    {"NotoSansSymbols-Regular.ttf", notosanssymbols_regular, sizeof notosanssymbols_regular},
    {"NotoSansSymbols2-Regular.ttf", notosanssymbols2_regular, sizeof notosanssymbols2_regular},
    {"NotoSansThaiUI-Bold.ttf", notosansthaiui_bold, sizeof notosansthaiui_bold},
    {"NotoSansThaiUI-Regular.ttf", notosansthaiui_regular, sizeof notosansthaiui_regular},
    {"NotoSerif-Bold.ttf", notoserif_bold, sizeof notoserif_bold},
    {"NotoSerif-BoldItalic.ttf", notoserif_bolditalic, sizeof notoserif_bolditalic},
    {"NotoSerif-Italic.ttf", notoserif_italic, sizeof notoserif_italic},
    {"NotoSerif-Regular.ttf", notoserif_regular, sizeof notoserif_regular},
};

const unsigned char *galley_bundled_font(const char *name, size_t *count) {
  return find_font(fonts, sizeof fonts / sizeof *fonts, name, count);
}
