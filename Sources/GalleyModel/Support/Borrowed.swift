/// A value where it is stored, for as long as that stays as it is.
///
/// Reading a field of it copies only that field. Passing the value itself would copy them all, and retain their objects.
package struct Borrowed<Value>: BitwiseCopyable, @unchecked Sendable {
  package let address: UnsafePointer<Value>

  package init(_ address: UnsafePointer<Value>) { self.address = address }

  package var value: Value { unsafeAddress { address } }
}
