/// What a `FontRequest` comes to: a chain of fonts, with the language and the features to shape them in.
final class RunFonts {
  /// Stands for a `RunFonts` in a style. A prepared text outlives the cache that made it, and so may compare an ID but
  /// not follow it.
  struct ID: Equatable, BitwiseCopyable {
    let cache: UInt32
    let index: UInt32
  }

  let id: ID
  let request: FontRequest
  let language: LanguageTag?
  let chain: FontChain
  /// The metrics of the primary font.
  let metrics: FontMetrics
  /// The language's rules of line breaking. Styles with the same rules break their lines alike.
  let lineRules: LineRules
  /// The plan for each rank, script and direction.
  var plans = IntegerTable<IndexOf<PlanCache.Entry>>(capacity: 16)

  init(_ request: FontRequest, id: ID, language: LanguageTag?, chain: FontChain) {
    self.id = id
    self.request = request
    self.language = language
    self.chain = chain
    metrics = chain.metrics
    lineRules = LineRules(language)
  }

  var byteCount: Int {
    let ownBytes: Int = 512
    return ownBytes + plans.byteCount
  }
}
