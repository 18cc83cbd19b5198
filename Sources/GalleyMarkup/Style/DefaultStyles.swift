/// The style sheets that Galley brings. Each is read on first use. A `rem` is the label's own size of font.
enum DefaultStyles {
  /// For Markdown without blocks, which is styled text and nothing more.
  static let inlineMarkdown = StyleSheet(
    """
    body { white-space-collapse: preserve-spaces }
    body, p { display: block }
    strong { font-weight: bold }
    em { font-style: italic }
    del { text-decoration-line: line-through }
    code { font-family: monospace }
    """)

  /// What a browser gives each element, with the sizes and spaces that suit a label.
  static let elements = StyleSheet(
    """
    head, script, style, title, iframe, noembed, noframes, datalist, rp, video, audio, area, param, source, track,
    progress, meter, input[type=hidden], dialog:not([open]), [popover],
    details:not([open]) > :not(summary) { display: none }
    html, body, div, p, h1, h2, h3, h4, h5, h6, hgroup, pre, listing, xmp, plaintext, blockquote, ul, ol, menu, dir, dl, dt,
    dd, figure, figcaption, section, article, aside, header, footer, main, nav, search, address, center, details, summary,
    dialog, form, fieldset, legend, hr, marquee, math[display=block] { display: block }
    svg { display: none !important }
    li { display: list-item }
    table { display: table; margin: .6rem 0 }
    table table, table[role], table[cellpadding], table[width] { margin: 0 }
    thead { display: table-header-group }
    tbody { display: table-row-group }
    tfoot { display: table-footer-group }
    tr { display: table-row }
    tr, td, th { vertical-align: inherit }
    td, th { display: table-cell }
    col, colgroup { display: table-column }
    caption { display: table-caption; text-align: center; margin: .3rem 0 }
    button, select, textarea, input { display: inline-block }

    p, blockquote, ul, ol, menu, dir, dl, figure, fieldset, math[display=block] { margin: .6rem 0 }
    h1, h2, h3, h4, h5, h6 { font-weight: bold; margin: .9rem 0 .3rem }
    h1 { font-size: 1.8em }
    h2 { font-size: 1.4em }
    h3 { font-size: 1.2em }
    h4 { font-size: 1.05em }
    h6 { font-size: .9em }
    pre, listing, xmp, plaintext { white-space: pre-wrap; direction: ltr; margin: .9rem 0 }
    textarea { white-space: pre-wrap }
    nobr { white-space: nowrap }
    center { text-align: -webkit-center }
    math[display=block] { text-align: center }
    fieldset { border: 1px solid color-mix(in srgb, currentcolor 25%, transparent); padding: .4rem .6rem }

    ul, menu, dir { list-style-type: disc }
    ol { list-style-type: decimal }
    :is(ul, ol, menu, dir) ul { list-style-type: circle }
    :is(ul, ol, menu, dir) ul, :is(ul, ol, menu, dir) ol { margin: .2rem 0 }
    li { margin-top: .2rem }
    summary::before { content: "▸ " }
    details[open] > summary::before { content: "▾ " }
    q::before { content: open-quote }
    q::after { content: close-quote }

    b, strong, th, dt { font-weight: bold }
    i, em, cite, dfn, var, address { font-style: italic }
    u, ins { text-decoration: underline }
    s, strike, del { text-decoration: line-through }
    code, kbd, samp, tt, pre, listing, xmp, plaintext { font-family: monospace; font-size: .9em }
    :is(pre, code, kbd, samp, tt) code, :is(pre, code, kbd, samp, tt) kbd, :is(pre, code, kbd, samp, tt) samp { font-size: 1em }
    sub { vertical-align: sub; font-size: .7em }
    sup { vertical-align: super; font-size: .7em }
    small, figcaption { font-size: .85em }
    big { font-size: 1.2em }
    bdi { unicode-bidi: plaintext }
    math, code, kbd, samp, tt { direction: ltr; unicode-bidi: isolate }
    pre code, pre kbd, pre samp, pre tt { unicode-bidi: normal }
    a[href] { color: var(--link-color, linktext) }
    button, select, textarea, input:not([type=checkbox], [type=radio]) {
      background: color-mix(in srgb, gray 18%, transparent); padding: 0 .3em; border-radius: .25em
    }

    table[data-gfm] { border-collapse: collapse }
    table[data-gfm] tr { vertical-align: baseline }
    table[data-gfm] th { text-align: start }
    table[data-gfm] td { border-bottom: 1px solid color-mix(in srgb, currentcolor 14%, transparent) }
    table[data-gfm] th { border-bottom: 1px solid color-mix(in srgb, currentcolor 40%, transparent) }
    section[data-footnotes] {
      font-size: .85em; margin-top: .9rem; border-top: 1px solid color-mix(in srgb, currentcolor 25%, transparent)
    }
    """)

  /// What the classes of editors and sites mean, since their markup travels without their style sheets.
  static let editors = StyleSheet(
    [quill, ckEditor, wordPress, others].joined(separator: "\n"))

  private static var quill: String {
    let indents: [String] = (1...9).map { level in
      let counter: String = ["decimal", "lower-alpha", "lower-roman"][level % 3]
      return
        ".ql-indent-\(level) { padding-left: \(3 * level)em } ol > .ql-indent-\(level) { list-style-type: \(counter) }"
    }
    return indents.joined() + """
      .ql-align-center { text-align: center }
      .ql-align-right { text-align: right }
      .ql-align-justify { text-align: justify }
      .ql-direction-rtl { direction: rtl }
      .ql-size-small { font-size: .75em }
      .ql-size-large { font-size: 1.5em }
      .ql-size-huge { font-size: 2.5em }
      .ql-font-serif { font-family: serif }
      .ql-font-monospace { font-family: monospace }
      .ql-ui, .ql-cursor, .ql-tooltip, .ql-clipboard { display: none }
      .ql-code-block-container {
        font-family: monospace; font-size: .9em; white-space: pre-wrap; direction: ltr; margin: .6rem 0; padding: .4rem .6rem;
        background: color-mix(in srgb, currentcolor 7%, transparent); border-radius: .35rem
      }
      ol > li[data-list][data-list=bullet] { list-style-type: disc }
      ol > li[data-list][data-list=checked], ul[data-checked=true] > li { list-style-type: "☑" }
      ol > li[data-list][data-list=unchecked], ul[data-checked=false] > li { list-style-type: "☐" }
      """
  }

  private static let ckEditor: String = """
    .text-tiny { font-size: .7em }
    .text-small { font-size: .85em }
    .text-big { font-size: 1.4em }
    .text-huge { font-size: 1.8em }
    .marker-yellow { background: #fdfd77 }
    .marker-green { background: #62f962 }
    .marker-pink { background: #fc7899 }
    .marker-blue { background: #72ccfd }
    .pen-red { color: #e71313; background: transparent }
    .pen-green { color: #128a00; background: transparent }
    figure.image, .image-style-align-center { text-align: center }
    figure.image-style-side, figure.image-style-align-right, figure.image-style-block-align-right { text-align: right }
    figure.image-style-align-left, figure.image-style-block-align-left { text-align: left }
    figure.table table, .wp-block-table table { border-collapse: collapse }
    figure.table td, figure.table th, .wp-block-table td, .wp-block-table th {
      border: 1px solid color-mix(in srgb, currentcolor 25%, transparent)
    }
    """

  private static var wordPress: String {
    let palette: String = """
      black:000 white:fff cyan-bluish-gray:abb8c3 pale-pink:f78da7 vivid-red:cf2e2e luminous-vivid-orange:ff6900
      luminous-vivid-amber:fcb900 light-green-cyan:7bdcb5 vivid-green-cyan:00d084 pale-cyan-blue:8ed1fc
      vivid-cyan-blue:0693e3 vivid-purple:9b51e0
      """
    let colors: [String] = palette.words.map { $0.split(separator: ":") }.map {
      ".has-\($0[0])-color { color: #\($0[1]) } .has-\($0[0])-background-color { background: #\($0[1]) }"
    }
    return """
      .wp-block-button__link {
        display: inline-block; color: #fff; background: #32373c; padding: .667em 1.333em; border-radius: 9999px
      }
      .has-text-align-center, .aligncenter, .is-content-justification-center { text-align: center }
      .has-text-align-right { text-align: right }
      .has-text-align-left { text-align: left }
      img.aligncenter { display: block; margin-inline: auto }
      .has-small-font-size, .wp-caption-text { font-size: .8125rem }
      .has-medium-font-size { font-size: 1.25rem }
      .has-large-font-size { font-size: 2.25rem }
      .has-x-large-font-size { font-size: 2.625rem }
      p.has-background[class*=-background-color], p.has-background[style*=background] { padding: .75em 1em }
      mark.has-inline-color { background: transparent }
      img.wp-smiley, img.emoji, img.emojione, img.custom-emoji { width: auto; height: 1em; vertical-align: middle }
      """ + colors.joined()
  }

  /// Mastodon, Word, Google Docs, KaTeX, and the usual classes of text for screen readers.
  private static let others: String = """
    a > span.invisible { display: none }
    a > span.ellipsis::after { content: "…" }
    p[class^=MsoListParagraph] { margin: 0 0 0 .5in }
    br.Apple-interchange-newline, .katex-html, .screen-reader-text, .sr-only, .visually-hidden { display: none }
    """
}
