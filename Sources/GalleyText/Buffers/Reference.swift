/// An object as a plain value, for the tables of a `TextContext`. The context's caches keep the object alive, so no
/// result that leaves the context may hold one.
struct Reference<Object: AnyObject>: Equatable, BitwiseCopyable {
  private let unmanaged: Unmanaged<Object>

  init(_ object: Object) { unmanaged = .passUnretained(object) }

  var object: Object { unmanaged.takeUnretainedValue() }

  /// Uses the object without retaining it.
  func withObject<Result>(_ body: (Object) -> Result) -> Result { unmanaged._withUnsafeGuaranteedRef(body) }

  static func == (a: Reference, b: Reference) -> Bool { a.unmanaged.toOpaque() == b.unmanaged.toOpaque() }
}
