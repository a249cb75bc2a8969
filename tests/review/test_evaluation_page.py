import shutil

import pytest

from lingbot_map.review.evaluation import Evaluation
from lingbot_map.review.evaluation_page import report_page
from tests.review.support import compiled, labelled, store

SKILL = '<b id="skill">天气</b>'
MESSAGE = "<script>document.title = 'run'</script><img src=x>"


def test_in_a_browser_the_page_shows_text_as_text_and_loads_nothing(tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("needs chromium")
    data = store(**{SKILL: {"aliases": [MESSAGE]}})
    rows = labelled((MESSAGE, "music"), ("play music", SKILL), ("weather", "weather"))
    file = tmp_path / "report.html"
    page_text = report_page(Evaluation(compiled(data), rows, sweep=True), "<i>map", "data.csv")
    file.write_text(page_text, encoding="utf-8")
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        assert page.title() == "<i>map on data.csv"
        assert page.locator("script, img, #skill, i").count() == 0
        assert MESSAGE in page.inner_text(".confusions")
        assert SKILL in page.inner_text(".skills")
        assert "66.7%" in page.inner_text(".cards")
        assert page.locator("polyline").count() == page.locator("rect.ran").count() == 2
        assert requests == [file.as_uri()]


def test_a_map_with_no_confusions_says_so():
    evaluation = Evaluation(compiled(store()), labelled(("weather", "weather")), sweep=True)
    assert "No message was taken for another" in report_page(evaluation, "map", "data")


def test_the_plot_holds_only_the_worst_confusions():
    skills = {f"s{number}": {"aliases": [f"alias {number}"]} for number in range(30)}
    rows = labelled(*((f"alias {n}", f"s{(n + 1) % 30}") for n in range(30)))
    evaluation = Evaluation(compiled(store(**skills)), rows, sweep=True)
    assert report_page(evaluation, "map", "data").count("<rect") == 20
