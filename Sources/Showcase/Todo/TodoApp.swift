import GalleyScreens

/// One thing to do.
public struct Todo: Hashable, Sendable {
  /// What it is.
  public var title: String
  /// Whether it has been done.
  public var isDone: Bool = false

  /// Three things, of which one is done.
  public static let samples: [Todo] = [
    Todo(title: "Oil the mill wheel", isDone: true), Todo(title: "Count the otters"),
    Todo(title: "Mend the sluice gate"),
  ]
}

/// All that the to-do app knows.
public struct TodoState: Hashable, Sendable {
  /// The list.
  public var todos: [Todo]
  /// What has been typed on the add screen.
  public var draft: String = ""

  /// Creates a state.
  public init(todos: [Todo]) { self.todos = todos }
}

/// The to-do app's store. It has no dependencies.
public typealias TodoStore = Store<TodoState, Void>

/// What can happen to the to-do app's state.
public enum TodoUpdate: StateUpdater {
  /// Completes the item at an index, or opens it again.
  case toggle(Int)
  /// Replaces the draft, as typing does.
  case type(String)
  /// Adds the draft to the list.
  case saveDraft

  /// Changes the state.
  public func update(_ state: inout TodoState) {
    switch self {
    case .toggle(let index): state.todos[index].isDone.toggle()
    case .type(let text): state.draft = text
    case .saveDraft: (state.todos, state.draft) = (state.todos + [Todo(title: state.draft)], "")
    }
  }
}

/// The list, with its progress as a child screen.
public struct TodoListScreen: Screen {
  /// Creates the screen.
  public init() {}

  /// The progress bar.
  public var children: [String: any Screen<TodoState, Void>] { ["progress": ProgressScreen()] }

  /// The items alone, so that typing a draft does not update the list.
  public func viewModel(for state: TodoState) -> [Todo] { state.todos }

  /// The list, whose rows toggle their items.
  public func makeView(store: TodoStore) -> some ModelledView<[Todo]> {
    TodoListView(
      didToggle: { await store.dispatch(TodoUpdate.toggle($0)) }, didTapAdd: { await store.show(TodoRoute.add) })
  }
}

private enum TodoRoute: Route {
  case add

  var screen: any Screen<TodoState, Void> { AddTodoScreen() }
  var presentation: Presentation { .modal }
}

private struct ProgressScreen: Screen {
  func viewModel(for state: TodoState) -> ProgressView.Model { ProgressView.Model(state.todos) }
  func makeView(store: TodoStore) -> ProgressView { ProgressView() }
}

private struct AddTodoScreen: Screen {
  func viewModel(for state: TodoState) -> String { state.draft }

  func makeView(store: TodoStore) -> AddTodoView {
    AddTodoView {
      await store.dispatch(TodoUpdate.type(""))
      try await store.hide(TodoRoute.add)
    } didSave: {
      await store.dispatch(TodoUpdate.saveDraft)
      try await store.hide(TodoRoute.add)
    }
  }
}
