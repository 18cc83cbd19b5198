"""The licences of all that the wheel and the archive hold, in SPDX's terms, as Debian's copyright files give them.

Where a part may be had under several licences, this names the one under which Galley passes it on. A source package may
have GPL parts too, such as its tools, and none of those is packed.
"""

OWN = "MIT"
FONTS = "OFL-1.1", "Apache-2.0"
# Swift's runtime and Foundation are linked in, and Galley's tables are made from Unicode's data.
LINKED = "Apache-2.0 WITH Swift-exception", "Unicode-3.0"


def _by_name(groups):
    return {name: tuple(licenses.split(", ")) for licenses, names in groups.items() for name in names.split()}


# By Debian's source package.
LIBRARIES = _by_name({
    "MIT": "brotli expat giflib lcms2 libffi libxml2 pixman libx11 libxau libxcb libxdmcp libxext libxrender",
    "MIT-Modern-Variant": "harfbuzz",
    "HPND-sell-variant": "fontconfig",
    "Apache-2.0": "gumbo-parser",
    "BSD-2-Clause, MIT": "cmark-gfm",
    "BSD-2-Clause, libpng-2.0": "libspng",
    "BSD-3-Clause": "libisal libwebp p11-kit pcre2 zint",
    "BSD-3-Clause, BSD-2-Clause, ISC, MIT, Beerware": "libbsd libmd",
    "BSD-3-Clause, IJG, Zlib": "libjpeg-turbo",
    "FTL": "freetype",
    "Unicode-DFS-2016": "icu",
    "libpng-2.0": "libpng1.6",
    "Zlib": "zlib",
    "LicenseRef-public-domain": "libselinux xz-utils",
    "LGPL-2.1-only": "cairo",
    "LGPL-2.1-or-later": "fribidi gdk-pixbuf glib2.0 gnutls28 graphite2 libcsv libdatrie libmicrohttpd libtasn1-6 libthai pango1.0 util-linux",
    "LGPL-2.1-or-later, Apache-2.0, MIT, BSD-2-Clause, BSD-3-Clause, MPL-2.0, Zlib": "librsvg",
    "LGPL-3.0-or-later": "gmp libidn2 libunistring nettle",
})

# By what follows "hyphen-" in the name of Debian's package. Those that are only under the GPL are not here, and so are not
# packed: bg, cs, gl, no, pt-pt, ro and uk.
DICTIONARIES = _by_name({
    "MIT": "as bn gu hi kn ml mr or pa ta te",
    "LGPL-2.1-or-later": "af da de el en-us fr hr it lv pl sl",
    "LGPL-2.1-only": "sk sr zu",
    "LGPL-3.0-only": "be pt-br",
    "LGPL-3.0-or-later": "ca es hu sv",
    "BSD-2-Clause": "nl",
    "CC-BY-4.0": "is",
    "MPL-2.0": "id",
    "LPPL-1.2": "ru",
    "LPPL-1.3c": "lt mn th",
    "LicenseRef-hyphen-en-gb": "en-gb",
})


def expression(libraries):
    """The one expression for a pack that has `libraries`, which are source packages."""
    if unknown := sorted(set(libraries) - LIBRARIES.keys()):
        raise SystemExit(f"scripts/licenses.py does not have the licence of: {', '.join(unknown)}")
    others = {*FONTS, *LINKED, *(license for name in libraries for license in LIBRARIES[name]),
              *(license for licenses in DICTIONARIES.values() for license in licenses)}
    return " AND ".join([OWN, *sorted(others - {OWN})])
