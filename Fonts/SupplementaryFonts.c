#include "BundledFonts.h"
#include "FontList.h"

#define ENTRY(family, style) {#family "-" #style ".ttf", family##_##style, sizeof family##_##style}

FONT(NotoSansMath_Regular) = {
#embed "Files/Scripts/NotoSansMath-Regular.ttf"
};
FONT(NotoSansAdlam_Regular) = {
#embed "Files/Scripts/NotoSansAdlam-Regular.ttf"
};
FONT(NotoSansAdlam_Bold) = {
#embed "Files/Scripts/NotoSansAdlam-Bold.ttf"
};
FONT(NotoSansArmenian_Regular) = {
#embed "Files/Scripts/NotoSansArmenian-Regular.ttf"
};
FONT(NotoSansArmenian_Bold) = {
#embed "Files/Scripts/NotoSansArmenian-Bold.ttf"
};
FONT(NotoSansBalinese_Regular) = {
#embed "Files/Scripts/NotoSansBalinese-Regular.ttf"
};
FONT(NotoSansBalinese_Bold) = {
#embed "Files/Scripts/NotoSansBalinese-Bold.ttf"
};
FONT(NotoSansBamum_Regular) = {
#embed "Files/Scripts/NotoSansBamum-Regular.ttf"
};
FONT(NotoSansBamum_Bold) = {
#embed "Files/Scripts/NotoSansBamum-Bold.ttf"
};
FONT(NotoSansBatak_Regular) = {
#embed "Files/Scripts/NotoSansBatak-Regular.ttf"
};
FONT(NotoSansCanadianAboriginal_Regular) = {
#embed "Files/Scripts/NotoSansCanadianAboriginal-Regular.ttf"
};
FONT(NotoSansCanadianAboriginal_Bold) = {
#embed "Files/Scripts/NotoSansCanadianAboriginal-Bold.ttf"
};
FONT(NotoSansChakma_Regular) = {
#embed "Files/Scripts/NotoSansChakma-Regular.ttf"
};
FONT(NotoSansCham_Regular) = {
#embed "Files/Scripts/NotoSansCham-Regular.ttf"
};
FONT(NotoSansCham_Bold) = {
#embed "Files/Scripts/NotoSansCham-Bold.ttf"
};
FONT(NotoSansCherokee_Regular) = {
#embed "Files/Scripts/NotoSansCherokee-Regular.ttf"
};
FONT(NotoSansCherokee_Bold) = {
#embed "Files/Scripts/NotoSansCherokee-Bold.ttf"
};
FONT(NotoSansEthiopic_Regular) = {
#embed "Files/Scripts/NotoSansEthiopic-Regular.ttf"
};
FONT(NotoSansEthiopic_Bold) = {
#embed "Files/Scripts/NotoSansEthiopic-Bold.ttf"
};
FONT(NotoSansGeorgian_Regular) = {
#embed "Files/Scripts/NotoSansGeorgian-Regular.ttf"
};
FONT(NotoSansGeorgian_Bold) = {
#embed "Files/Scripts/NotoSansGeorgian-Bold.ttf"
};
FONT(NotoSansGujaratiUI_Regular) = {
#embed "Files/Scripts/NotoSansGujaratiUI-Regular.ttf"
};
FONT(NotoSansGujaratiUI_Bold) = {
#embed "Files/Scripts/NotoSansGujaratiUI-Bold.ttf"
};
FONT(NotoSansGunjalaGondi_Regular) = {
#embed "Files/Scripts/NotoSansGunjalaGondi-Regular.ttf"
};
FONT(NotoSansGurmukhiUI_Regular) = {
#embed "Files/Scripts/NotoSansGurmukhiUI-Regular.ttf"
};
FONT(NotoSansGurmukhiUI_Bold) = {
#embed "Files/Scripts/NotoSansGurmukhiUI-Bold.ttf"
};
FONT(NotoSansHanifiRohingya_Regular) = {
#embed "Files/Scripts/NotoSansHanifiRohingya-Regular.ttf"
};
FONT(NotoSansHanifiRohingya_Bold) = {
#embed "Files/Scripts/NotoSansHanifiRohingya-Bold.ttf"
};
FONT(NotoSansJavanese_Regular) = {
#embed "Files/Scripts/NotoSansJavanese-Regular.ttf"
};
FONT(NotoSansJavanese_Bold) = {
#embed "Files/Scripts/NotoSansJavanese-Bold.ttf"
};
FONT(NotoSansKannadaUI_Regular) = {
#embed "Files/Scripts/NotoSansKannadaUI-Regular.ttf"
};
FONT(NotoSansKannadaUI_Bold) = {
#embed "Files/Scripts/NotoSansKannadaUI-Bold.ttf"
};
FONT(NotoSansKayahLi_Regular) = {
#embed "Files/Scripts/NotoSansKayahLi-Regular.ttf"
};
FONT(NotoSansKayahLi_Bold) = {
#embed "Files/Scripts/NotoSansKayahLi-Bold.ttf"
};
FONT(NotoSansKhmerUI_Regular) = {
#embed "Files/Scripts/NotoSansKhmerUI-Regular.ttf"
};
FONT(NotoSansKhmerUI_Bold) = {
#embed "Files/Scripts/NotoSansKhmerUI-Bold.ttf"
};
FONT(NotoSansLaoUI_Regular) = {
#embed "Files/Scripts/NotoSansLaoUI-Regular.ttf"
};
FONT(NotoSansLaoUI_Bold) = {
#embed "Files/Scripts/NotoSansLaoUI-Bold.ttf"
};
FONT(NotoSansLepcha_Regular) = {
#embed "Files/Scripts/NotoSansLepcha-Regular.ttf"
};
FONT(NotoSansLimbu_Regular) = {
#embed "Files/Scripts/NotoSansLimbu-Regular.ttf"
};
FONT(NotoSansLisu_Regular) = {
#embed "Files/Scripts/NotoSansLisu-Regular.ttf"
};
FONT(NotoSansLisu_Bold) = {
#embed "Files/Scripts/NotoSansLisu-Bold.ttf"
};
FONT(NotoSansMalayalamUI_Regular) = {
#embed "Files/Scripts/NotoSansMalayalamUI-Regular.ttf"
};
FONT(NotoSansMalayalamUI_Bold) = {
#embed "Files/Scripts/NotoSansMalayalamUI-Bold.ttf"
};
FONT(NotoSansMandaic_Regular) = {
#embed "Files/Scripts/NotoSansMandaic-Regular.ttf"
};
FONT(NotoSansMeeteiMayek_Regular) = {
#embed "Files/Scripts/NotoSansMeeteiMayek-Regular.ttf"
};
FONT(NotoSansMeeteiMayek_Bold) = {
#embed "Files/Scripts/NotoSansMeeteiMayek-Bold.ttf"
};
FONT(NotoSansMiao_Regular) = {
#embed "Files/Scripts/NotoSansMiao-Regular.ttf"
};
FONT(NotoSansMongolian_Regular) = {
#embed "Files/Scripts/NotoSansMongolian-Regular.ttf"
};
FONT(NotoSansMyanmarUI_Regular) = {
#embed "Files/Scripts/NotoSansMyanmarUI-Regular.ttf"
};
FONT(NotoSansMyanmarUI_Bold) = {
#embed "Files/Scripts/NotoSansMyanmarUI-Bold.ttf"
};
FONT(NotoSansNewTaiLue_Regular) = {
#embed "Files/Scripts/NotoSansNewTaiLue-Regular.ttf"
};
FONT(NotoSansNewa_Regular) = {
#embed "Files/Scripts/NotoSansNewa-Regular.ttf"
};
FONT(NotoSansNKo_Regular) = {
#embed "Files/Scripts/NotoSansNKo-Regular.ttf"
};
FONT(NotoSerifNyiakengPuachueHmong_Regular) = {
#embed "Files/Scripts/NotoSerifNyiakengPuachueHmong-Regular.ttf"
};
FONT(NotoSerifNyiakengPuachueHmong_Bold) = {
#embed "Files/Scripts/NotoSerifNyiakengPuachueHmong-Bold.ttf"
};
FONT(NotoSansOlChiki_Regular) = {
#embed "Files/Scripts/NotoSansOlChiki-Regular.ttf"
};
FONT(NotoSansOlChiki_Bold) = {
#embed "Files/Scripts/NotoSansOlChiki-Bold.ttf"
};
FONT(NotoSansOriyaUI_Regular) = {
#embed "Files/Scripts/NotoSansOriyaUI-Regular.ttf"
};
FONT(NotoSansOriyaUI_Bold) = {
#embed "Files/Scripts/NotoSansOriyaUI-Bold.ttf"
};
FONT(NotoSansOsage_Regular) = {
#embed "Files/Scripts/NotoSansOsage-Regular.ttf"
};
FONT(NotoSansSaurashtra_Regular) = {
#embed "Files/Scripts/NotoSansSaurashtra-Regular.ttf"
};
FONT(NotoSansSinhalaUI_Regular) = {
#embed "Files/Scripts/NotoSansSinhalaUI-Regular.ttf"
};
FONT(NotoSansSinhalaUI_Bold) = {
#embed "Files/Scripts/NotoSansSinhalaUI-Bold.ttf"
};
FONT(NotoSansSundanese_Regular) = {
#embed "Files/Scripts/NotoSansSundanese-Regular.ttf"
};
FONT(NotoSansSundanese_Bold) = {
#embed "Files/Scripts/NotoSansSundanese-Bold.ttf"
};
FONT(NotoSansSylotiNagri_Regular) = {
#embed "Files/Scripts/NotoSansSylotiNagri-Regular.ttf"
};
FONT(NotoSansSyriac_Regular) = {
#embed "Files/Scripts/NotoSansSyriac-Regular.ttf"
};
FONT(NotoSansTaiLe_Regular) = {
#embed "Files/Scripts/NotoSansTaiLe-Regular.ttf"
};
FONT(NotoSansTaiTham_Regular) = {
#embed "Files/Scripts/NotoSansTaiTham-Regular.ttf"
};
FONT(NotoSansTaiTham_Bold) = {
#embed "Files/Scripts/NotoSansTaiTham-Bold.ttf"
};
FONT(NotoSansTaiViet_Regular) = {
#embed "Files/Scripts/NotoSansTaiViet-Regular.ttf"
};
FONT(NotoSansTamilUI_Regular) = {
#embed "Files/Scripts/NotoSansTamilUI-Regular.ttf"
};
FONT(NotoSansTamilUI_Bold) = {
#embed "Files/Scripts/NotoSansTamilUI-Bold.ttf"
};
FONT(NotoSansTeluguUI_Regular) = {
#embed "Files/Scripts/NotoSansTeluguUI-Regular.ttf"
};
FONT(NotoSansTeluguUI_Bold) = {
#embed "Files/Scripts/NotoSansTeluguUI-Bold.ttf"
};
FONT(NotoSansThaana_Regular) = {
#embed "Files/Scripts/NotoSansThaana-Regular.ttf"
};
FONT(NotoSansThaana_Bold) = {
#embed "Files/Scripts/NotoSansThaana-Bold.ttf"
};
FONT(NotoSerifTibetan_Regular) = {
#embed "Files/Scripts/NotoSerifTibetan-Regular.ttf"
};
FONT(NotoSerifTibetan_Bold) = {
#embed "Files/Scripts/NotoSerifTibetan-Bold.ttf"
};
FONT(NotoSansTifinagh_Regular) = {
#embed "Files/Scripts/NotoSansTifinagh-Regular.ttf"
};
FONT(NotoSansVai_Regular) = {
#embed "Files/Scripts/NotoSansVai-Regular.ttf"
};
FONT(NotoSansWancho_Regular) = {
#embed "Files/Scripts/NotoSansWancho-Regular.ttf"
};
FONT(NotoSansYi_Regular) = {
#embed "Files/Scripts/NotoSansYi-Regular.ttf"
};
#ifdef GALLEY_EMOJI
FONT(NotoColorEmoji_Additions) = {
#embed "Files/NotoColorEmoji-Additions.ttf"
};
#endif

static const Font fonts[] = {
    ENTRY(NotoSansMath, Regular),
    ENTRY(NotoSansAdlam, Regular),
    ENTRY(NotoSansAdlam, Bold),
    ENTRY(NotoSansArmenian, Regular),
    ENTRY(NotoSansArmenian, Bold),
    ENTRY(NotoSansBalinese, Regular),
    ENTRY(NotoSansBalinese, Bold),
    ENTRY(NotoSansBamum, Regular),
    ENTRY(NotoSansBamum, Bold),
    ENTRY(NotoSansBatak, Regular),
    ENTRY(NotoSansCanadianAboriginal, Regular),
    ENTRY(NotoSansCanadianAboriginal, Bold),
    ENTRY(NotoSansChakma, Regular),
    ENTRY(NotoSansCham, Regular),
    ENTRY(NotoSansCham, Bold),
    ENTRY(NotoSansCherokee, Regular),
    ENTRY(NotoSansCherokee, Bold),
    ENTRY(NotoSansEthiopic, Regular),
    ENTRY(NotoSansEthiopic, Bold),
    ENTRY(NotoSansGeorgian, Regular),
    ENTRY(NotoSansGeorgian, Bold),
    ENTRY(NotoSansGujaratiUI, Regular),
    ENTRY(NotoSansGujaratiUI, Bold),
    ENTRY(NotoSansGunjalaGondi, Regular),
    ENTRY(NotoSansGurmukhiUI, Regular),
    ENTRY(NotoSansGurmukhiUI, Bold),
    ENTRY(NotoSansHanifiRohingya, Regular),
    ENTRY(NotoSansHanifiRohingya, Bold),
    ENTRY(NotoSansJavanese, Regular),
    ENTRY(NotoSansJavanese, Bold),
    ENTRY(NotoSansKannadaUI, Regular),
    ENTRY(NotoSansKannadaUI, Bold),
    ENTRY(NotoSansKayahLi, Regular),
    ENTRY(NotoSansKayahLi, Bold),
    ENTRY(NotoSansKhmerUI, Regular),
    ENTRY(NotoSansKhmerUI, Bold),
    ENTRY(NotoSansLaoUI, Regular),
    ENTRY(NotoSansLaoUI, Bold),
    ENTRY(NotoSansLepcha, Regular),
    ENTRY(NotoSansLimbu, Regular),
    ENTRY(NotoSansLisu, Regular),
    ENTRY(NotoSansLisu, Bold),
    ENTRY(NotoSansMalayalamUI, Regular),
    ENTRY(NotoSansMalayalamUI, Bold),
    ENTRY(NotoSansMandaic, Regular),
    ENTRY(NotoSansMeeteiMayek, Regular),
    ENTRY(NotoSansMeeteiMayek, Bold),
    ENTRY(NotoSansMiao, Regular),
    ENTRY(NotoSansMongolian, Regular),
    ENTRY(NotoSansMyanmarUI, Regular),
    ENTRY(NotoSansMyanmarUI, Bold),
    ENTRY(NotoSansNewTaiLue, Regular),
    ENTRY(NotoSansNewa, Regular),
    ENTRY(NotoSansNKo, Regular),
    ENTRY(NotoSerifNyiakengPuachueHmong, Regular),
    ENTRY(NotoSerifNyiakengPuachueHmong, Bold),
    ENTRY(NotoSansOlChiki, Regular),
    ENTRY(NotoSansOlChiki, Bold),
    ENTRY(NotoSansOriyaUI, Regular),
    ENTRY(NotoSansOriyaUI, Bold),
    ENTRY(NotoSansOsage, Regular),
    ENTRY(NotoSansSaurashtra, Regular),
    ENTRY(NotoSansSinhalaUI, Regular),
    ENTRY(NotoSansSinhalaUI, Bold),
    ENTRY(NotoSansSundanese, Regular),
    ENTRY(NotoSansSundanese, Bold),
    ENTRY(NotoSansSylotiNagri, Regular),
    ENTRY(NotoSansSyriac, Regular),
    ENTRY(NotoSansTaiLe, Regular),
    ENTRY(NotoSansTaiTham, Regular),
    ENTRY(NotoSansTaiTham, Bold),
    ENTRY(NotoSansTaiViet, Regular),
    ENTRY(NotoSansTamilUI, Regular),
    ENTRY(NotoSansTamilUI, Bold),
    ENTRY(NotoSansTeluguUI, Regular),
    ENTRY(NotoSansTeluguUI, Bold),
    ENTRY(NotoSansThaana, Regular),
    ENTRY(NotoSansThaana, Bold),
    ENTRY(NotoSerifTibetan, Regular),
    ENTRY(NotoSerifTibetan, Bold),
    ENTRY(NotoSansTifinagh, Regular),
    ENTRY(NotoSansVai, Regular),
    ENTRY(NotoSansWancho, Regular),
    ENTRY(NotoSansYi, Regular),
#ifdef GALLEY_EMOJI
    ENTRY(NotoColorEmoji, Additions),
#endif
};

const unsigned char *galley_supplementary_font(const char *name, size_t *count) {
  return find_font(fonts, sizeof fonts / sizeof *fonts, name, count);
}
