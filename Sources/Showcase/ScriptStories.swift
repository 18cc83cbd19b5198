import GalleyBook

/// A model wrote these sentences.
private let samples: [(script: String, language: String, title: String, body: String)] = [
  (
    "Latin", "vi", "Ấm trà buổi sáng", "Zoë’s café opens at 7:30. Những chú rái cá bơi qua cối xay cũ mỗi ngày hai lần."
  ),
  ("Greek", "el", "Ο παλιός μύλος", "Επτά ήσυχες βίδρες περνούν μπροστά από τον παλιό μύλο δύο φορές τη μέρα."),
  ("Cyrillic", "ru", "Старая мельница", "Семь тихих выдр дважды в день проплывают мимо старой мельницы."),
  (
    "Arabic", "ar", "الطاحونة القديمة",
    "تسبح سبعة ثعالب ماء قرب الطاحونة مرّتين كلّ يوم (في الساعة 7:30)، ولا أحد يعرف إلى أين تذهب."
  ),
  (
    "Hebrew", "he", "הטחנה הישנה", "שבע לוטרות שקטות שוחות ליד הטחנה פעמיים ביום (בשעה 7:30), ואיש אינו יודע לאן. שָׁלוֹם!"
  ),
  ("Devanagari", "hi", "पुरानी चक्की", "सात शांत ऊदबिलाव दिन में दो बार पुरानी चक्की के पास से गुज़रते हैं। क्षेत्र में किसी को पता नहीं क्यों।"),
  ("Bengali", "bn", "পুরোনো কল", "সাতটি শান্ত ভোঁদড় দিনে দুবার পুরোনো কলের পাশ দিয়ে যায়। গ্রামের শিক্ষকও জানেন না কোথায়।"),
  ("Thai", "th", "โรงสีเก่า", "นากเจ็ดตัวว่ายน้ำผ่านโรงสีเก่าวันละสองครั้ง และไม่มีใครในหมู่บ้านรู้ว่าพวกมันไปที่ไหน"),
  ("Simplified Chinese", "zh-Hans", "老磨坊（直骨海角）", "七只安静的水獭每天两次游过老磨坊，村里没有人知道它们去了哪里。"),
  ("Traditional Chinese", "zh-Hant", "老磨坊（直骨海角）", "七隻安靜的水獺每天兩次游過老磨坊，村裡沒有人知道牠們去了哪裡。"),
  ("Japanese", "ja", "古い水車小屋（直骨海角）", "七匹のカワウソが一日に二度、古い水車小屋の前を静かに泳いでいきます。"),
  ("Korean", "ko", "오래된 물레방아", "조용한 수달 일곱 마리가 하루에 두 번 오래된 물레방아 앞을 지나갑니다."),
  ("Armenian", "hy", "Հին ջրաղացը", "Յոթ ջրասամույր օրը երկու անգամ լողում է հին ջրաղացի մոտով։"),
  ("Georgian", "ka", "ძველი წისქვილი", "შვიდი წავი დღეში ორჯერ ძველ წისქვილთან ჩაცურავს."),
  ("Ethiopic", "am", "አሮጌው ወፍጮ", "ሰባት ልጆች በቀን ሁለት ጊዜ በአሮጌው ወፍጮ አጠገብ ያልፋሉ።"),
  ("Gujarati", "gu", "જૂની ઘંટી", "સાત વિદ્યાર્થીઓ દિવસમાં બે વાર જૂની ઘંટી પાસેથી પસાર થાય છે."),
  ("Gurmukhi", "pa", "ਪੁਰਾਣੀ ਚੱਕੀ", "ਸੱਤ ਵਿਦਿਆਰਥੀ ਪੜ੍ਹਨ ਲਈ ਦਿਨ ਵਿੱਚ ਦੋ ਵਾਰ ਪੁਰਾਣੀ ਚੱਕੀ ਕੋਲੋਂ ਲੰਘਦੇ ਹਨ।"),
  ("Kannada", "kn", "ಹಳೆಯ ಗಿರಣಿ", "ಏಳು ವಿದ್ಯಾರ್ಥಿಗಳು ದಿನಕ್ಕೆ ಎರಡು ಬಾರಿ ಹಳೆಯ ಗಿರಣಿಯ ಮುಂದೆ ಹೋಗುತ್ತಾರೆ."),
  ("Malayalam", "ml", "പഴയ മില്ല്", "ഏഴ് കുട്ടികൾ ദിവസവും രണ്ടു പ്രാവശ്യം പഴയ മില്ലിനടുത്തുകൂടി പോകുന്നു."),
  ("Odia", "or", "ପୁରୁଣା କଳ", "ସାତ ଜଣ ଛାତ୍ର ପ୍ରତିଦିନ ଦୁଇ ଥର ପୁରୁଣା କଳ ପାଖ ଦେଇ ଯାଆନ୍ତି।"),
  ("Sinhala", "si", "පැරණි මෝල", "ශ්\u{200D}රී ලංකාවේ ළමයි හත් දෙනෙක් දිනකට දෙවරක් පැරණි මෝල පසු කරති."),
  ("Tamil", "ta", "பழைய ஆலை", "ஏழு நீர்நாய்கள் தினமும் இரண்டு முறை பழைய ஆலையைக் கடந்து போகின்றன."),
  ("Telugu", "te", "పాత మిల్లు", "ఏడుగురు విద్యార్థులు రోజుకు రెండుసార్లు పాత మిల్లు దాటి వెళ్తారు."),
  ("Khmer", "km", "រោងម៉ាស៊ីនចាស់", "ក្មេងប្រាំពីរនាក់ដើរកាត់រោងម៉ាស៊ីនចាស់ពីរដងក្នុងមួយថ្ងៃ ហើយគ្មាននរណាដឹងថាពួកគេទៅណាទេ។"),
  ("Lao", "lo", "ໂຮງສີເກົ່າ", "ນາກເຈັດໂຕລອຍນ້ຳຜ່ານໂຮງສີເກົ່າມື້ລະສອງເທື່ອ ແລະບໍ່ມີໃຜຮູ້ວ່າພວກມັນໄປໃສ"),
  ("Myanmar", "my", "ဆန်စက်ဟောင်း", "ကျောင်းသားခုနစ်ယောက်သည် မန္တလေးမြို့ရှိ ဆန်စက်ဟောင်းကို တစ်နေ့နှစ်ကြိမ် ဖြတ်သွားကြသည်။"),
  ("Tibetan", "bo", "ཆུ་འཐག་རྙིང་པ།", "སྲམ་བདུན་ཉིན་རེར་ཐེངས་གཉིས་ཆུ་འཐག་རྙིང་པ་བརྒྱུད་ནས་འགྲོ།"),
  ("Thaana", "dv", "ދިވެހި ބަސް", "ދިވެހިރާއްޖޭގެ ވެރިރަށަކީ މާލެ، އެއީ ކުޑަ ރަށެކެވެ."),
  ("Mathematical letters", "en", "Boat shop", "𝐁𝐨𝐚𝐭 𝓼𝓱𝓸𝓹, 𝔅𝔬𝔞𝔱 𝕤𝕙𝕠𝕡, 𝘉𝘰𝘢𝘵 𝚜𝚑𝚘𝚙 𝟙𝟚𝟛"),
  ("Newer emoji", "en", "Unicode 16 and 17", "🫩 🫆 🪾 🫜 🪉 🪏 🫟 🇨🇶 🫪 🫯 🫍 🫈 🛘 🪊 🪎 🧑🏽‍🩰 👯🏿‍♀️"),
  ("Emoji and symbols", "en", "Otters 🦦", "👩🏽‍🍳 👨‍👩‍👧 🇧🇷 7️⃣ ❤️ and as text ❤︎ ☀︎, with ♞ ☸︎ ⠛ ⌘ ∑"),
]

/// Scripts that are shown by some of their letters, from the scalar given on.
private let specimens: KeyValuePairs<String, UInt32> = [
  "Adlam": 0x1E922, "Balinese": 0x1B13, "Bamum": 0xA6A0, "Batak": 0x1BC2, "Canadian syllabics": 0x1401,
  "Chakma": 0x11107, "Cham": 0xAA06,
  "Cherokee": 0x13A0, "Gunjala Gondi": 0x11D6C, "Hanifi Rohingya": 0x10D01, "Javanese": 0xA98F, "Kayah Li": 0xA90A,
  "Lepcha": 0x1C00, "Limbu": 0x1901,
  "Lisu": 0xA4D0, "Mandaic": 0x840, "Meetei Mayek": 0xABC0, "Miao": 0x16F00, "Mongolian": 0x1820, "New Tai Lue": 0x1980,
  "Newa": 0x1140E, "NKo": 0x7CA,
  "Nyiakeng Puachue Hmong": 0x1E100, "Ol Chiki": 0x1C5A, "Osage": 0x104D8, "Saurashtra": 0xA892, "Sundanese": 0x1B8A,
  "Syloti Nagri": 0xA80C,
  "Syriac": 0x712, "Tai Le": 0x1950, "Tai Tham": 0x1A20, "Tai Viet": 0xAA80, "Tifinagh": 0x2D30, "Vai": 0xA500,
  "Wancho": 0x1E2C0, "Yi": 0xA000,
]

/// Sixteen letters in fours.
private func specimen(from first: UInt32) -> String {
  let letters: [String] = (first..<first + 16).compactMap(Unicode.Scalar.init).map(String.init)
  return stride(from: 0, to: letters.count, by: 4).map { letters[$0...].prefix(4).joined() }.joined(separator: " ")
}

let scriptComponent = Component("Scripts", notes: "One cell for each bundled script.", variants: oneVariant) {
  for sample in samples {
    Story(sample.script) {
      PlainDecorator(
        AttributedText {
          Paragraph { Run(sample.title).bold() }
          Run(sample.body)
        }.language(sample.language))
    }
  }
  for (script, first) in specimens { Story(script) { PlainDecorator(specimen(from: first)) } }
}
