"""What scripts/setup.sh installs, on a pretended machine, and what becomes of a suite without its browser."""

import shutil
import subprocess
import sys
import unittest

from support import PARLOR, PATIENCE, ROOT, CliTest

# Like Ubuntu's, it refuses a whole call for one name that it lacks.
APT_GET = """case "$*" in *chromium*) exit 100 ;; *" install "*) echo "${*##*recommends}" >>"$HOME/installed" ;; esac"""


class Setup(CliTest):
    def setUp(self) -> None:
        super().setUp()
        self.programs = self.home / "bin"
        self.programs.mkdir()
        for name in ("env", "id", "mkdir"):
            (self.programs / name).symlink_to(shutil.which(name))
        self.pretend("apt-get", APT_GET)
        self.pretend("sudo", '"$@"')

    def pretend(self, name: str, script: str) -> str:
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)
        return str(self.programs / name)

    def run_alone(self, *command: str, **variables: str) -> subprocess.CompletedProcess:
        environment = {"PATH": str(self.programs), "HOME": str(self.home), "root": str(ROOT), **variables}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)

    def shell(self, script: str, **variables: str) -> subprocess.CompletedProcess:
        return self.run_alone("/bin/sh", "-euc", f'. "$root/scripts/setup.sh"; {script}', **variables)

    def test_a_module_of_another_python_on_the_path_does_not_count(self) -> None:
        self.pretend("python3", "exit 0")
        run = self.shell('find_missing python3-elsewhere; echo "$python$missing"')
        self.assertEqual(run.stdout, "/usr/bin/python3 python3-elsewhere\n")

    def test_a_python_that_apt_does_not_reach_is_named(self) -> None:
        python = self.pretend("own-python", "exit 1")
        run = self.shell("install_packages python3-yaml", PYTHON=python)
        self.assertEqual(run.returncode, 1)
        self.assertIn(f"{python} still lacks python3-yaml", run.stderr)

    def test_a_browser_that_apt_lacks_stops_nothing_else(self) -> None:
        run = self.shell('install_packages "$TEST_PACKAGES"; install_browsers', PYTHON=self.pretend("python3", ""))
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("going on without chromium", run.stderr)
        self.assertLessEqual({"tmux", "firefox-esr"}, set((self.home / "installed").read_text().split()))

    def test_a_suite_without_its_browser_is_skipped_but_fails_in_ci(self) -> None:
        for suite, browser in ("table", "Chromium"), ("firefox", "Firefox"):
            command = (sys.executable, "-B", str(ROOT / f"tests/cli/test_browser_{suite}.py"))
            for state in "absent", "a stub, like that of a snap":
                with self.subTest(browser=browser, state=state):
                    run = self.run_alone(*command, PARLOR=PARLOR)
                    self.assertEqual(run.returncode, 77, run.stderr)
                    self.assertIn(f"{browser} would not start", run.stdout)
                for name in ["firefox"] if suite == "firefox" else ["chromium", "chromedriver"]:
                    self.pretend(name, "exit 1")
            self.assertEqual(self.run_alone(*command, PARLOR=PARLOR, CI="true").returncode, 1)


if __name__ == "__main__":
    unittest.main()
