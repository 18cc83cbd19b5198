extension Drawing {
  /// A part of the text that leads somewhere.
  public struct Link: Hashable, Sendable {
    /// Where it leads, as the text gives it.
    public let url: String
    /// The words of the link that show.
    public let text: String
    /// Where it shows: a box for each line, or more where directions mix.
    public let frames: [Rect]
  }

  /// What a screen reader would say: each label that shows, from the back, and then the names of images.
  public var accessibilityLabel: String { reading(\.layout.accessibilityLabel) }

  /// The `accessibilityLabel` without the text that is truncated or clipped away, for a file that others will see.
  public var visibleText: String { reading { shownText(of: $0).label } }

  /// The links that show.
  public var links: [Link] {
    texts.flatMap { placed -> [Link] in
      guard placed.layout.text.spans.contains(where: { $0.attributes.link != nil }) else { return [] }
      let links: [(url: String, range: Range<String.Index>)] = placed.layout.links
      let shown: TextLayout.ShownText = shownText(of: placed)
      return zip(links, placed.layout.rects(forEach: links.map(\.range))).map { link, rects in
        Link(
          url: link.url, text: shown.string(in: link.range),
          frames: rects.map { placed.pose.apply(to: $0).intersection(placed.clip).intersection(bounds) }
            .filter { !$0.isEmpty })
      }
    }.filter { !$0.frames.isEmpty }
  }

  private func shownText(of placed: PlacedText) -> TextLayout.ShownText {
    placed.layout.shownText(
      in: placed.pose.undo(placed.clip.intersection(bounds)))
  }

  private func reading(_ words: (PlacedText) -> String) -> String {
    let names: [String] = leaves.compactMap { leaf in
      guard case .image(let placed) = leaf.item, !leaf.pose.apply(to: placed.frame).intersection(leaf.clip).isEmpty
      else { return nil }
      return placed.accessibilityName
    }
    return (texts.filter { !$0.visibleFrame.isEmpty }.map(words) + names).filter { !$0.isEmpty }.joined(separator: "\n")
  }
}

extension Drawing.GlyphRun {
  /// Its glyphs from left to right, in the groups that stand for characters, as a ligature or a syllable does.
  /// The text is in logical order. It is empty for an icon, for an emphasis mark, and for glyphs that were not laid out
  /// by Galley. A drop cap's text is with the letter that follows it, so that a reader finds their word whole.
  public var clusters: [(glyphs: Range<Int>, text: String)] { glyphs.placed.clusters }

  /// Whether its font has glyphs with colours of their own.
  public var hasColorGlyphs: Bool { face.font.hasColor }
}
