// In `a + b + c`, Swift 6.2 may give both operators one signature, which only an overload that takes existentials can
// meet. The parameter pack is always empty, and is only there to make this overload generic. A non-generic overload
// would be preferred to the others, and a literal would then lose the attributes inside it.
#if compiler(<6.3)
  /// Joins two pieces of text.
  @_disfavoredOverload
  public func + <each Nothing>(first: any TextContent, second: (any TextContent, repeat each Nothing)) -> AttributedText
  {
    var text: AttributedText = first.attributedText
    // The compiler cannot take an element from a tuple that has a pack.
    text.append(text: ((second as Any) as? any TextContent ?? "\(second)").attributedText)
    return text
  }
#endif
