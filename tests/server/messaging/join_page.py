"""Drives the join page in headless Chromium, at the size of a phone. JoinPageTest.cpp makes the invitations.

With ORGDESK_SCREENSHOTS set to a folder, it saves a picture of each screen there.
"""

import email
import email.policy
import json
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import Select, WebDriverWait

CAST = json.loads(sys.argv[1])
WIDTH, HEIGHT, PATIENCE = 360, 740, 30


def start_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--accept-lang=en-US",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"width": WIDTH, "height": HEIGHT, "pixelRatio": 1}})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class JoinPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.wait = WebDriverWait(cls.browser, PATIENCE, poll_frequency=0.05)

    def setUp(self) -> None:
        self.earlier_mail = set(Path(CAST["outbox"]).glob("*.eml"))

    def tearDown(self) -> None:
        # A refusal is logged as a network entry; anything else is a script's error or the policy's.
        self.assertEqual([entry for entry in self.browser.get_log("browser")
                          if entry["level"] == "SEVERE" and entry["source"] != "network"], [])

    def open(self, token: str, screen: str = "offer") -> WebElement:
        self.browser.get("about:blank")
        self.browser.get(f"{CAST['url']}/join#token={token}")
        return self.reach(screen)

    def reach(self, name: str) -> WebElement:
        self.screen = self.browser.find_element(By.ID, name)
        self.wait.until(lambda _: self.screen.is_displayed(), f"{name} never showed")
        self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), WIDTH)
        for control in self.screen.find_elements(By.CSS_SELECTOR, "button, input:not([type=checkbox])"):
            if control.is_displayed():
                self.assertTrue(control.accessible_name)
                self.assertGreaterEqual(control.size["height"], 44)
        self.photograph(name)
        return self.screen

    def photograph(self, name: str) -> None:
        if folder := os.environ.get("ORGDESK_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/join-{name}.png")

    def press(self, label: str) -> None:
        self.screen.find_element(By.XPATH, f".//button[. = '{label}']").click()

    def send(self, **values: str) -> None:
        for name, value in values.items():
            field = self.screen.find_element(By.NAME, name)
            self.wait.until(lambda _, field=field: field.is_displayed(), f"{name} never showed")
            field.clear()
            field.send_keys(value)
        self.screen.find_element(By.TAG_NAME, "button").click()

    def refusal(self) -> str:
        return self.wait.until(lambda _: self.screen.find_element(By.CSS_SELECTOR, "[role=alert]").text, "no refusal")

    def code_sent_to(self, recipient: str) -> str:
        def look(_: object) -> str | None:
            for path in set(Path(CAST["outbox"]).glob("*.eml")) - self.earlier_mail:
                message = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                if message["X-Orgdesk-Recipient"] == recipient:
                    return re.search(r"\d{6}", message.get_body(("plain",)).get_content())[0]
            return None

        return self.wait.until(look, f"no code came for {recipient}")

    def sign_in(self, role: str, identifier: str | None = None) -> None:
        self.open(CAST[role]["token"])
        self.press("I already have an account")
        self.reach("sign-in")
        self.send(identifier=identifier or CAST[role]["identifier"], password=CAST["password"])

    def test_a_newcomer_signs_up_and_joins_though_the_page_reloads(self) -> None:
        offer = self.open(CAST["newcomer"]["token"]).text
        for words in ("Join Tom & Ann's <Café>", "Waiter", "At Harbour", "+57*******77"):
            self.assertIn(words, offer)
        self.press("Create an account")
        self.reach("sign-up")
        self.send(displayName="Luz Peña", identifier="+57 300 555 0178", password=CAST["password"])
        self.assertIn("The invitation is for", self.refusal())
        self.photograph("sign-up-refused")
        self.send(identifier="300 555 0177")
        self.reach("confirm")

        code = self.code_sent_to(CAST["newcomer"]["identifier"])
        self.browser.refresh()
        self.reach("confirm")
        self.send(code="0")
        self.assertIn("That code is wrong", self.refusal())
        self.send(code=code)
        self.assertIn("Welcome to Tom & Ann's <Café>", self.reach("joined").text)
        self.assertEqual(self.browser.execute_script("return [localStorage.length, sessionStorage.length]"), [0, 0])
        for address in self.browser.execute_script("return performance.getEntriesByType('resource').map(e => e.name)"):
            self.assertTrue(address.startswith(CAST["url"]) and CAST["newcomer"]["token"] not in address, address)

    def test_the_invitation_outlasts_a_second_factor(self) -> None:
        self.sign_in("guarded")
        self.send(totpCode=CAST["recoveryCode"])
        self.reach("joined")

    def test_a_forgotten_password_is_reset_on_the_way(self) -> None:
        identifier = CAST["forgetful"]["identifier"]
        self.open(CAST["forgetful"]["token"])
        self.press("I already have an account")
        self.reach("sign-in")
        self.press("I forgot my password")
        self.reach("forgot")
        self.send(identifier=identifier)
        self.reach("reset")
        self.send(code=self.code_sent_to(identifier), password="a brand new password")
        self.reach("joined")

    def test_an_account_under_another_address_adds_the_invited_one(self) -> None:
        invited = CAST["otherAddress"]["identifier"]
        self.sign_in("otherAddress", CAST["accountAddress"])
        self.reach("add-address")
        self.send(identifier=invited)
        self.reach("confirm-address")
        self.send(code=self.code_sent_to(invited))
        self.reach("joined")

    def test_a_full_team_says_what_to_do(self) -> None:
        self.sign_in("seatless")
        self.reach("accept")
        self.assertIn("no free seat", self.refusal())

    def test_dead_links_say_so(self) -> None:
        self.open(CAST["revoked"]["token"], "closed")
        self.open("A" * 43, "unknown")
        self.open(CAST["onlooker"]["token"][:20], "unknown")

    def test_every_text_is_in_every_language(self) -> None:
        self.open(CAST["onlooker"]["token"])
        texts = self.browser.execute_async_script("import('/join/texts.js').then(m => arguments[0](m.texts))")
        outlines = {language: {key: re.findall(r"\{\w+\}|'\w+':", str(text)) for key, text in catalogue.items()}
                    for language, catalogue in texts.items()}
        self.assertEqual([outlines["es"], outlines["pt"]], [outlines["en"]] * 2)

        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": "dark"}]})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {"features": []})
        for language, role in (("es", "Cajero"), ("pt", "Caixa")):
            Select(self.browser.find_element(By.ID, "language")).select_by_value(language)
            self.assertIn(role, self.screen.text)
            self.photograph(f"offer-{language}-dark")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
