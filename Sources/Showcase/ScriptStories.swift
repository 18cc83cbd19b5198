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
  ("Emoji and symbols", "en", "Otters 🦦", "👩🏽‍🍳 👨‍👩‍👧 🇧🇷 7️⃣ ❤️ and as text ❤︎ ☀︎, with ♞ ☸︎ ⠛ ⌘ ∑"),
]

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
}
