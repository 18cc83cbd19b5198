import GalleyBook
import GalleyScreens

/// Galley's own stories: the source of Goldens/, of the catalog, and of the pictures in the docs.
public let showcase = Book("Galley", traits: showcaseTraits) {
  decoratorComponents
  readmeComponent
  translationComponent
  scriptComponent
  fittingComponent
  paragraphComponent
  runComponent
  imageComponent
  verticalComponent
  eastAsianComponent
  flowComponent
  tableComponent
  viewComponent
  filmComponents
  todoComponent
}

/// The example apps' translations and posters.
public let showcaseTraits: Traits = {
  var traits = Traits()
  traits.strings = (try? StringCatalog(xcstrings: PackageResources.strings_json)) ?? StringCatalog()
  traits.imageLoader = PosterLoader()
  return traits
}()

/// Features are shown once. The decorators show every variant.
let oneVariant: [Variant] = [.contentSize(.default)]

let prose: String =
  "Seven quiet otters drift past the old mill twice a day, and nobody in the village knows where they go."
