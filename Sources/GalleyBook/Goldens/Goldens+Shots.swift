import Dispatch

extension Goldens {
  /// Checks shots on every core. The results are in their order.
  package func check(_ shots: [Book.Shot], of book: Book) -> [Result<GoldenResult, any Error>] {
    shots.map(isParallel: true) { shot in
      Result {
        try withKey(shot.name) { try check(book.request(for: shot), named: shot.name, renderer: book.renderer) }
      }
    }
  }
}

extension Array where Element: Sendable {
  package func map<Output: Sendable>(isParallel: Bool, _ transform: @escaping @Sendable (Element) -> Output) -> [Output]
  {
    guard isParallel else { return map(transform) }
    let outputs: Locked<[Output?]> = Locked([Output?](repeating: nil, count: count))
    MainThread.serve {
      DispatchQueue.concurrentPerform(iterations: count) { index in
        let output: Output = transform(self[index])
        outputs.withLock { $0[index] = output }
      }
    }
    return outputs.withLock { $0.compactMap { $0 } }
  }
}
