import StackShim

/// Runs work that recurses as deep as its input may nest. On a thread with a small stack, it gets a larger one.
@inlinable package func withDeepStack<Value>(_ work: () throws -> Value) rethrows -> Value {
  // The deepest legal input takes under half of this in a debug build.
  galley_stack_has_room(3 << 20) ? try work() : try onNewStack(work) { throw $0 }
}

/// Runs `work` on a new stack of 16 MB. Throwing through `rethrow` lets the function be `rethrows`.
@usableFromInline func onNewStack<Value>(_ work: () throws -> Value, rethrow: (any Error) throws -> Value) rethrows
  -> Value
{
  let result: Result<Value, any Error> = withoutActuallyEscaping(work) { work in
    var result: Result<Value, any Error> = .failure(CancellationError())
    withoutActuallyEscaping({ result = Result(catching: work) }) { body in
      var body: () -> Void = body
      withUnsafeMutablePointer(to: &body) {
        galley_call_on_new_stack(16 << 20, { $0.assumingMemoryBound(to: (() -> Void).self).pointee() }, $0)
      }
    }
    return result
  }
  switch result {
  case .success(let value): return value
  case .failure(let error): return try rethrow(error)
  }
}
