/// FNV-1a of 64 bits, which unlike `Hasher` is the same in every process.
@usableFromInline
package struct FNVHash {
  @usableFromInline package var value: UInt64 = 0xCBF2_9CE4_8422_2325

  package init() {}

  @inlinable
  package init(_ bytes: some Sequence<UInt8>) { for byte in bytes { combine(UInt64(byte)) } }

  @inlinable
  package mutating func combine(_ number: UInt64) { value = (value ^ number) &* 0x100_0000_01B3 }
}
