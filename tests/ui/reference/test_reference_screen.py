import re

from textual.events import Key, MouseDown, MouseUp

from cosmic_tui.catalog.loading import built_in, load
from cosmic_tui.preferences import Preferences
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.front.app import OneScreenApp
from cosmic_tui.ui.reference import ReferenceScreen


class Host(CosmicApp):
    def __init__(self, catalog=None, **options):
        super().__init__(ascii=True)
        self.reference = ReferenceScreen(catalog or built_in(), "en", **options)

    async def on_mount(self):
        await self.push_screen(self.reference)


def shown(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def listed(app):
    return [card.id for card, _, _ in app.reference.results.rows]


async def click_on(pilot, words):
    whole = re.compile(re.escape(words) + "(?!ish)")  # Warp, and not Warpish
    y, found = next((y, m) for y, line in enumerate(shown(pilot.app)) if (m := whole.search(line)))
    # As a terminal sends it: the pilot's own click claims to be on the screen, beside any list.
    for kind in (MouseDown, MouseUp):
        pilot.app.post_message(kind(None, found.start() + 2, y, 0, 0, 1, False, False, False))
    await pilot.pause()
    await pilot.pause()


async def test_search_read_follow_a_link_and_switch_language_by_keys():
    app = OneScreenApp(lambda: app.reference, Preferences())
    app.reference = ReferenceScreen(built_in(), "en")
    page = app.reference.page
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"ういる", "す")
        assert listed(app) == ["virus", "flare-virus"]
        assert "[Reveal]" in "".join(shown(app))
        await pilot.press("enter", "right", "enter")
        assert page.card.id == "flare-virus"
        await pilot.press("backspace", "f2")
        assert "ウイルス族" in shown(app)[3]
        await pilot.press("f3")
        await pilot.pause()
        assert any("Power" in line and "特殊能力" in line for line in shown(app))
        for letter in "ぞんび":  # all at once, as an input method sends them
            app.post_message(Key(letter, letter))
        await pilot.pause()
        await pilot.pause()
        assert app.reference.search.value == "ぞんび"
        assert page.card.id == "zombie"
        await pilot.press("down")
        assert page.card.id == "flare-zombie"
        await pilot.press("escape")
    assert app.return_code == 0


async def test_links_filters_and_keys_by_mouse():
    app = Host(card="zombie", in_game=frozenset({"zombie", "meteor-storm", "morph"}))
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.pause()
        assert any(">Zombie" in line for line in shown(app))
        assert "".join(shown(app)[:-1]).isascii()
        await click_on(pilot, "Warp")
        assert app.reference.page.card.id == "warp"
        await click_on(pilot, "In this game")
        assert listed(app) == ["zombie", "meteor-storm", "morph"]
        await click_on(pilot, "Morph")
        assert app.reference.page.card.id == "morph"
        await click_on(pilot, "Kind")
        await click_on(pilot, "| Hazard")
        assert listed(app) == ["meteor-storm"]
        await click_on(pilot, "Esc")
        assert app.screen is not app.reference


async def test_a_pile_keeps_its_order_and_copies_and_its_words_stay_text():
    catalog = load({"cards": {"morph": {"name": {"en": "[/]Blob"}}}})
    app = Host(catalog, only=("[/]Pile", ["morph", "attack-06", "morph"]))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        assert listed(app) == ["morph", "attack-06", "morph"]
        assert "[/]Pile" in shown(app)[0]
        assert "[/]Blob" in shown(app)[3]
        await pilot.press("tab", "enter", "escape")
        assert app.screen is app.reference
        await pilot.press("enter", "down", "enter")
        assert "Nothing matches" in "".join(shown(app))
        await pilot.press("backspace", *"bl")
        assert listed(app) == ["morph", "morph"]
        await pilot.resize_terminal(12, 4)
        await pilot.press("f3", "pagedown")
        assert len(shown(app)) == 4


async def test_two_names_show_together_and_a_deck_list_leads_to_its_cards():
    app = Host()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"void sadist", "f3")
        assert listed(app)[:3] == ["void+sadist", "void", "sadist"]
        assert "These aliens may" in "".join(shown(app))
        await pilot.press("f4", "down", "enter")
        await pilot.pause()
        await click_on(pilot, "Plague")
        assert app.screen.page.card.id == "plague"
