import CMD4C

/// Builds attributed text from md4c's callbacks.
package final class MarkdownReader {
  static let md4c: LoadedLibrary<MarkdownLibrary> = LoadedLibrary(
    galley_load_MarkdownLibrary()?.pointee, need: "Markdown needs md4c", package: "libmd4c-html0")

  private let library: MarkdownLibrary
  private let source: MarkdownSource
  private var text = AttributedText()
  private var styles: [TextAttributes] = [TextAttributes()]
  /// The index in `styles` of the image that is open.
  private var imageDepth: Int?
  private var paragraphCount: Int = 0
  /// The space for the end of a line of source, which waits for the text after it.
  private var softBreak: AttributedText?

  private init(source: MarkdownSource, library: MarkdownLibrary) {
    self.source = source
    self.library = library
  }

  /// Reads inline Markdown. A fault is kept in the text, to be thrown when that is prepared.
  package static func read(_ source: MarkdownSource) -> AttributedText {
    do { return try parse(source) } catch { return AttributedText(fault: error) }
  }

  private static func parse(_ source: MarkdownSource) throws(GalleyError) -> AttributedText {
    guard source.byteCount <= Limits.textBytes else {
      throw GalleyError(.limitExceeded, key: "markdown", "the text is over the limit of 4 MB")
    }
    try WorkBudget.spend(200 * Double(source.byteCount), remedy: "give it less Markdown")
    var source: MarkdownSource = source
    source.finish()
    let markup = String(source.markup)
    let reader = MarkdownReader(source: source, library: try md4c.get())
    var parser = MD_PARSER()
    parser.flags = UInt32(
      MD_FLAG_NOHTMLBLOCKS | MD_FLAG_NOHTMLSPANS | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_STRIKETHROUGH)
    parser.enter_block = { type, _, reader in
      MarkdownReader.of(reader) { if type == MD_BLOCK_P { $0.beginParagraph() } }
    }
    parser.leave_block = { _, _, _ in 0 }
    parser.enter_span = { type, detail, reader in MarkdownReader.of(reader) { $0.beginSpan(type, detail: detail) } }
    parser.leave_span = { _, _, reader in
      MarkdownReader.of(reader) { _ = $0.styles.count > 1 ? $0.styles.popLast() : nil }
    }
    parser.text = { type, start, count, reader in
      MarkdownReader.of(reader) {
        $0.append($0.piece(type, start: start, count: Int(count)), isSoftBreak: type == MD_TEXT_SOFTBR)
      }
    }
    guard
      reader.library.md_parse(markup, MD_SIZE(markup.utf8.count), &parser, Unmanaged.passUnretained(reader).toOpaque())
        == 0
    else {
      throw GalleyError(.limitExceeded, key: "markdown", "the text is over the limit of \(Limits.runs) runs")
    }
    return reader.text + (reader.softBreak ?? AttributedText())
  }

  /// Runs `body` on the reader that md4c hands back. Returns -1, which stops md4c, once there are too many runs.
  private static func of(_ pointer: UnsafeMutableRawPointer?, _ body: (MarkdownReader) -> Void) -> Int32 {
    guard let reader = pointer.map({ Unmanaged<MarkdownReader>.fromOpaque($0).takeUnretainedValue() }) else { return 0 }
    body(reader)
    return reader.text.spans.count > Limits.runs ? -1 : 0
  }

  private func append(_ piece: AttributedText, isSoftBreak: Bool = false) {
    guard let after = piece.string.unicodeScalars.first else { return }
    if let space = softBreak.take(), !EastAsianMarkup.joinsLines(text.string.unicodeScalars.last ?? " ", after) {
      text.append(space)
    }
    let styled: AttributedText = piece.styled(styles[styles.count - 1])
    if isSoftBreak { softBreak = styled } else { text.append(styled) }
  }

  private func beginParagraph() {
    if paragraphCount > 0 { append("\n") }
    paragraphCount += 1
  }

  private func beginSpan(_ type: MD_SPANTYPE, detail: UnsafeMutableRawPointer?) {
    var style: TextAttributes = styles[styles.count - 1]
    defer { styles.append(style) }
    // An image shows its description, as plain text.
    imageDepth = imageDepth.flatMap { $0 < styles.count ? $0 : nil } ?? (type == MD_SPAN_IMG ? styles.count : nil)
    guard imageDepth == nil else { return }
    switch type {
    case MD_SPAN_EM: style.isItalic = true
    case MD_SPAN_STRONG: style.weight = .bold
    case MD_SPAN_CODE: style.font = "monospace"
    case MD_SPAN_DEL: style.strikethrough = .single
    case MD_SPAN_A: style.link = detail.map { string(of: $0.load(as: MD_SPAN_A_DETAIL.self).href) }
    default: break
    }
  }

  private func string(of attribute: MD_ATTRIBUTE) -> String {
    var result: String = ""
    var part: Int = 0
    while attribute.size > 0 && attribute.substr_offsets[part] < attribute.size {
      let start: Int = Int(attribute.substr_offsets[part])
      let end: Int = Int(attribute.substr_offsets[part + 1])
      result += piece(attribute.substr_types[part], start: attribute.text + start, count: end - start).string
      part += 1
    }
    return result
  }

  private func piece(_ type: MD_TEXTTYPE, start: UnsafePointer<CChar>?, count: Int) -> AttributedText {
    let raw = String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self)
    switch type {
    case MD_TEXT_BR: return "\u{2028}"
    case MD_TEXT_SOFTBR: return " "
    case MD_TEXT_ENTITY: return AttributedText(library.decode(entity: raw))
    default: return source.expand(raw)
    }
  }
}

extension MarkdownLibrary {
  func html(of markdown: String, flags: Int32) -> String {
    var html: [UInt8] = []
    withUnsafeMutablePointer(to: &html) { output in
      _ = md_html(
        markdown, MD_SIZE(markdown.utf8.count),
        { start, count, output in
          output?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeRawBufferPointer(
            start: start, count: Int(count))
        }, output, UInt32(flags), 0)
    }
    return String(decoding: html, as: UTF8.self)
  }

  /// Throws where links repeat the addresses of references so often that a small text would become a huge one.
  func checkReferences(in markdown: String, flags: Int32) throws {
    guard markdown.utf8.count > 1_000 else { return }
    var bytesLeft: Int = markdown.utf8.count + Limits.referredBytes
    var parser = MD_PARSER()
    parser.flags = UInt32(flags)
    parser.enter_block = { _, _, _ in 0 }
    parser.leave_block = { _, _, _ in 0 }
    parser.leave_span = { _, _, _ in 0 }
    parser.text = { _, _, _, _ in 0 }
    parser.enter_span = { type, detail, counter in
      guard let detail, let bytesLeft = counter?.assumingMemoryBound(to: Int.self) else { return 0 }
      if type == MD_SPAN_A {
        let link: MD_SPAN_A_DETAIL = detail.load(as: MD_SPAN_A_DETAIL.self)
        bytesLeft.pointee -= Int(link.href.size) + Int(link.title.size)
      } else if type == MD_SPAN_IMG {
        let image: MD_SPAN_IMG_DETAIL = detail.load(as: MD_SPAN_IMG_DETAIL.self)
        bytesLeft.pointee -= Int(image.src.size) + Int(image.title.size)
      }
      return bytesLeft.pointee < 0 ? -1 : 0
    }
    _ = md_parse(markdown, MD_SIZE(markdown.utf8.count), &parser, &bytesLeft)
    guard bytesLeft < 0 else { return }
    throw GalleyError(.limitExceeded, "its links repeat the addresses of references past the limit of 1 MB")
  }

  /// The text that an entity stands for. md4c keeps its table of entities in its HTML renderer, which escapes four
  /// characters again.
  fileprivate func decode(entity: String) -> String {
    let inner = String(
      decoding: html(of: entity, flags: 0).utf8.dropFirst("<p>".utf8.count).dropLast("</p>\n".utf8.count), as: UTF8.self
    )
    let escapes: [String: String] = ["&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": "\""]
    return escapes[inner] ?? (inner.hasPrefix("&amp;") ? entity : inner)
  }
}
