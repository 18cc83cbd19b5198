extension Unicode.Scalar {
  /// Whether the scalar is in one of the blocks that Unicode keeps for right-to-left scripts.
  package var isInRightToLeftBlock: Bool {
    switch value {
    case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    default: false
    }
  }
}
