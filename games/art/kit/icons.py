"""Small pictures that several games show."""

from .canvas import Canvas, grid
from .sheet import Clip

HEART = grid(".Pe.ee. P7eeeer eeeeeer .eeeer. ..eer.. ...r...")
SKULL = grid(".77766. 7777665 7017015 7016015 .66155. .65654.")
STAR = grid("...Y... ..Y7y.. YY7Yyyo .Yyyyo. .yyooo. .yo.on.")
BOLT = grid("...7Y. ..7y.. .7YYYy ...yo. ..yo.. .yo...")
SHIELD = grid("7CCCcc C7ccUU CcccUU cccUUu .ccUu. ..Uu..")
HEARTS = {"heart": HEART, "heart_empty": HEART.recolored("P7er", "3322")}


def icon_clips(icons: dict[str, Canvas], size: int = 9) -> dict[str, Clip]:
    """Each picture outlined, as an animation of one frame."""
    return {name: Clip([Canvas(size, size).center(icon).outline()]) for name, icon in icons.items()}
