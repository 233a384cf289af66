"""The signs of the Symbol and Wingdings fonts, which number them in their own way."""

# By the low byte of their code. These are the ones that rules use: sums, arrows and boxes.
SIGNS = {
    "Symbol": {
        **{code: chr(code) for code in b" !#%&()+,./0123456789:;<=>?[]"},
        **{0x2D: "−", 0xB1: "±", 0xB4: "×", 0xB8: "÷", 0xA3: "≤", 0xB3: "≥", 0xB9: "≠"},
        **{0xA5: "∞", 0xB0: "°", 0xB7: "•", 0xBB: "≈", 0xAC: "←", 0xAD: "↑", 0xAE: "→"},
        **{0xAF: "↓", 0xA7: "♣", 0xA8: "♦", 0xA9: "♥", 0xAA: "♠"},
    },
    "Wingdings": {
        **{0x6C: "●", 0x6E: "■", 0x6F: "□", 0xA7: "▪", 0xA8: "☐", 0xAB: "★", 0xD8: "➢"},
        **{0xDF: "←", 0xE0: "→", 0xE8: "➔", 0xFB: "✗", 0xFC: "✓", 0xFE: "☑"},
    },
}


def symbol(character: str, font: str) -> str:
    """The Unicode sign that a character shows as in a font, or else the character itself."""
    code = ord(character)
    return SIGNS.get(font, {}).get(code - 0xF000 if code >= 0xF000 else code, character)
