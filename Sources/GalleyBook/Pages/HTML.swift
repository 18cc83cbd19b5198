import GalleyPlatform

/// Markup in which an interpolated string always stays text. Only other `HTML` goes in as it is.
package struct HTML: ExpressibleByStringInterpolation, Sendable {
  package struct StringInterpolation: StringInterpolationProtocol {
    var markup: String = ""

    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: StaticString) { markup += literal.description }
    package mutating func appendInterpolation(_ html: HTML) { markup += html.markup }
    package mutating func appendInterpolation(_ parts: [HTML]) { for part in parts { markup += part.markup } }
    package mutating func appendInterpolation(_ number: Int) { markup += String(number) }

    package mutating func appendInterpolation(_ text: some StringProtocol) {
      for scalar in text.unicodeScalars {
        if "<>&\"'\0".unicodeScalars.contains(scalar) {
          markup += "&#\(scalar.value);"
        } else {
          markup.unicodeScalars.append(scalar)
        }
      }
    }
  }

  package let markup: String

  package init(stringLiteral value: StaticString) { markup = value.description }
  package init(stringInterpolation: StringInterpolation) { markup = stringInterpolation.markup }

  /// Creates markup from one of the project's own style sheets or scripts, without escaping it.
  init(resource: [UInt8]) { markup = String(decoding: resource, as: UTF8.self) }

  static func dataURL(png: [UInt8]) -> String { "data:image/png;base64," + Data(png).base64EncodedString() }

  static func page(title: String, style: [UInt8], body: HTML, script: [UInt8]) -> HTML {
    """
    <!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>\(title)</title>
    <link rel="icon" href="data:,">
    <style>\(HTML(resource: PackageResources.base_css + style))</style>
    </head>
    <body>
    \(body)
    <script>\(HTML(resource: script))</script>
    </body>
    </html>

    """
  }
}
