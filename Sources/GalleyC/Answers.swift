import CGalley
import ForkShim
import GalleyBatch
import GalleyCommands
import GalleyText

/// An answer that C owns, with all that it points to, until `free`.
typealias Answer = UnsafeMutablePointer<GalleyAnswer>

/// Runs a call from C that has no answer.
///
/// It is not generic, since Swift takes a lock of its own to describe a type, and would do so before forks are held
/// off.
func holdingOffForks(_ call: () -> Void) {
  galley_hold_off_forks()
  call()
  galley_allow_forks()
}

extension Answer {
  /// Creates the answer of `work`, which runs on a deep stack with forks held off, since the caller may have a small
  /// stack and other threads that fork.
  init(of work: () throws -> [DocumentService.Item]) {
    galley_hold_off_forks()
    self = withDeepStack { Answer(unguarded: work) }
    galley_allow_forks()
  }

  private init(unguarded work: () throws -> [DocumentService.Item]) {
    var answer = GalleyAnswer()
    do {
      let items: [GalleyItem] = try work().map { item in
        GalleyItem(
          name: terminated(item.name), bytes: terminated(item.bytes), length: item.bytes.count,
          width: Int64(item.width), height: Int64(item.height), warning: item.warning.map(terminated),
          clipped: item.clipped.map(terminated))
      }
      answer.items = copy(items)
      answer.count = items.count
    } catch {
      let fault = error as? DocumentService.Fault
      let error: GalleyError = fault?.error ?? GalleyError(wrapping: error)
      answer.failure = copy([
        GalleyFailure(
          kind: terminated(error.kind.name), key: error.key.map(terminated), message: terminated(error.message),
          line: Int64(error.place?.line ?? 0), column: Int64(error.place?.column ?? 0), index: Int64(fault?.index ?? -1)
        )
      ])
    }
    self.init(mutating: copy([answer]))
  }

  func free() {
    for item in UnsafeBufferPointer(start: pointee.items, count: pointee.count) {
      for text in [item.name, item.warning, item.clipped] { text?.deallocate() }
      item.bytes.deallocate()
    }
    if let failure = pointee.failure?.pointee {
      for text in [failure.kind, failure.key, failure.message] { text?.deallocate() }
    }
    pointee.items?.deallocate()
    pointee.failure?.deallocate()
    deallocate()
  }
}

private func copy<Value>(_ values: [Value], spare: Int = 0) -> UnsafePointer<Value> {
  let memory: UnsafeMutablePointer<Value> = .allocate(capacity: values.count + spare)
  memory.initialize(from: values, count: values.count)
  return UnsafePointer(memory)
}

private func terminated(_ bytes: [UInt8]) -> UnsafePointer<UInt8> {
  let memory: UnsafePointer<UInt8> = copy(bytes, spare: 1)
  UnsafeMutablePointer(mutating: memory)[bytes.count] = 0
  return memory
}

/// Copies text into a C string. A zero in a user's text would end the string early, so it is spelt out.
private func terminated(_ text: String) -> UnsafePointer<CChar> {
  copy(Array((text.utf8.contains(0) ? text.replacing("\0", with: "\\0") : text).utf8CString))
}
