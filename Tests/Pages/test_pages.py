"""The site, the report and the live catalog, in headless Chromium. `make test-pages` builds what they need.

With SCREENSHOTS set to a folder, each page is also pictured there.
"""

import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

BUILD = Path(__file__).resolve().parents[2] / ".build/debug"
HOSTILE = "<script>document.title='owned'</script><img src=x onerror=\"document.title='owned'\">"


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        for flag in "--headless=new", "--no-sandbox", "--disable-background-networking", "--disable-component-update":
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.emulate(1280, 860, "light")

    def tearDown(self):
        errors = [entry["message"] for entry in self.browser.get_log("browser") if entry["source"] != "network"]
        self.browser.get("about:blank")
        self.assertEqual(errors, [])

    def emulate(self, width, height, scheme):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def picture(self, name):
        if os.environ.get("SCREENSHOTS"):
            self.until(lambda: self.script("return [...document.querySelectorAll('article:not([hidden]) img')].slice(0, 4).every(i => i.complete)"))
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}.png")

    def run_tool(self, tool, *arguments, status=0):
        self.assertEqual(subprocess.run([BUILD / tool, *arguments], cwd=self.folder, capture_output=True).returncode, status)

    def serve(self, tool, *arguments):
        server = self.enterContext(subprocess.Popen([BUILD / tool, "serve", *arguments, "--port", "0"], cwd=self.folder, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.kill)
        return server.stdout.readline().split()[-1]

    def cells(self, *cells):
        (self.folder / "cells.jsonl").write_text("\n".join(map(json.dumps, cells)))

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def shown(self, selector):
        return self.find("article:not([hidden]) " + selector)

    def script(self, source):
        return self.browser.execute_script(source)

    def until(self, condition):
        WebDriverWait(self.browser, 20, 0.05, ignored_exceptions=[Exception]).until(lambda _: condition())

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def test_the_site_works_from_a_file_by_keyboard_and_on_a_phone(self):
        self.run_tool("ShowcaseBook", "site", "--out", "site")
        self.browser.get((self.folder / "site/index.html").as_uri())
        self.until(lambda: self.shown("img").get_property("naturalWidth") == 750)
        self.assertIn("Ana’s birthday is tomorrow", self.shown("img").get_attribute("alt"))
        self.assertEqual(len(self.browser.find_elements("css selector", "article:not([hidden]) img")), 7)
        self.picture("site")
        self.press("/")
        self.press("paragraphs binoculars", Keys.ARROW_DOWN)
        self.until(lambda: self.shown("h1").text == "Lists")
        self.assertTrue(self.shown("code").text.startswith('Story("Lists") {\n  PlainDecorator('))
        self.assertEqual(self.shown("code .string").text, '"Lists"')
        self.press(Keys.ENTER)
        self.press(Keys.TAB)
        self.press(Keys.ENTER)
        self.until(lambda: self.shown(".copy").text in ("Copied", "Selected"))
        light = self.find("body").value_of_css_property("background-color")
        self.emulate(390, 800, "dark")
        self.assertNotEqual(self.find("body").value_of_css_property("background-color"), light)
        self.assertLessEqual(self.script("return document.documentElement.scrollWidth"), 390)
        self.assertFalse(self.find("nav").is_displayed())
        self.picture("phone")
        self.find("#menu").click()
        self.assertTrue(self.find("nav").is_displayed())

    def test_the_audit_page_marks_each_finding_on_its_image(self):
        self.cells({"name": "title", "text": "Seven quiet otters drift past the mill", "textStyle": "body", "maxLines": 1},
                   {"name": "faint", "runs": [{"text": "Sent "}, {"text": "on Monday", "color": "secondaryLabel"}]},
                   {"name": "waived", "text": "x", "color": "#eee", "waive": ["contrast"]})
        self.run_tool("galley", "site", "cells.jsonl", "--out", "site")
        self.browser.get((self.folder / "site/index.html").as_uri() + "#audit")
        findings = self.browser.find_elements("css selector", ".finding")
        self.assertEqual([finding.find_element("css selector", "a").text for finding in findings], ["cells.jsonl / title", "cells.jsonl / faint"])
        self.assertIn("cut off from xxxl up", findings[0].text)
        self.assertGreater(findings[1].find_element("css selector", "rect").location["x"], findings[1].location["x"] + 40)
        self.picture("audit")

    def test_the_report_compares_images_of_different_sizes(self):
        self.cells({"name": "<b>wrapped", "text": "See you on Monday at nine " + HOSTILE})
        self.run_tool("galley", "check", "cells.jsonl", "--goldens", "g", "--record")
        self.cells({"name": "<b>wrapped", "text": "See you on Monday at nine " + HOSTILE, "width": 300}, {"name": "new", "text": "x"})
        self.run_tool("galley", "check", "cells.jsonl", "--goldens", "g", "--report", "report", status=1)
        shutil.rmtree(self.folder / "g")
        self.browser.get((self.folder / "report/index.html").as_uri())
        self.assertEqual((self.browser.title, self.find("h2").text), ("2 goldens differ", "<b>wrapped"))
        self.assertIn("width 375 → 300", self.find(".change").text)
        widths = [self.find(f".compare .{which}").size["width"] for which in ("expected", "actual")]
        self.assertAlmostEqual(widths[1] / widths[0], 300 / 375, 2)
        self.picture("report")
        self.find("[type=range]").send_keys(Keys.END)
        self.assertIn("100%", self.find(".layer:last-child").value_of_css_property("clip-path"))

    def test_the_live_controls_render_again(self):
        self.browser.get(self.serve("ShowcaseBook") + "#birthdate-sample")
        def changes(action):
            before = self.shown(".live img").get_attribute("src")
            action()
            self.until(lambda: self.shown(".live img").get_attribute("src") != before)
        def type_in(name, text):
            changes(lambda: self.shown(f"[name='{name}']").send_keys(Keys.CONTROL + "a" + Keys.NULL + text))
        self.until(lambda: self.shown(".live figcaption").text.startswith("375 ×"))
        type_in("input.Name", "<i>Zoë")
        type_in("input.Day in March", "20")
        changes(self.shown("[name='input.Terms']").click)
        self.until(lambda: self.shown(".live img").get_attribute("alt").startswith("<i>Zoë’s birthday is in 6 days"))
        type_in("width", "320")
        self.until(lambda: self.shown(".live figcaption").text.startswith("320 ×"))
        type_in("locale", "he")
        for name, value in ("direction", "ltr"), ("contentSize", "ax1"), ("appearance", "dark"):
            changes(lambda: self.shown(f"[name={name}]").send_keys(value))
        self.assertFalse(self.shown("svg").is_displayed())
        self.shown("[name=overlay]").click()
        self.until(lambda: self.shown("svg rect").is_displayed())
        self.picture("live")
        self.shown("[name=locale]").send_keys(" !")
        self.until(lambda: "BCP 47" in self.shown(".live .error").text)

    def test_saving_a_document_updates_the_open_page(self):
        self.cells({"name": "a", "text": "one"})
        self.browser.get(self.serve("galley", "cells.jsonl", "--watch"))
        self.until(lambda: self.shown(".live img").get_attribute("alt") == "one")
        self.cells({"name": "a", "txet": "two"})
        self.until(lambda: re.search(r'cells.jsonl:1:\d+: unknown key "txet"', self.find("#problem").text))
        self.cells({"name": "a", "text": HOSTILE})
        self.until(lambda: self.shown(".live img").get_attribute("alt") == HOSTILE and not self.find("#problem").is_displayed())
        self.assertEqual(self.browser.title, "a · cells.jsonl")
        self.assertEqual(json.loads(self.shown("code").text)["text"], HOSTILE)

    def test_the_server_serves_only_the_catalog_to_its_own_host(self):
        self.cells({"name": "a", "text": "one"})
        address = self.serve("galley", "cells.jsonl").split("/")[2]
        def status(path, method="GET", host=address):
            connection = http.client.HTTPConnection(address)
            self.addCleanup(connection.close)
            connection.request(method, path, headers={"Host": host})
            return connection.getresponse().status
        self.assertEqual([status(path) for path in ("/", "/images/cells.jsonl-a__dark.png")], [200, 200])
        self.assertEqual([status(path) for path in ("/cells.jsonl", "/images/../cells.jsonl", "/%2e%2e/cells.jsonl")], [404] * 3)
        self.assertEqual([status("/", host=host) for host in ("other.example", "localhost.other.example", "")], [403] * 3)
        self.assertEqual((status("/", "POST"), status("/preview?state=%7B")), (405, 400))


unittest.main()
