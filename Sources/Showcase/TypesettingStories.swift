import GalleyBook

// A model wrote these sentences.

private let japanese: String = "「七匹のカワウソは、12月29日に港へ行った。」と、Otter Newsは書いている……本当？"
private let otters: String = prose + " They come back at dusk, wet and pleased, and sleep under the wheel."

private let annotated = AttributedText {
  Run("水車").ruby(each: ["すい", "しゃ"])
  Run("小屋").ruby("ごや")
  "の"
  Run("川獺").ruby("かわうそ")
  "は、"
  Run("志").ruby("こころざし")
  "が"
  Run("高").ruby("たか")
  "く、"
  Run("紫陽花").ruby("あじさい")
  "より"
  Run("魚").ruby(Run("fish").color(.indigo))
  "が"
  Run("大好き").emphasis(.sesame)
  "だ。"
}.language("ja").size(20)

private func column(_ text: AttributedText, height: Double = 220, _ fitting: TextFitting = TextFitting())
  -> AttributedCell
{
  AttributedCell(decorator: PlainDecorator(text.writingMode(.vertical), fitting: fitting), height: height)
}

let verticalComponent = Component("Vertical", notes: "Lines that run down.", variants: oneVariant) {
  Story("Japanese") { column(japanese.language("ja").size(20)) }.width(190)
  Story("Chinese and Korean") {
    column(
      "他說：「七隻水獺，每天游過（老磨坊）。」\n".language("zh-Hant").alignment(.justified) + "수달 7마리가 🦦 물레방아 앞을 지나갑니다.".language("ko"))
  }.width(190)
  Story("Mongolian") {
    column("ᠳᠣᠯᠣᠭᠠᠨ ᠬᠠᠯᠢᠭᠤ ᠡᠳᠦᠷ ᠪᠦᠷᠢ ᠬᠠᠭᠤᠴᠢᠨ ᠲᠡᠭᠡᠷᠮᠡ ᠶᠢᠨ ᠳᠡᠷᠭᠡᠳᠡ ᠰᠡᠯᠢᠳᠡᠭ᠃".size(20).writingMode(.verticalLeftToRight))
  }.width(190)
  Story("Runs") {
    column(
      try AttributedText {
        Run("傍線とunderline").underline(.wavy, color: .red)
        "\n"
        Run("目印とmark").highlight(.yellow.opacity(0.5), radius: 4)
        Icon("star").color(.orange)
        "\n"
        Run("NHK").orientation(.upright)
        Run("!?").orientation(.combined)
        Run("取消").strikethrough()
        "\n"
        Run("虹とRainbow").bold().color(Color(gradient: Gradient(colors: [.red, .blue])))
      }.language("ja").size(20) + Picture(landscape(), width: 24, cornerRadius: 4))
  }.width(190)
  Story("Truncated") { column(japanese.language("ja").size(20), TextFitting(maxLines: 2)) }.width(190).waiving(
    .truncated)
  Story("Ruby") { column(annotated) }.width(190)
}

let eastAsianComponent = Component("East Asian", notes: "Ruby, emphasis marks and spacing.", variants: oneVariant) {
  Story("Ruby") { PlainDecorator(annotated) }
  Story("Pinyin") {
    PlainDecorator(
      ("水獭装床".ruby(each: ["shuǐ", "tǎ", "zhuāng", "chuáng"]) + "，" + "真奇怪".emphasis()).language("zh").size(24))
  }
  Story("Punctuation") {
    PlainDecorator(
      AttributedText {
        for spacing in PunctuationSpacing.allCases { Paragraph { "「赤」「青」、（『黄』）。・「緑」".punctuation(spacing) } }
      }.language("ja").size(20))
  }
  Story("Hanging") {
    PlainDecorator("七匹のカワウソが一日に二度ずつ泳ぐ、古い水車小屋の前を静かに通っていく。".language("ja").size(20).hangingPunctuation())
  }
  Story("Script gap") { PlainDecorator("新しいiPhone15で水獺を3枚撮った".language("ja").size(20).scriptGap(0.25)) }
  Story("Phrases") { PlainDecorator("今日は天気がいいので、友達と一緒に水車小屋まで散歩に行きました。".language("ja").size(20).keepingPhrases()) }
    .width(300)
}

let flowComponent = Component("Flow", notes: "Text round shapes, and links that are found.", variants: oneVariant) {
  Story("Circle") {
    PlainDecorator(
      (otters + " " + otters).size(13).alignment(.justified).hyphenated(),
      fitting: TextFitting().excluding(Exclusion(center: Point(x: 187.5, y: 78), radius: 46)))
  }
  Story("Floating image") {
    PlainDecorator(
      otters.size(15),
      leadingImage: SideImage(Picture(try landscape(), width: 56, height: 56, cornerRadius: 28)).floating)
  }.variants(oneVariant + [.rightToLeft])
  Story("Drop cap") {
    PlainDecorator((Run("S").color(.indigo).bold() + String(otters.dropFirst())).font("Noto Serif").size(15).dropCap())
  }
  Story("Detected links") {
    PlainDecorator("Ask @ana or ana@example.com, see https://example.com/otters. #カワウソ #ثعالب_الماء".detectingLinks())
  }.waiving(.contrast)
}
