extension TraitKey<Double> {
  /// The audit's factor by which text is taken to be wider.
  package static var textWidening: Self { Self("textWidening") }
  /// Set for the content of a table's row, to its least height.
  package static var rowHeight: Self { Self("rowHeight") }
}

extension Traits {
  /// Wider text in the same room wraps as the same text does in less, so layout divides its room by this.
  package var textWidening: Double { extras[.textWidening] ?? 1 }
}
