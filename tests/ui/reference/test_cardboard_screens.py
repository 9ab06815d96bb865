from cosmic_tui.catalog.loading import built_in
from tests.ui.front.visit import visiting

NAMES = {card.id: card.name.en for card in built_in()}


async def open_tool(me, down):
    await me.press("f4", *["down"] * down, "enter")


async def test_each_deal_is_shown_to_its_player_alone_and_then_the_flares():
    async with visiting() as me:
        await me.open("cards")
        await open_tool(me, 2)
        form = me.app.screen
        await me.press("down", "enter", "up", "up", "enter", "up", "enter")
        hands = [[NAMES[alien] for alien in seat.aliens] for seat in form.last.seats]
        assert len(hands) == 3

        def shown():
            titles = {part.strip() for line in me.text.splitlines() for part in line.split("│")}
            return [name for hand in hands for name in hand if name in titles]

        for number, hand in enumerate(hands, 1):
            assert (f"player {number} of 3" in me.text, shown()) == (True, [])
            await me.press("space", "space")
            assert shown() == hand
            await me.press("enter", "enter")
        assert "these 10 flares" in me.text
        await me.press("escape", "escape")
        await open_tool(me, 2)
        await me.press("enter", "space")
        assert shown() == hands[0]


async def test_the_hazard_deck_is_kept_while_a_card_is_looked_up():
    async with visiting() as me:
        await me.open("cards")
        await open_tool(me, 3)
        assert "28 in the deck, 0 discarded" in me.text
        await me.press("enter")
        drawn = me.text.splitlines()[0]
        assert "27 in the deck, 0 discarded. In play" in drawn
        await me.press("d", "escape")
        await open_tool(me, 3)
        assert "27 in the deck, 1 discarded" in me.text
        await me.press("u")
        assert me.text.splitlines()[0] == drawn
