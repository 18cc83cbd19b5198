extension TraitKey<Double> {
  /// The audit's factor by which text is taken to be wider.
  package static var textWidening: Self { Self("textWidening") }
}

extension Traits {
  /// The audit's factor by which text is taken to be wider. Wider text in the same room wraps as the same text does in
  /// less, so layout divides its room by this.
  package var textWidening: Double { extras[.textWidening] ?? 1 }
}
