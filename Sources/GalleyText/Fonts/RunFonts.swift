/// What a `FontRequest` comes to: a chain of fonts, with the language and the features to shape them in.
final class RunFonts {
  let request: FontRequest
  let language: LanguageTag?
  let chain: Reference<FontChain>
  /// Of the primary font.
  let metrics: FontMetrics
  /// Styles with the same rules break their lines alike.
  let lineRules: LineRules
  /// The plan for each slot, script and direction.
  @exclusivity(unchecked) var plans = IntegerTable<IndexOf<PlanCache.Entry>>(capacity: 16)

  /// `chain` must outlive it.
  init(_ request: FontRequest, language: LanguageTag?, chain: FontChain) {
    self.request = request
    self.language = language
    self.chain = Reference(chain)
    metrics = chain.metrics
    lineRules = LineRules(language)
  }

  var byteCount: Int {
    let ownBytes: Int = 512
    return ownBytes + plans.byteCount
  }
}
