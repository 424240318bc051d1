"""The colours that the cards share with the pages."""

WHITE = "#ffffff"
NIGHT = "#20242e"
DEEP = "#12403f"
FINE = "#b3261e"

HUES = {"coal": "#3b4252", "oil": "#7b3fa0", "gas": "#1673c4", "wood": "#3d8b37", "uranium": "#e6b400"}


def on_paper(resource: str) -> str:
    """The hue, darkened where a thin line of it would vanish on white."""
    return "#8f6f00" if resource == "uranium" else HUES[resource]


def on_hue(resource: str) -> str:
    """The colour that reads on a resource's hue."""
    return NIGHT if resource == "uranium" else WHITE
