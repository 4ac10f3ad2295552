"""An exported page in Firefox, from a disk."""

import unittest

from archives import build_parts
from firefox import FirefoxTest, cell

setUpModule = build_parts


class Exported(FirefoxTest):
    def test_a_house_rule_is_made_played_tested_and_kept(self):
        self.out("export", "tic-tac-toe", "--studio", "--nodes", 100, "-o", "page.html")
        self.browser.visit((self.folder / "page.html").as_uri())
        self.click(".house-rules button.main")
        self.click("dialog[open] button.main")
        self.click(".pickers .rule")
        self.click(".ways button")
        self.until("document.activeElement.matches('.cm-content')")
        self.browser.keys(*'~spots "c3"')
        self.until("document.querySelector('.cm-content').textContent.includes('c3')")
        self.until("document.querySelector('.desk .status').textContent.startsWith('Saved')")
        self.until("document.querySelector('.rules').textContent.includes('limits this')")
        self.click(cell("a1"))
        self.find('.live [data-ply="2"]')
        self.browser.send("browsingContext.reload", context=self.browser.context, wait="complete")
        self.find('.live [data-ply="2"]')
        self.click(cell("c3"))
        self.until("document.querySelector('.notice').textContent.includes('house rule')")
        self.click('[data-key="Run tests"]')
        self.until("document.querySelector('.results').textContent.includes('passed')")


if __name__ == "__main__":
    unittest.main()
