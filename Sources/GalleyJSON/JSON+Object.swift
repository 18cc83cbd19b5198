extension JSON {
  /// The members of an object, in the order in which they were written. No two have one name.
  package struct Object: Sendable {
    package struct Member: Sendable {
      package let name: String
      package let value: JSON
    }

    /// The most members that are searched without an index. Up to so many, comparing each name is quicker than hashing
    /// one.
    private static let mostUnindexed: Int = 24

    package private(set) var members: [Member] = []
    /// The index of each member, once there are too many to search.
    private var indices: [String: Int] = [:]

    package init() {}

    /// Creates an object. Of two values with one name, the first is kept.
    package init(_ members: some Sequence<(String, JSON)>) {
      for (name, value) in members { add(value, named: name) }
    }

    package subscript(name: String) -> JSON? { index(of: name).map { members[$0].value } }

    /// Adds a member. Returns false, and adds nothing, if there is already one of that name.
    @discardableResult
    package mutating func add(_ value: JSON, named name: String) -> Bool {
      guard index(of: name) == nil else { return false }
      if members.isEmpty { members.reserveCapacity(6) }
      members.append(Member(name: name, value: value))
      if members.count > Object.mostUnindexed {
        for index in indices.count..<members.count { indices[members[index].name] = index }
      }
      return true
    }

    private func index(of name: String) -> Int? {
      guard members.count <= Object.mostUnindexed else { return indices[name] }
      // A generic search is slow in a debug build, where every run of a user's tests reads their catalog.
      var index: Int = 0
      while index < members.count, members[index].name != name { index += 1 }
      return index < members.count ? index : nil
    }
  }
}
