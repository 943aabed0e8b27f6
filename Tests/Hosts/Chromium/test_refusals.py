import http.client
import json
import os
import socket
import subprocess
import time
from pathlib import Path

import pytest
from driving import PATIENCE, PRODUCTS, Tab, environment
from playwright.sync_api import expect

OPENING = json.dumps({"width": 400, "height": 400, "isDark": False, "query": ""})


@pytest.fixture
def program(start):
    return start("SearchableBrowserFixture")


def ask(program, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", program.port)
    connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def run(**variables):
    fixture = PRODUCTS / "SearchableBrowserFixture"
    return subprocess.run([fixture], env=environment(**variables), capture_output=True, text=True, check=False)


def test_it_listens_on_loopback_alone(program):
    tables = [path.read_text() for path in Path("/proc/net").glob("tcp*")]
    sockets = [line.split() for table in tables for line in table.splitlines()[1:]]
    listening = [row[1] for row in sockets if row[3] == "0A" and row[1].endswith(f":{program.port:04X}")]
    assert listening == [f"0100007F:{program.port:04X}"]


def test_only_the_secret_with_our_host_and_origin_gets_in(program):
    page = ask(program, program.path)
    assert page.status == 200
    assert page.headers["Content-Security-Policy"].startswith(
        "default-src 'none'; script-src 'self'; style-src 'self';"
    )
    for path in ["/", "/main.js", "/" + "0" * 32 + "/", program.path[:-2] + "/"]:
        assert ask(program, path).status == 403
    for headers in [{"Host": "example.com"}, {"Origin": "http://example.com"}, {"Origin": "null"}]:
        assert ask(program, program.path, **headers).status == 403
        assert ask(program, program.path + "tabs/a", "PUT", OPENING, **headers).status == 403


def test_no_file_is_served_but_the_pages_own(program):
    for path in [
        "../Package.swift",
        "%2e%2e/%2e%2e/etc/hostname",
        "/etc/hostname",
        "images/../../x",
        "images/1",
        "Page",
    ]:
        assert ask(program, program.path + path).status == 404


def test_another_sites_page_can_neither_start_a_tab_nor_frame_one(program, start, chromium):
    page = chromium.new_page()
    # Another port is another origin.
    foreign = f"http://127.0.0.1:{start('SearchableBrowserFixture').port}/"
    page.route(foreign, lambda route: route.fulfill(content_type="text/html", body="<title>Foreign</title>"))
    page.goto(foreign)
    attempt = "([address, body]) => fetch(address, {method: 'PUT', body}).then(() => 'let in', () => 'refused')"
    assert page.evaluate(attempt, [program.address + "tabs/a", OPENING]) == "refused"
    assert ask(program, program.path + "tabs/a/frames/1").status == 404
    page.set_content(f"<iframe src='{program.address}'></iframe>")
    assert page.frames[1].locator("main#stage").count() == 0
    page.close()


def test_a_request_that_is_too_large_or_malformed_is_refused(program):
    tab = program.path + "tabs/a"
    assert ask(program, tab, "PUT", Content_Length=str(2**20 + 1)).status == 413
    assert ask(program, tab, "PUT", iter([b" " * 2**16] * 17)).status == 413
    assert ask(program, tab, "PUT", "{").status == 400
    assert ask(program, tab, "PUT", OPENING).status == 204
    events = {"after": 0, "events": [{"click": {"id": 1}}] * 257}
    assert ask(program, tab + "/events", "POST", json.dumps(events)).status == 413
    assert ask(program, tab + "/frames/1").status == 200


def test_a_flood_of_requests_is_refused(program):
    request = f"GET {program.path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    with socket.create_connection(("127.0.0.1", program.port)) as connection, connection.makefile("rb") as answers:
        for _ in range(1000):
            connection.sendall(request * 100)
            for _ in range(100):
                status = next(line for line in answers if line.startswith(b"HTTP/1.1 "))
                if b" 429 " in status:
                    return
    pytest.fail("100,000 requests in a row were all let in")


def test_a_connection_past_the_limit_is_closed_until_another_ends(program):
    def served():
        """A connection that has been answered and stays open, or None if the server closed it."""
        connection = http.client.HTTPConnection("127.0.0.1", program.port, timeout=PATIENCE / 1000)
        try:
            connection.request("GET", program.path)
            connection.getresponse().read()
        except ConnectionError:
            connection.close()
            return None
        return connection

    held = [served() for _ in range(128)]
    assert None not in held
    assert served() is None
    held.pop().close()
    deadline = time.monotonic() + PATIENCE / 1000
    while not (late := served()):
        assert time.monotonic() < deadline
    for connection in [*held, late]:
        connection.close()


def test_a_tab_past_the_limit_waits_until_one_is_closed(program, visit):
    first = visit(program)
    for number in range(63):
        assert ask(program, f"{program.path}tabs/{number}", "PUT", OPENING).status == 204
    late = Tab(first.page.context.new_page())
    late.page.goto(program.address)
    expect(late.notice).to_contain_text("64 tabs are open")
    first.page.close(run_before_unload=True)
    expect(late.rows).to_have_count(1)
    expect(late.notice).to_be_empty()


def test_the_browser_is_opened_with_an_address_that_works_once(start, tmp_path):
    opener, pipe = tmp_path / "opener", tmp_path / "pipe"
    opener.write_text(f'#!/bin/sh\necho "$1" > {pipe}\n')
    opener.chmod(0o700)
    os.mkfifo(pipe)
    program = start("SearchableBrowserFixture", BROWSER=str(opener), DISPLAY=":none")
    ticket = pipe.read_text().strip().removeprefix(f"http://127.0.0.1:{program.port}")
    assert program.path.strip("/") not in ticket
    assert ask(program, ticket).headers["Location"] == program.path
    assert ask(program, ticket).status == 403


def test_a_port_that_is_taken_is_named(program):
    result = run(SEARCHABLE_PORT=str(program.port))
    assert result.returncode == 2
    assert f"cannot listen on 127.0.0.1:{program.port}: Address already in use" in result.stderr


def test_without_the_library_it_names_the_package(tmp_path):
    (tmp_path / "libmicrohttpd.so.12").write_text("")
    result = run(LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 2
    assert "install the package libmicrohttpd12" in result.stderr
