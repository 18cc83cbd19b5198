import GalleyBook

let fittingComponent = Component(
  "Fitting", notes: "What happens to text that has too little room.", variants: oneVariant
) {
  for truncation in Truncation.allCases {
    Story(truncation.rawValue) { PlainDecorator(prose, fitting: TextFitting(maxLines: 2, truncation: truncation)) }
      .waiving(.truncated)
  }
  Story("Token") { inputs in
    PlainDecorator(
      prose,
      fitting: TextFitting(
        maxLines: inputs.integer("Lines", 2, in: 1...4), token: "… " + Run("More").bold().link("app://more")))
  }.waiving(.truncated)
  Story("Right to left") {
    PlainDecorator(
      "تسبح سبعة ثعالب ماء قرب الطاحونة القديمة مرتين كل يوم ولا أحد يعرف إلى أين", fitting: TextFitting(maxLines: 1))
  }.waiving(.truncated)
  Story("Paragraph limit") {
    PlainDecorator(
      AttributedText {
        Paragraph { Run(prose).style(.headline).paragraphMaxLines(1) }
        Run("By the river desk").style(.footnote).color(.mutedLabel)
      })
  }.notes("A long title does not push out the byline.").waiving(.truncated)
  Story("Shrink") { inputs in
    PlainDecorator(
      Run("Total after all discounts: €1,234.50").size(28),
      fitting: TextFitting(maxLines: 1, minimumScale: inputs.number("Minimum scale", 0.5, in: 0.1...1)))
  }
  Story("Fixed height") {
    AttributedCell(
      decorator: PlainDecorator(
        "At the bottom of 90 points", background: .secondarySystemBackground,
        fitting: TextFitting(verticalAlignment: .bottom)),
      height: 90)
  }
}
