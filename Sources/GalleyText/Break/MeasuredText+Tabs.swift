extension MeasuredText {
  /// How many columns of a monospaced font lie between two tab stops, as in CSS.
  private static var columnsInTab: Int { 8 }

  /// The width of a column, for a stretch in a monospaced font. It is nil for any other font, and under the metrics of
  /// iOS, since a `UILabel` has no such columns.
  func column(of stretch: IndexOf<Stretch>) -> Length? {
    let ems: Ems = styles.runStyles[shaped.setting(of: stretch).style].metrics.columnWidth
    let width: Length = ems.at(style(of: stretch).size) + style(of: stretch).lengths.tracking
    return ems > .zero && width > .zero && traits.metrics != .iOS ? width : nil
  }

  /// The stop that a tab at `x` goes to. Past a paragraph's own stops, one in a font with columns goes to a column.
  func tabStop(after x: Length, in line: IndexOf<HardLine>, movingListBy shift: Length, column: Length?)
    -> ResolvedTabStop
  {
    let paragraph: MeasuredParagraph = paragraph(of: line)
    let stops: ValuesOf<ResolvedTabStop> = styles.tabStops[paragraph.style.tabStops]
    let own: ResolvedTabStop? = stops[stops.indices.partitionPoint { stops[$0].position > x }...].first
    if let list = paragraph.listStop.map({ $0 + shift }), list > x, list < own?.position ?? .unbounded {
      return ResolvedTabStop(position: list, kind: .left)
    }
    guard let column else { return own ?? .standard(after: x) }
    // A tab is at least half a column wide, and the columns start where the text of a list or a code block does.
    return own
      ?? .regular(
        after: x + column / 2, every: column * MeasuredText.columnsInTab,
        from: paragraph.listStop ?? paragraph.style.firstLineIndent)
  }
}
