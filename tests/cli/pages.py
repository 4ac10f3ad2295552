"""Exported pages, and the studio in Chromium."""

from selenium.webdriver.common.keys import Keys

from browsing import BrowserTest

# `arguments` are a path below /api/ and a body, which is sent as YAML if it is a text.
ASK = """
    const [path, body, done] = arguments;
    const isText = typeof body === "string";
    const headers = {"Content-Type": isText ? "application/yaml" : "application/json"};
    const options = body === null ? {} : {method: "POST", headers, body: isText ? body : JSON.stringify(body)};
    parlorPage.host.send(path, options).then((reply) => reply.json()).then(done, (error) => done(String(error)));"""

# CodeMirror draws only the lines that are in view.
EDITOR = "const { view } = document.querySelector('.cm-content').cmTile.root;"


class PageTest(BrowserTest):
    def export(self, *arguments, name="page.html"):
        self.out("export", *arguments, "-o", name)
        return (self.folder / name).as_uri()

    def open_page(self, *arguments):
        """Pages on a disk all share one storage, so each test empties it."""
        address = self.export(*arguments)
        self.forget()
        self.browser.get(address)

    def forget(self):
        self.browser.get(self.folder.as_uri())
        self.script("localStorage.clear()")

    def ask(self, path, body=None):
        return self.browser.execute_async_script(ASK, path, body)

    def new_tab(self, address):
        """Returns the tab that was in use."""
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        second = self.browser.current_window_handle

        def close():
            self.browser.switch_to.window(second)
            self.browser.close()
            self.browser.switch_to.window(first)

        self.addCleanup(close)
        self.resize(1440, 900)
        self.browser.get(address)
        return first

    def make_house_rule(self, parent):
        self.press("Make a house rule")
        self.select("[name=parent]", parent)
        self.retype("[name=work]", "Mine", Keys.ENTER)
        self.find(".live .spots")

    def source(self):
        self.find(".cm-content")
        return self.script(EDITOR + "return view.state.sliceDoc()")

    def append(self, *keys):
        self.find(".cm-content").send_keys(Keys.CONTROL, Keys.END, Keys.NULL, *keys)

    def paste(self, text):
        """Replaces the whole text at once."""
        self.find(".cm-content")
        change = "view.dispatch({changes: {from: 0, to: view.state.doc.length, insert: arguments[0]}})"
        self.script(EDITOR + change, text)

    def await_saved(self):
        self.see(".desk .status", "Saved.")
