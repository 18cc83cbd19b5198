import GalleyBook

let paragraphComponent = Component(
  "Paragraphs", notes: "Alignment, spacing, indents, lists and breaking.", variants: oneVariant
) {
  Story("Alignment") {
    PlainDecorator(
      AttributedText {
        for alignment in [TextAlignment.start, .center, .end] {
          Paragraph(alignment: alignment) { alignment.rawValue }
          Paragraph(alignment: alignment) { "שלום" }
        }
      })
  }
  Story("Justified") {
    PlainDecorator(
      AttributedText {
        Paragraph { prose }
        Paragraph {
          Run(
            "تسبح ثعالب الماء السبعة بهدوء قرب الطاحونة بالمستنقعات مرتين يوميا ولا يعرف السكان المستغربون إلى أين تذهب"
          ).language("ar")
        }
        Paragraph { Run("七只水獭每天两次游过老磨坊，村里的 Riverside 邮局没有人知道它们去了哪里。").language("zh") }
      }.alignment(.justified).paragraphSpacing(8))
  }.notes("Spaces grow in Latin, letters are drawn out in Arabic, and characters move apart in Chinese.")
  Story("Spacing") {
    PlainDecorator(
      AttributedText {
        Paragraph { Run(prose).lineHeight(17).paragraphSpacing(12) }
        Paragraph { Run(prose).lineSpacing(8) }
      })
  }
  Story("Indents") {
    PlainDecorator(
      AttributedText {
        Paragraph { Run(prose).indent(firstLine: 24) }
        Paragraph(spacingBefore: 8) { Run(prose).indent(rest: 24, trailing: 40) }
      })
  }
  Story("Tabs") {
    PlainDecorator(
      Run("1\tTea\tlarge\t3.50\n2\tPlum cake\tslice\t12.00").features(["tnum": 1]).tabs([
        28, TabStop(200, .center), TabStop(343, .right),
      ]))
  }
  Story("Trailing tab") {
    PlainDecorator((Run("Ana").bold() + Run("\t9:41\n").color(.mutedLabel) + "תה ועוגה\t15.50").tabs([.trailingEdge]))
  }
  Story("Blocks") {
    PlainDecorator(
      Markdown(
        blocks: """
          ## Counting otters
          Walk down to the **old mill** before the sun is over the ridge.

          1. Bring a torch
             - and a *dry* notebook
          2. Keep quiet

          > Nobody in the village knows where they go, and nobody asks.

          ```
          let total = tracks.count
            + sightings.count
          ```
          ---
          Send your count by Friday.
          """
      ).size(15))
  }
  Story("Table") {
    PlainDecorator(
      Markdown(
        """
        | Tide | Height | Note |
        |:--|--:|:--|
        | High | 4.10 m | The lower path is under water until about nine |
        | Low | 0.85 m | Otters[^1] |

        - [x] Check the tables
        - [ ] Bring boots

        [^1]: Most often at dusk.
        """
      ).size(15))
  }
  Story("Mail") {
    PlainDecorator(
      HTMLText(
        """
        <style>.card { background: #f1f4f9; padding: 14px; border-radius: 10px } .sum td { border-top: 1px solid }</style>
        <div style="max-height: 0; overflow: hidden">A preview that no reader sees</div>
        <table width="100%" role="presentation"><tr><td class="card">
          <h3 style="margin: 0; text-transform: uppercase; letter-spacing: .05em">Your order</h3>
          <table width="100%" style="border-collapse: collapse; margin: 8px 0">
            <tr><td>Storm lantern<td align="right">140.50<tr><td>Rope, 20 m<td align="right">8.00
            <tr class="sum"><td><b>Total</b><td align="right"><b>148.50</b></table>
          <center><a href="app://pay" style="display: inline-block; padding: 8px 22px; border-radius: 6px;
            background: hsl(215 85% 45%); color: #fff">Pay now</a></center>
        </table>
        """
      ).size(15))
  }
  Story("HTML") {
    PlainDecorator(
      HTMLText(
        """
        <h3>River notes</h3>
        <p>H<sub>2</sub>O at 4 m<sup>3</sup>/s: <mark>high</mark> for <s>May</s> <u>June</u>,
        and <span style="color: #b3261e; font-weight: 600">still rising</span>.
        <blockquote dir="rtl"><p>النهر يرتفع منذ الصباح</p><ul><li>الجسر مغلق</ul></blockquote>
        """
      ).size(15))
  }
  Story("Lists") {
    PlainDecorator(
      TextList(.numbers) {
        "Walk down to the old mill before the sun is over the ridge"
        TextList {
          "Bring " + Run("binoculars").bold()
          "Keep quiet"
        }
        "Count the otters"
      })
  }
  Story("Right-to-left list") {
    PlainDecorator(TextList(items: ["ללכת אל הטחנה הישנה לפני שהשמש עולה מעל הרכס", "לספור את הלוטרות"]))
  }
  Story("Breaking") {
    PlainDecorator(
      AttributedText {
        for breaking in LineBreaking.allCases {
          Paragraph(spacingBefore: 8) { Run("Seven quiet otters drift past the old mill by us").breaking(breaking) }
        }
      })
  }.notes("Greedy, balanced and pretty.")
  Story("Hyphens") {
    PlainDecorator(
      AttributedText {
        Paragraph {
          Run("Die Geschwindigkeitsbegrenzung überrascht Flussuferspaziergänger").language("de").hyphenated()
        }
        Paragraph(spacingBefore: 8) { "A soft hyphen: water\u{AD}wheel" }
      })
  }.width(210)
}
