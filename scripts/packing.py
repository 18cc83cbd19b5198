"""Gathers what Galley needs of Debian into a folder, so that it gives the same pixels wherever that is put."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from licenses import DICTIONARIES, expression

ROOT = Path(__file__).resolve().parents[1]
CONVERTER = Path("/usr/bin/rsvg-convert")
# Galley loads these itself when it needs them, so ldd does not list them.
LOADED = ("libspng.so.0", "libturbojpeg.so.0", "libwebp.so.7", "libgif.so.7", "liblcms2.so.2", "libgumbo.so.",
          "libcmark-gfm-extensions.so.", "libcsv.so.3", "libzint.so.2.", "libmicrohttpd.so.12")
# They stay the machine's own, as the manylinux policy asks: a process should have one of each.
RUNTIME = "libc6", "libgcc-s1", "libstdc++6"
# galley_load_library asks for this first. Under a name of its own, no other version in the process can stand in for one.
PREFIX = "galley-"


def output(*command, stderr=None):
    return subprocess.check_output(command, text=True, stderr=stderr).strip()


def version():
    return output(ROOT / ".build/release/galley", "--version").split()[1]


def package_of(file):
    # dpkg knows a file under /lib or under /usr/lib, which are one folder.
    file = str(Path(file).resolve())
    return subprocess.run(["dpkg-query", "-S", file, file.removeprefix("/usr")], capture_output=True, text=True).stdout.split(":")[0]


def dependencies(*files):
    return {words[0]: words[2] for words in map(str.split, output("ldd", *files).splitlines()) if words[1:2] == ["=>"]}


def add_libraries(root, binaries, licenses):
    """Adds lib and libexec, and makes `binaries` look there. Returns the sources of their packages."""
    wanted = (*LOADED, "libicui18n.so." + output("pkg-config", "--modversion", "icu-uc").split(".")[0])
    installed = [line.split() for line in output("/sbin/ldconfig", "-p").splitlines()[1:]]
    libraries = dict(next((words[0], words[-1]) for words in installed if words[0].startswith(name)) for name in wanted)
    libraries |= dependencies(*binaries, CONVERTER, *libraries.values())
    packages = {name: package for name, file in libraries.items() if (package := package_of(file)) not in RUNTIME}

    for folder in "lib", "libexec/galley":
        (root / folder).mkdir(parents=True, exist_ok=True)
    copies = [Path(shutil.copy(libraries[name], root / "lib" / (PREFIX + name))) for name in packages]
    programs = [*binaries, Path(shutil.copy(CONVERTER, root / "libexec/galley"))]
    for file in copies:
        output("patchelf", "--set-soname", file.name, file)
    for file in *copies, *programs:
        for name in packages.keys() & output("patchelf", "--print-needed", file).split():
            output("patchelf", "--replace-needed", name, PREFIX + name, file)
        # Unlike RUNPATH, RPATH comes before LD_LIBRARY_PATH.
        output("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/" + "../" * len(file.parent.relative_to(root).parts) + "lib", file)
    if strays := [name for name, file in dependencies(*copies, *programs).items() if not file.startswith(str(root)) and package_of(file) not in RUNTIME]:
        raise SystemExit(f"These would be missing on another machine: {', '.join(strays)}")

    used = {*packages.values(), package_of(CONVERTER)}
    for package in used:
        shutil.copy(f"/usr/share/doc/{package}/copyright", licenses / package)
    return set(output("dpkg-query", "-W", "-f", "${source:Package} ${source:Version}\n", *used).splitlines())


def add_dictionaries(root, licenses):
    """Adds Debian's hyphenation dictionaries, without installing them. Returns the sources of their packages."""
    sources = set()
    with tempfile.TemporaryDirectory() as work:
        names = ["hyphen-" + name for name in DICTIONARIES]
        subprocess.run(["apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", *names], cwd=work, check=True)
        for file in sorted(Path(work).glob("*.deb")):
            output("dpkg-deb", "--extract", file, work)
            sources.add(output("dpkg-deb", "--show", "--showformat=${source:Package} ${source:Version}", file))
        for name in names:
            shutil.copy(Path(work, "usr/share/doc", name, "copyright"), licenses / name)
        # A wheel cannot hold links, so each region gets a copy.
        shutil.copytree(Path(work, "usr/share/hyphen"), root / "share/galley/hyphen")
    return sources


def source_line(source):
    name, version = source.split()
    return f"{name} {version}\n  https://snapshot.debian.org/package/{name}/{quote(version)}/\n"


def pack(root, binaries, licenses):
    """`binaries` are Galley's own, and are under `root` already. Returns the SPDX expression of all that is packed."""
    shutil.copytree(ROOT / "Fonts/Licenses", licenses / "fonts")
    # Debian's copyright files refer to these for the full texts.
    shutil.copytree("/usr/share/common-licenses", licenses / "common")
    shutil.copy(Path(shutil.which("swiftc")).resolve().parents[1] / "share/swift/LICENSE.txt", licenses / "swift")
    libraries, dictionaries = add_libraries(root, binaries, licenses), add_dictionaries(root, licenses)
    label = expression([source.split()[0] for source in libraries])
    swift = re.search(r"swift-\S+-RELEASE", output("swiftc", "--version", stderr=subprocess.STDOUT))[0]
    (licenses / "SOURCES").write_text(f"""Galley's own code is under the MIT licence. With all that is packed beside it, the licences are:

{label}

The libraries and the dictionaries are Debian's builds of the source packages below. Each address has that version's
source, as does `apt-get source NAME=VERSION` while Debian carries it. Only the libraries' names and search paths are
changed, with patchelf. They are separate files in the folder lib, so you may put your own builds in their place.
Portions are copyright The FreeType Project, and based in part on the work of the Independent JPEG Group.

{"".join(map(source_line, sorted(libraries | dictionaries)))}
Swift's runtime and Foundation
  https://github.com/swiftlang/swift/tree/{swift}

The fonts are from the Debian packages that the files in the folder fonts are named after.
""")
    return label
