"""The Gatekeeper's page in headless Chromium, opened as a file, with a clock that tests move."""

from dataclasses import replace

import pytest

from ludopress.games.atmosfear.draw.page import extras
from ludopress.games.atmosfear.wording import order_lines
from tests.support.atmosfear import edition
from tests.support.browser import browser, context  # noqa: F401
from tests.support.matrices import quick

# Headless Chromium has no voices, so what would be spoken is collected.
EAVESDROP = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
"""
WAKE_LOCKS = """
window.locks = 0;
window.granted = null;
navigator.wakeLock.request = async () => {
  locks++;
  await granted;
  return { release: async () => locks-- };
};
window.hide = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
# The parts that are not wholly on the screen, or that something else covers or cuts off.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { x, width, top, bottom } = part.getBoundingClientRect();
  const seen = (y) => part.contains(document.elementFromPoint(x + width / 2, y));
  return width && !(seen(top + 1) && seen(bottom - 1) && x >= 0 && x + width <= innerWidth);
}).map((part) => `${part.id} at ${evening.events[game.told - 1].at}`)"""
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
    tab.set_viewport_size({"width": 375, "height": 667})
    tab.emulate_media(reduced_motion="reduce")
    return tab


def tap(page, name, times=1):
    """On one spot, whatever lies there by then, with no time between the taps."""
    button = page.get_by_role("button", name=name)
    assert button.is_visible()
    box = button.bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def press(page, name):
    """The test's clock stands still, so the page is made to forget the last press."""
    page.evaluate("pressedAt = -Infinity")
    tap(page, name)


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


@pytest.mark.slow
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
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    started(page, address)
    wait(page, 215)
    assert (clock(page), heard(page)) == ("56:25", ["59:01"])
    for _ in range(5):
        wait(page, 8)
    assert heard(page) == ["59:01", "57:48", "56:30"]
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [address]


@pytest.mark.slow
def test_he_speaks_even_if_the_pages_own_timers_never_fire(page, address):
    started(page, address)
    page.clock.set_system_time(START + 60 + 59)
    page.locator("#say", has_text="One minute in").wait_for(timeout=20_000)
    assert heard(page) == ["59:01"]


@pytest.mark.slow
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


def phase(page):
    return page.get_attribute("body", "data-phase")


def shows(page, phase):
    page.locator(f"body[data-phase={phase}]").wait_for()


@pytest.mark.parametrize(("width", "height"), quick([(320, 568), (1280, 720)]))
def test_a_double_tap_on_any_button_is_one_press(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    page.goto(address)
    pressed = set()
    for name, after, call in [
        ("Try his voice", "ready", "The hour begins"),
        ("Start the clock", "running", "The hour begins"),
        ("Sound is on", "running", "The hour begins"),
        ("Pause", "paused", "The hour begins"),
        ("Resume", "running", "The hour begins"),
        ("Stop the clock", "stopped", "The clock is stopped"),
        ("It was not my fear", "over", "The Gatekeeper is beaten"),
        ("Resume", "running", "The hour begins"),
        ("Stop the clock", "stopped", "The clock is stopped"),
        ("We forfeit", "over", "The Gatekeeper wins"),
        ("New game", "ready", "The hour begins"),
    ]:
        if name == "We forfeit":
            page.evaluate("change({ told: 8 })")
        pressed.add(page.get_by_role("button", name=name).get_attribute("id"))
        wait(page, 1)
        tap(page, name, times=2)
        assert (name, phase(page), page.text_content("#call")) == (name, after, call)
    assert len(pressed) == page.locator("button").count()
    assert page.evaluate("spoken").count("I can hear you breathing.") == len(questions) == 1
    assert page.inner_text("#sound") == "Sound is off"


@pytest.mark.slow
def test_a_slow_double_tap_does_not_win_but_a_second_press_does(page, address):
    started(page, address)
    press(page, "Stop the clock")
    for after in ("stopped", "over"):
        wait(page, 0.5)
        tap(page, "It was not my fear")
        assert phase(page) == after


@pytest.mark.parametrize("buttons", quick([["Pause"], ["Stop the clock", "It was not my fear"]]))
def test_new_game_asks_first(page, address, buttons):
    started(page, address)
    wait(page, 30)
    for name in buttons:
        press(page, name)
    for answer, time in (("dismiss", "59:30"), ("accept", "60:00")):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        press(page, "New game")
        assert clock(page) == time


def second_tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


@pytest.mark.slow
def test_two_tabs_show_one_clock_and_the_last_touched_speaks(page, address):
    page.goto(address)
    other = second_tab(page, address)
    press(page, "Start the clock")
    shows(other, "running")
    wait(page, 60)
    other.locator("#say", has_text="One minute in").wait_for()
    assert (heard(page), heard(other)) == (["59:01"], [])

    press(other, "Pause")
    shows(page, "paused")
    wait(page, 500)
    assert clock(page) == clock(other) == "59:00"
    press(other, "Resume")
    shows(page, "running")
    wait(page, 72)
    page.locator("#say", has_text="Greed or spite").wait_for()
    assert (heard(page), heard(other)) == (["59:01"], ["57:48"])
    assert page.inner_text("#status") == "His voice is in another tab"


@pytest.mark.slow
def test_a_tab_takes_over_when_the_speaker_leaves(page, address):
    started(page, address)
    other = second_tab(page, address)
    other.locator("#status", has_text="another tab").wait_for()
    page.goto("about:blank")
    other.locator("#status", has_text="Touch the screen").wait_for()
    wait(other, 59)
    assert heard(other) == ["59:01"]


@pytest.mark.slow
def test_a_tab_takes_over_from_a_speaker_that_has_crashed(page, address):
    started(page, address)
    page.evaluate("localStorage.setItem(SPEAKER, 'a tab that is gone')")
    wait(page, 59)
    assert heard(page) == []
    wait(page, 2)
    wait(page, 1)
    assert heard(page) == ["59:01"]


@pytest.mark.slow
def test_the_screen_is_kept_awake_only_while_the_clock_runs(page, address):
    page.add_init_script(WAKE_LOCKS)
    page.goto(address)
    held = [page.evaluate("locks")]
    for name in ("Start the clock", "Sound is on", "Pause", "Resume", "Stop the clock", "Resume"):
        press(page, name)
        held.append(page.evaluate("locks"))
    for hidden in (True, False):
        page.evaluate("hide", hidden)
        held.append(page.evaluate("locks"))
    wait(page, 3600)
    assert [*held, page.evaluate("locks")] == [0, 1, 1, 0, 1, 0, 1, 0, 1, 0]


@pytest.mark.slow
def test_a_wake_lock_that_is_granted_after_a_pause_is_released(page, address):
    page.add_init_script(WAKE_LOCKS)
    page.goto(address)
    page.evaluate("() => { granted = new Promise((resolve) => (window.grant = resolve)) }")
    press(page, "Start the clock")
    press(page, "Pause")
    assert page.evaluate("locks") == 1
    page.evaluate("grant()")
    assert page.evaluate("locks") == 0


@pytest.mark.slow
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


@pytest.mark.slow
def test_it_runs_with_no_storage_voice_or_audio(page, address):
    page.add_init_script(
        "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error('no') };"
        "for (const name of ['speechSynthesis', 'AudioContext', 'Worker']) delete window[name];"
    )
    started(page, address)
    wait(page, 60)
    assert page.inner_text("#order") == "Go back to your home."


@pytest.mark.parametrize(
    ("width", "height"), quick([(320, 568), (375, 667), (740, 360), (1280, 720)])
)
def test_every_order_and_button_fits_the_screen(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    started(page, address)
    hidden = page.evaluate(f"""async () => {{
      await document.fonts.ready;
      return ["running", "paused", "stopped"].flatMap((phase) => evening.events.flatMap((_, n) => {{
        change({{ phase, told: n + 1 }});
        return ({OUT_OF_SIGHT})("#clock, #call, #say, #order, button");
      }}));
    }}""")
    assert hidden == []


@pytest.mark.slow
def test_no_order_or_log_is_long_enough_to_push_a_button_off(page, address):
    page.set_viewport_size({"width": 320, "height": 568})
    started(page, address)
    page.evaluate("evening.events[39].order = Array(30).fill('Miss a turn.'); change({ told: 40 })")
    page.evaluate("document.querySelector('details').open = true")
    assert page.evaluate(OUT_OF_SIGHT, "#clock, button") == []


def test_a_specs_text_stays_text(page, tmp_path):
    words = "</script><b>{{ 7 * 7 }}</b> & <!-- 'so'"
    spec = edition().spec.model_copy(update={"greeting": words, "title": words})
    started(page, written(tmp_path, replace(edition(), spec=spec)))
    assert page.text_content("#say") == page.text_content("h1") == words
