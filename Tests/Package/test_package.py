"""New packages outside the checkout that do what the docs say, with the docs' own code. `make test-package` runs them."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

GALLEY = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.append(str(GALLEY / "Tests/Manual"))
import guides  # noqa: E402

ENV = {name: value for name, value in os.environ.items() if name not in ("CI", "GALLEY_RECORD", "GALLEY_SHARD")}


# The code of today's manual, and then that of each release, which must go on compiling. Each is its pages by their names.
MANUALS = [{page.name: page for page in pages} for pages in
           [[GALLEY / "README.md", *GALLEY.glob("docs/**/*.md")], *(folder.iterdir() for folder in sorted(GALLEY.glob("Tests/Released/*/manual")))]]


# The steps of docs/upgrading.md that a release's code needs.
UPGRADES = {"size(fitting width:": "size(width:", "size(fitting:": "size(width:"}


def blocks(page):
    text = page.read_text()
    for old, new in UPGRADES.items() if "Released" in page.parts else ():
        text = text.replace(old, new)
    return re.findall(r"^```swift\n(.*?)^```", text, re.S | re.M)


def is_file(block):
    """A block that starts with a path in a comment is that file."""
    return re.match(r"// \S+\.swift\n", block)


def with_url(text):
    return text.replace("file:///src/Galley", repository.as_uri())


def start_again():
    """Empties the package, and keeps its build of Galley."""
    for path in package.iterdir():
        if path.name != ".build":
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def write(path, text):
    (package / path).parent.mkdir(parents=True, exist_ok=True)
    (package / path).write_text(with_url(text))


def run(command, status=0, says="", **env):
    done = subprocess.run(command.split(), cwd=package, env={**ENV, **env}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == status and says in done.stdout, f"`{command}` gave {done.returncode}:\n{done.stdout[-4000:]}"
    print("ok:", command, flush=True)


def wait_for(url, text):
    for _ in range(600):
        try:
            if text in (body := urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read().decode()):
                return body
        except OSError:
            pass
        time.sleep(0.25)
    raise AssertionError(f"{url} never showed {text!r}")


with tempfile.TemporaryDirectory() as work:
    # The files as they are now, committed or not, in a repository of their own with the tag that an earlier manual names.
    package = repository = Path(work, "Galley")
    for name in "Fonts", "Plugins", "Sources", "Tests", "benchmarks":
        shutil.copytree(GALLEY / name, repository / name)
    shutil.copy(GALLEY / "Package.swift", repository)
    for command in "init -q -b main", "add .", "-c user.name=Galley -c user.email=galley@localhost commit -qm Galley", "tag 0.2.0":
        run("git " + command)

    package = Path(work, "Cards")
    program, manifest = blocks(MANUALS[0]["README.md"])[:2]
    # The cell alone builds nothing of what feeds it.
    write("Sources/Cards/main.swift", program.replace("import Galley", "import GalleyCell"))
    write("Package.swift", manifest.replace('.product(name: "Galley"', '.product(name: "GalleyCell"'))
    run("swift run")
    (package / "shipped.png").unlink()
    built = {path.parent.stem for path in package.glob(".build/debug/*.build/*.o")}
    assert "GalleyCell" in built and not built & {"GalleyJSON", "GalleyMarkup", "GalleyStrings", "GalleyViews", "MarkupShim", "CSVShim"}, built

    write("Sources/Cards/main.swift", program + 'print(Renderer.shared.fonts.families.filter { $0.contains("CJK") || $0.contains("Emoji") }.count, "optional")')
    for traits, count in (", traits: []", 0), ("", 6):
        write("Package.swift", manifest.replace('branch: "main"', 'branch: "main"' + traits))
        run("swift run", says=f"{count} optional")
        assert (package / "shipped.png").read_bytes().startswith(b"\x89PNG")
        (package / "shipped.png").unlink()
    for released in {blocks(manual["README.md"])[0] for manual in MANUALS} - {program}:
        write("Sources/Cards/main.swift", released)
        run("swift run")

    for page in guides.editions(GALLEY, "tutorial.md") + guides.editions(GALLEY, "ios-guide.md"):
        start_again()
        guides.follow(page, package, ENV, with_url)

    # The plugin sees a file that is added to its list or deleted, though SwiftPM does not plan the build again.
    write("Sources/book/AppFiles.txt", "../../../Shop\n")
    write("../Shop/Added.swift", 'let count: Int = ""\n')
    run("swift build", 1, "Shop/Added.swift:1:")
    (package / "../Shop/Added.swift").unlink()
    run("swift build")

    # The rest is in the package that the manual of 0.2.0 showed.
    start_again()
    files = {block.split("\n")[0][3:]: block.split("\n", 1)[1] for block in blocks(GALLEY / "Tests/Released/0.2.0/manual/stories.md") if is_file(block)}
    others = sorted({block for manual in MANUALS for name, page in manual.items() if name not in ("README.md", "tutorial.md", "ios-guide.md")
                     for block in blocks(page) if not is_file(block)})
    for path, text in files.items():
        write(path, text)
    for number, block in enumerate(others):
        imports, code = re.findall(r"^import .*\n", block, re.M), re.sub(r"^import .*\n", "", block, flags=re.M)
        write(f"Sources/Manual/Example{number}.swift", f"import GalleyBook\n{'import Rival' * any(' struct ' in line for line in imports)}\n{''.join(imports)}func example{number}() async throws {{\n{code}}}\n")
    # It stands for SwiftUI or Vapor, beside the example that imports single names.
    write("Sources/Rival/Names.swift", "public struct Color {}\npublic struct Image {}\npublic protocol View {}\n")
    write("Package.swift", files["Package.swift"] + """
package.targets.append(.target(name: "Rival"))
package.targets.append(.target(
  name: "Manual", dependencies: ["GalleyBook", "GalleyScreens", "GalleyVector"].map { .product(name: $0, package: "Galley") } + ["Rival"],
  swiftSettings: [.unsafeFlags(["-suppress-warnings"])]))
package.targets.append(.executableTarget(
  name: "Outside", dependencies: [.product(name: "GalleyScreens", package: "Galley")], swiftSettings: [.unsafeFlags(["-O"])]))
package.targets.append(.target(name: "OwnSVG", dependencies: [.product(name: "Galley", package: "Galley")]))
""")
    # The SVG writer must build from the public interface alone.
    for name in "Scene", "SVG":
        shutil.copytree(GALLEY / "Sources/GalleyVectorFiles" / name, package / "Sources/OwnSVG" / name)
    write("Sources/OwnSVG/Exports.swift", "@_exported import Galley\n")
    shutil.copytree(GALLEY / "Tests/Package/Outside", package / "Sources/Outside")
    goldens, decorator = package / "Goldens", "Sources/Cards/Shipped.swift"

    run("swift test", 1, "there is no golden", CI="true")
    assert not list(goldens.glob("Shipped/*.png"))
    run("swift run Outside", says="the back end draws the screen as Galley does")
    run("swift build --target OwnSVG")
    for anchor, status, says in ("trailing", 0, ""), ("top", 1, "VerticalAxis"):
        write("Sources/Manual/Axes.swift", f"import GalleyScreens\nlet constraint = Box().leading == Box().{anchor}\n")
        run("swift build --target Manual", status, says)
    (package / "Sources/Manual/Axes.swift").unlink()
    run("swift test --skip-build", GALLEY_RECORD="missing")
    assert len(list(goldens.glob("Shipped/*.png"))) == 14 and len(list(package.glob("Tests/CardsTests/__Goldens__/*/*.png"))) == 2
    run("swift test --skip-build", CI="true")

    # An assertion in a detached task fails the run, whichever library runs the test.
    check = 'await Task.detached { assertGolden(PlainDecorator("x"), named: "lost") }.value'
    write("Tests/CardsTests/Detached.swift", f"""import GalleyTesting
import Testing
import XCTest
@Test func detachedInTesting() async {{ {check} }}
final class Detached: XCTestCase {{ func testDetachedInXCTest() async {{ {check} }} }}
""")
    for name in "detachedInTesting", "testDetachedInXCTest":
        run(f"swift test --filter {name}", 1, "there is no golden", CI="true")
    (package / "Tests/CardsTests/Detached.swift").unlink()

    write(decorator, files[decorator].replace(".orange", ".green"))
    run("swift test", 1, "same layout, colour differs: #ff9500 → #34c759", CI="true")
    run("swift run book check --report report", 1, "0 matched, 14 failed")
    run("swift run book check", 1, "To accept what is drawn now: swift run book accept\n")
    assert "colour differs" in (package / "report/index.html").read_text()
    run("swift run book accept", says="14 accepted")
    run("swift run book check --shard 1/2", says="0 failed")
    run("swift run book site --out site")
    assert "Long name" in (package / "site/index.html").read_text() and len(list(package.glob("site/images/*.png"))) == 14

    with subprocess.Popen("swift run book serve --watch --port 0".split(), cwd=package, env=ENV, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = next(line for line in server.stdout if "http://" in line).split()[-1]
            generation = json.loads(wait_for(url + "status", "generation"))["generation"]
            write(decorator, files[decorator].replace(".orange", ".ornage"))
            wait_for(url + "status", "no member 'ornage'")
            write(decorator, files[decorator].replace("is on its way", "has arrived"))
            wait_for(url, "has arrived")
            assert generation not in wait_for(url + "status", '"message":""')
            print("ok: serve --watch")
        finally:
            server.kill()
