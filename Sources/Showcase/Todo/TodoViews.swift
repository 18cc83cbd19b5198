import GalleyScreens

private struct TodoDecorator: Decorator {
  var todo: Todo

  func attributedTitle(_ traits: Traits) -> AttributedText {
    AttributedText {
      if todo.isDone {
        Icon("check_circle").color(.accent).accessibilityName(traits.localized("todo.done").string) + "\t"
        Run(todo.title).color(.mutedLabel).strikethrough().isolated()
      } else {
        Icon("radio_button_unchecked").color(.mutedLabel).accessibilityName("") + "\t"
        Run(todo.title).isolated()
      }
    }.style(.body)
  }
}

struct TodoListView: ModelledView {
  var didToggle: Module.SelectionHandler?
  var didTapAdd: Interaction?
  var table = Table(style: .grouped) { Module(rows: []) }

  /// An item that has not changed keeps its row, which the table then does not lay out again.
  mutating func update(_ todos: [Todo], oldModel: [Todo]?) {
    let old: [Todo: Row] = Dictionary(zip(oldModel ?? [], table.modules[0].rows)) { first, _ in first }
    table.modules[0] = Module(rows: todos.map { old[$0] ?? Row(TodoDecorator(todo: $0)) }, onSelect: didToggle)
  }

  func body(_ todos: [Todo], traits: Traits) -> any View {
    Stack {
      TableView(table)
      ChildView("progress")
    }
  }

  func navigationItem(_ todos: [Todo], traits: Traits) -> NavigationItem {
    NavigationItem(
      title: traits.localized("todo.title"), trailing: BarButton(traits.localized("todo.add"), interaction: didTapAdd))
  }
}

struct ProgressView: ModelledView {
  struct Model: Equatable {
    var done, total: Int

    init(_ todos: [Todo]) {
      done = todos.count(where: \.isDone)
      total = todos.count
    }
  }

  func body(_ model: Model, traits: Traits) -> any View {
    let label = Label(traits.localized("todo.progress", model.done, model.total).style(.footnote).color(.mutedLabel))
    let track = Box().frame(height: 6).background(.systemFill, cornerRadius: 3)
    let bar = Box().frame(height: 6).background(.accent, cornerRadius: 3)
    return Box(label, track, bar) { parent in
      label.top == parent.top + 12
      label.leading == track.leading
      label.trailing <= track.trailing
      track.top == label.bottom + 8
      track.leading == parent.safeArea.leading + 16
      track.trailing == parent.safeArea.trailing - 16
      track.bottom == parent.safeArea.bottom - 16
      bar.top == track.top
      bar.leading == track.leading
      bar.width == track.width * (Double(model.done) / Double(max(model.total, 1)))
    }
  }
}

struct AddTodoView: ModelledView {
  var didCancel: Interaction?
  var didSave: Interaction?

  func body(_ draft: String, traits: Traits) -> any View {
    let text: AttributedText =
      draft.isEmpty ? traits.localized("todo.placeholder").color(.mutedLabel) : draft.isolated()
    let field = Label(text.style(.body)).padding(12).background(.secondarySystemBackground, cornerRadius: 10)
    return Box(field) { parent in
      field.top == parent.safeArea.top + 16
      field.leading == parent.safeArea.leading + 16
      field.trailing == parent.safeArea.trailing - 16
    }
  }

  func navigationItem(_ draft: String, traits: Traits) -> NavigationItem {
    NavigationItem(
      title: traits.localized("todo.new"), leading: BarButton(traits.localized("todo.cancel"), interaction: didCancel),
      trailing: draft.isEmpty ? nil : BarButton(traits.localized("todo.save").bold(), interaction: didSave))
  }

  func showsKeyboard(_ draft: String) -> Bool { true }
}
