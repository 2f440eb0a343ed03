"""What the portraits and colours are called, for those who cannot see them."""

from fiveofakind_ui.text.language import tr


def colour_names() -> dict[str, str]:
    return {
        "green": tr("Green"),
        "orange": tr("Orange"),
        "blue": tr("Blue"),
        "purple": tr("Purple"),
        "gold": tr("Gold"),
        "pink": tr("Pink"),
    }


def portrait_names() -> dict[str, str]:
    return {
        "pigtails": tr("Girl with pigtails"),
        "cap": tr("Boy in a cap"),
        "headphones": tr("Teenager with headphones"),
        "curls": tr("Woman with curls"),
        "bob": tr("Woman with red glasses"),
        "beard": tr("Bearded man in a woolly hat"),
        "headscarf": tr("Woman in a headscarf"),
        "turban": tr("Man in a turban"),
        "pearls": tr("Grandmother with pearls"),
        "bow-tie": tr("Grandfather with a bow tie"),
        "fox": tr("Fox"),
        "cat": tr("Cat"),
        "owl": tr("Owl"),
        "bear": tr("Bear"),
        "frog": tr("Frog"),
        "rabbit": tr("Rabbit"),
    }
