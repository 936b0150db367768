"""The Gatekeeper's page in headless Chromium, opened as a file, with a clock that tests move."""

from dataclasses import replace

import pytest

from ludopress.games.atmosfear.page import extras
from ludopress.games.atmosfear.wording import order_lines
from tests.support.atmosfear import edition
from tests.support.browser import browser, context  # noqa: F401

# Headless Chromium has no voices, so what would be spoken is collected.
EAVESDROP = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
"""
START = 1_800_000_000


def written(folder, game):
    [page] = extras(game)
    (folder / page.path).write_bytes(page.data)
    return (folder / page.path).as_uri()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return written(tmp_path_factory.mktemp("page"), edition())


@pytest.fixture
def page(context):  # noqa: F811
    context.add_init_script(EAVESDROP)
    context.clock.install(time=START)
    context.clock.pause_at(START + 60)
    tab = context.new_page()
    tab.emulate_media(reduced_motion="reduce")
    return tab


def press(page, name):
    button = page.get_by_role("button", name=name)
    assert button.is_visible()
    button.click(force=True)


def started(page, address):
    page.goto(address)
    press(page, "Start the clock")


def wait(page, seconds):
    """Time leaps, and timers fire once: as in a tab that the browser has held back."""
    page.clock.fast_forward(round(seconds * 1000))


def clock(page):
    return page.text_content("#clock")


def heard(page):
    lines = {event.say: event.at for event in edition().data.events}
    return [lines[line] for line in page.evaluate("spoken") if line in lines]


def test_every_event_fires_once_on_time_and_in_order_with_no_network(page, address):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    started(page, address)
    left, times = 3600, [event.at for event in edition().data.events]
    for n, event in enumerate(edition().data.events):
        wait(page, left - event.left - 0.5)
        assert heard(page) == times[:n]
        wait(page, 0.5)
        left = event.left
        shown = page.evaluate("['clock', 'say', 'order'].map((id) => $(id).textContent)")
        assert shown == [event.at, event.say, "".join(order_lines(event))]
    wait(page, 600)
    assert heard(page) == times
    assert page.inner_text("#call") == "The Gatekeeper wins"
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [address]


def test_pause_and_reload_keep_the_time(page, address):
    started(page, address)
    wait(page, 70)
    press(page, "Pause")
    wait(page, 500)
    page.reload()
    assert (clock(page), page.inner_text("#status")) == ("58:50", "Paused")
    press(page, "Resume")
    wait(page, 20)
    page.reload()
    wait(page, 10)
    assert (clock(page), heard(page)) == ("58:20", [])
    assert "Touch the screen" in page.inner_text("#status")
    wait(page, 32)
    assert heard(page) == ["57:48"]


def test_a_tab_that_slept_shows_true_time_and_catches_up_one_order_at_a_time(page, address):
    started(page, address)
    wait(page, 215)
    assert (clock(page), heard(page)) == ("56:25", ["59:01"])
    for _ in range(5):
        wait(page, 8)
    assert heard(page) == ["59:01", "57:48", "56:30"]


def test_he_speaks_even_if_the_pages_own_timers_never_fire(page, address):
    started(page, address)
    page.clock.set_system_time(START + 60 + 59)
    page.locator("#say", has_text="One minute in").wait_for(timeout=20_000)
    assert heard(page) == ["59:01"]


def test_stopping_the_clock_beats_him_and_a_slip_can_be_undone(page, address):
    started(page, address)
    wait(page, 30)
    press(page, "Stop the clock")
    assert not page.is_visible("#forfeit")
    press(page, "It was not my fear")
    wait(page, 300)
    assert (clock(page), page.inner_text("#say")) == ("59:30", edition().spec.beaten)
    press(page, "Resume")
    for _ in range(9):
        wait(page, 70)
    press(page, "Stop the clock")
    press(page, "We forfeit")
    assert (clock(page), page.inner_text("#say")) == ("49:00", edition().spec.forfeit)
    press(page, "New game")
    assert clock(page) == "60:00"


def test_it_makes_sound_unless_told_not_to(page, address):
    page.add_init_script(
        "window.tones = 0; OscillatorNode.prototype.start = () => tones++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    started(page, address)
    before = page.evaluate("tones")
    wait(page, 60)
    assert (after := page.evaluate("tones")) > before
    press(page, "Sound is on")
    wait(page, 80)
    assert (page.evaluate("tones"), heard(page)) == (after, ["59:01"])
    assert "Greed or spite" in page.inner_text("#say")


def test_it_runs_with_no_storage_voice_or_audio(page, address):
    page.add_init_script(
        "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error('no') };"
        "for (const name of ['speechSynthesis', 'AudioContext', 'Worker']) delete window[name];"
    )
    started(page, address)
    wait(page, 60)
    assert page.inner_text("#order") == "Go back to your home."


@pytest.mark.parametrize(("width", "height"), [(375, 667), (740, 360), (1280, 720)])
def test_the_longest_order_and_the_stop_button_fit_the_screen(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    started(page, address)
    page.evaluate("change({ told: evening.events.findIndex((e) => e.at === '29:46') + 1 })")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    for part in ("#clock", "#order", "#stop"):
        box = page.locator(part).bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= height


def test_a_specs_text_stays_text(page, tmp_path):
    words = "</script><b>{{ 7 * 7 }}</b> & <!-- 'so'"
    spec = edition().spec.model_copy(update={"greeting": words, "title": words})
    started(page, written(tmp_path, replace(edition(), spec=spec)))
    assert page.text_content("#say") == page.text_content("h1") == words
