def playing(card, *then, hand=()):
    """The fields of a player who holds that card, plays it, and then does the rest."""
    return {"hand": [card.partition(":")[0], *hand], "does": [card, *then]}


ZAP = playing("cosmic-zap")
