from pathlib import Path

import pytest

from osce.analysis.report.page import render_report
from tests.analysis.report.sittings import HOSTILE, sit, write_bank
from tests.browser import browser, page  # noqa: F401


@pytest.fixture
def report(page):  # noqa: F811
    bank = write_bank("bank", 3, title=HOSTILE)
    runs = [
        sit("<b>odd</b>", [30, None, 50], bank, words=[HOSTILE, "W" * 2000]),
        sit("plain", [10, 20, 0], bank),
    ]
    path = Path("report.html").resolve()
    path.write_text(render_report(runs), "utf-8")
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.goto(path.as_uri())
    return page


def open_everything(report):
    report.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")


def test_text_stays_text_and_nothing_is_fetched(report):
    open_everything(report)
    assert report.requested == [report.url]
    assert report.locator("script, img, link, a:not([href^='#'])").count() == 0
    assert HOSTILE in report.locator(".turns p").all_text_contents()
    assert "<b>odd</b>" in report.inner_text(".leaderboard")


def test_a_cell_of_the_heat_map_opens_its_transcript(report):
    said = report.get_by_text("Asks item5")
    assert not said.is_visible()
    report.locator(".heat a", has_text="50").click()
    said.wait_for()
    assert "<b>odd</b>" in report.inner_text(":target .whose")


def test_every_link_has_a_target(report):
    targets = report.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))")
    assert {report.locator(target).count() for target in set(targets)} == {1}


@pytest.mark.parametrize(("media", "width"), [("screen", 1280), ("screen", 390), ("print", 688)])
def test_nothing_runs_off_the_page(report, media, width):
    report.set_viewport_size({"width": width, "height": 800})
    report.emulate_media(media=media)
    open_everything(report)
    assert report.evaluate("document.documentElement.scrollWidth") == width


def test_thirty_runs_fit_a_printed_page(page):  # noqa: F811
    run = sit("one", [30, 50])
    page.set_viewport_size({"width": 688, "height": 800})
    page.emulate_media(media="print")
    page.set_content(render_report([run] * 30))
    assert page.locator(".heat a").count() == 60
    assert page.evaluate("document.documentElement.scrollWidth") == 688
