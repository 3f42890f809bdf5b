"""What `blitpunk ship` has put in its archives."""

import re
import subprocess
import unittest

from rig import BUILDS

LINUX, WINDOWS = BUILDS / "demo/demo", BUILDS / "demo/windows"


def output(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


class Archives(unittest.TestCase):
    def test_the_linux_program_is_at_most_4_mb(self) -> None:
        self.assertLessEqual((LINUX / "demo").stat().st_size, 4_000_000)

    def test_the_linux_program_says_which_glibc_it_needs(self) -> None:
        needs = re.findall(r"Name: GLIBC_([\d.]+) +Flags: none", output("readelf", "--version-info", LINUX / "demo"))
        newest = max(needs, key=lambda version: [int(part) for part in version.split(".")])
        self.assertIn(f"glibc {newest} or newer", (LINUX / "README.txt").read_text(encoding="utf-8"))
        self.assertEqual(output("desktop-file-validate", LINUX / "demo.desktop"), "")

    def test_the_windows_program_has_its_icon_and_version_and_needs_no_console_or_runtime(self) -> None:
        self.assertEqual(sorted(file.name for file in WINDOWS.iterdir()), ["LICENSES.txt", "demo.exe"])
        headers = output("x86_64-w64-mingw32-objdump", "--private-headers", WINDOWS / "demo.exe")
        self.assertIn("(Windows GUI)", headers)
        libraries = re.findall(r"dll name: (\S+)", headers.lower())
        self.assertIn("user32.dll", libraries)
        self.assertEqual([name for name in libraries if re.match("lib|vcruntime|msvcp", name)], [])
        resources = output("wrestool", "--list", WINDOWS / "demo.exe")
        self.assertEqual([resources.count(f"type={kind} ") for kind in ("icon", "group_icon", "version")], [5, 1, 1])
        version = subprocess.check_output(["wrestool", "--extract", "--raw", "--type=version", WINDOWS / "demo.exe"])
        self.assertRegex(version.decode("utf-16-le", "replace"), "ProductName\0+Demo\0.*ProductVersion\0+0.1.0\0")

    def test_the_licences_are_those_of_what_is_linked(self) -> None:
        linux, windows = ((folder / "LICENSES.txt").read_text(encoding="utf-8") for folder in (LINUX, WINDOWS))
        names = ["blitpunk-core", "winit", "wayland-client", "cpal", "syn", "ggrs"]
        listed = [
            [name for name in names if re.search(f"^{name} \\d", text, re.MULTILINE)] for text in (linux, windows)
        ]
        self.assertEqual(listed, [["blitpunk-core", "winit", "wayland-client"], ["blitpunk-core", "winit", "cpal"]])
        self.assertIn("Permission is hereby granted", linux)

    def test_no_program_holds_the_debugger(self) -> None:
        programs = [BUILDS / "blitpunk", LINUX / "demo", WINDOWS / "demo.exe"]
        self.assertEqual([b"took over at tick" in program.read_bytes() for program in programs], [True, False, False])
