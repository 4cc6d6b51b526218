"""Drives one page of a headless Chromium, over its DevTools pipe."""

import base64
import contextlib
import json
import os
import shutil
import socket
import subprocess

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --hide-scrollbars
    --remote-debugging-pipe""".split()


class Page:
    def __init__(self, pipe):
        self.pipe = pipe
        self.received = b""
        self.session = {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        self.call("Network.enable")

    def receive(self):
        while b"\0" not in self.received:
            more = self.pipe.recv(1 << 20)
            assert more, "Chromium has ended"
            self.received += more
        text, _, self.received = self.received.partition(b"\0")
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, method, **params):
        message = {"id": 1, "method": method, "params": params, **self.session}
        self.pipe.sendall(json.dumps(message).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            pass
        assert "result" in reply, reply
        return reply["result"]

    def list_events(self, method):
        return [each["params"] for each in self.events if each.get("method") == method]

    @property
    def requests(self):
        events = self.list_events("Network.requestWillBeSent")
        return [event["request"]["url"] for event in events]

    def load(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not (self.requests and self.list_events("Page.loadEventFired")):
            self.receive()

    def get(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"]["value"]

    def select(self, selector, value="e.textContent"):
        """`value` for each element `e` that matches."""
        elements = f"document.querySelectorAll({json.dumps(selector)})"
        return self.get(f"[...{elements}].map(e => {value})")

    def emulate(self, width, scheme):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=900,
            deviceScaleFactor=1,
            mobile=False,
        )
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])

    def save_screenshot(self, path):
        image = self.call("Page.captureScreenshot", captureBeyondViewport=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(image["data"]))


@contextlib.contextmanager
def open_browser(profile):
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "Chromium was not found: install it, or set $CHROMIUM"
    # Chromium's sandbox does not start as root.
    flags = FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else [])
    ours, theirs = socket.socketpair()
    ours.settimeout(120)
    # It reads commands from descriptor 3, and answers on 4.
    process = subprocess.Popen(
        ["sh", "-c", 'exec "$@" 3<&0 4<&0 </dev/null', "sh", program, *flags]
        + [f"--user-data-dir={profile}"],
        stdin=theirs,
        stderr=subprocess.DEVNULL,
    )
    theirs.close()
    try:
        yield Page(ours)
    finally:
        # It ends, with its helpers, when the pipe closes.
        ours.close()
        try:
            process.wait(30)
        finally:
            process.kill()
