RELEASE := .build/release
# For a debugger, or a profile by lines, set DEBUG_INFO=dwarf. Functions have their names without it.
DEBUG_INFO ?= none
SWIFT_RELEASE := swift build -c release --static-swift-stdlib -debug-info-format $(DEBUG_INFO)
PREFIX ?= /usr/local
# Debian's own Swift has the overlay between Testing and Foundation without its library.
TEST_FLAGS := $(if $(wildcard /usr/libexec/swift),-Xswiftc -Xfrontend -Xswiftc -disable-cross-import-overlays)
SWIFT_SOURCES := Package.swift Plugins Sources Tests benchmarks $(addprefix Examples/UIKitApp/,Package.swift App Sources Tests)
UNDER_ADDRESS_SANITIZER := GALLEY_NO_MEMORY_CAP=1 LSAN_OPTIONS="suppressions=$(CURDIR)/Tests/Sanitizers/leaks.txt" \
	swift test $(TEST_FLAGS) --sanitize address --scratch-path .build/address

.PHONY: demo build test test-pages test-manual test-package test-example test-released test-optimised test-python test-packed \
	test-debian-13 test-swift-6.2 test-newest test-arm64 test-address sanitize library dist wheel install book lint format record bench clean

demo: build ## Render the three decorators into out/demo
	@$(RELEASE)/galley render Examples/decorators.jsonl --out out/demo
	@echo "The three cells are in:" && ls -1 "$(CURDIR)"/out/demo/*.png

build: ## Build .build/release/galley
	@scripts/install-packages build
	$(SWIFT_RELEASE) --product galley

test: ## Run the tests
	@scripts/install-packages build test
	swift test $(TEST_FLAGS)

test-pages: ## Test the site, the report and the live catalog in headless Chromium, every story as SVG and as PDF, and markup and flexbox beside Chromium's
	@scripts/install-packages build test pages
	swift build
	/usr/bin/python3 Tests/Pages/test_pages.py
	/usr/bin/python3 Tests/Pages/test_vectors.py
	/usr/bin/python3 Tests/Pages/test_markup.py
	/usr/bin/python3 Tests/Pages/test_flexbox.py

test-manual: ## Check the doc comments, the manual's links, its guide to cards and the JSON Schema
	@scripts/install-packages build manual
	swift build
	/usr/bin/python3 Tests/Manual/test_docs.py
	/usr/bin/python3 Tests/Manual/test_schema.py
	/usr/bin/python3 Tests/Manual/test_cards_guide.py

test-package: ## Build a package outside the checkout from the code in the docs, and use it as they say
	@scripts/install-packages build package
	/usr/bin/python3 Tests/Package/test_package.py

test-example: ## Check the goldens and the audit of the examples
	@scripts/install-packages build
	swift build
	Examples/Cards/check .build/debug/galley
	CI=true swift test --package-path Examples/UIKitApp

test-released: ## Check the documents, the templates and the goldens of every release
	@scripts/install-packages build test
	swift build
	Tests/Released/check .build/debug/galley

test-optimised: build ## Check every golden on a release build, and compare it with a debug build on random cells
	@scripts/install-packages test
	swift build
	$(SWIFT_RELEASE) --product ShowcaseBook
	$(RELEASE)/ShowcaseBook check
	Examples/Cards/check $(RELEASE)/galley
	Tests/Released/check $(RELEASE)/galley
	Tests/Optimised/random_cells.py $(RELEASE)/galley .build/debug/galley

test-python: ## Test the C library and the Python package
	@scripts/install-packages build python
	@rm -f .build/debug/libGalleyC.a # SwiftPM keeps the objects of deleted sources in it.
	swift build
	scripts/link-library debug
	PYTHONPATH="$(CURDIR)/.build/debug/python" PYTHONDONTWRITEBYTECODE=1 /usr/bin/python3 -m pytest -q -p no:cacheprovider Tests/Python

test-packed: dist wheel ## As root: compare the archive's and the wheel's files in a bare Debian 13 with those made here
	@scripts/install-packages test
	Tests/Packed/check

test-debian-13: ## As root: run the demo and the tests in a bare Debian 13, with this machine's toolchain
	scripts/in-fresh-root trixie --swift sh -ec 'scripts/install-packages toolchain; make demo test'

test-swift-6.2: ## As root: run the tests in Debian sid, with its own Swift
	scripts/in-fresh-root sid sh -ec 'scripts/install-packages swiftlang; swift --version 2>&1 | grep "version 6.2"; make test'

test-newest: ## Run the tests with conda-forge's newest HarfBuzz, FreeType and ICU. It needs micromamba.
	@scripts/install-packages build test
	scripts/test-newest

test-arm64: ## As root: cross-compile the tests, and run them under QEMU
	scripts/in-fresh-root sid scripts/test-arm64

test-address: ## Run the quicker tests of fonts, caches, pixels and codecs under Address Sanitizer
	@scripts/install-packages build test
	GALLEY_SEEDS=10 $(UNDER_ADDRESS_SANITIZER) \
		--filter 'UIFontTests|\.(Font|FastPath|Boundary|Gradient|Paint|Drawing|Encoding|Scaling|Image|Ruby|Exclusion|HTML|Markdown|MarkupTable)Tests'

sanitize: ## Run all the tests under Address Sanitizer, and then under Thread Sanitizer
	@scripts/install-packages build test
	$(UNDER_ADDRESS_SANITIZER)
	GALLEY_NO_MEMORY_CAP=1 swift test --sanitize thread --scratch-path .build/thread

library: ## Build .build/release/libgalley.so, which has the C interface
	@scripts/install-packages build
	@rm -f $(RELEASE)/libGalleyC.a # SwiftPM keeps the objects of deleted sources in it.
	$(SWIFT_RELEASE) --product GalleyC
	scripts/link-library release

wheel: build library ## Pack the Python package with its libraries into out/
	@scripts/install-packages dist
	scripts/make-wheel

dist: build ## Pack galley with its libraries into out/, for a machine without Swift
	@scripts/install-packages dist
	scripts/make-dist

install: build ## Install galley under PREFIX
	scripts/install-command "$(DESTDIR)$(PREFIX)"
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/galley" LICENSE docs/*.schema.json
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/galley/font-licenses" Fonts/Licenses/*

book: ## Write this project's catalog and its API reference to out/book
	@scripts/install-packages build test package
	swift run ShowcaseBook site --out out/book --link "API reference=reference/index.html"
	scripts/api_reference.py out/book/reference

lint: ## Check the format of all Swift code
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format: ## Format all Swift code
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

record: ## Write the missing and changed goldens, delete stale ones, and write the schema's attributes. Look at each before you commit it.
	@scripts/install-packages build test
	swift run ShowcaseBook check --record --prune-unowned
	GALLEY_RECORD=failed swift test --filter theSchemaHasEachAttribute
	scripts/template-schema > docs/template.schema.json
	scripts/python-types > Python/galley/types.py

bench: build library ## Compare with Pango + Cairo. CORPUS=folder takes prose, and CATALOGS=folder interface text; see benchmarks/run.py --help for OPTIONS.
	@scripts/install-packages bench
	$(SWIFT_RELEASE) --product GalleyBenchmark
	python3 benchmarks/run.py $(if $(CORPUS),--corpus "$(CORPUS)") $(OPTIONS) $(if $(CATALOGS),--catalogs $(CATALOGS))

clean:
	rm -rf .build out
