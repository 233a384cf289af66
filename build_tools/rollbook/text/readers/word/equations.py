"""Word's equations as one line of text, such as "Pace = (Grit + 2) / 3"."""

import re
from xml.etree.ElementTree import Element

M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


def equation_text(element: Element) -> str:
    def part(name: str) -> str:
        text = "".join(map(equation_text, element.findall(M + name))).strip()
        return text if re.fullmatch(r"[\w.]*|\([^()]*\)", text) else f"({text})"

    def sign(name: str, default: str) -> str:
        found = element.find(f"{M}dPr/{M}{name}")
        return default if found is None else found.get(M + "val", default)

    match element.tag.removeprefix(M):
        case "t":
            return element.text or ""
        case "f":
            return f"({part('num')} / {part('den')})"
        case "sSup":
            return f"{part('e')}^{part('sup')}"
        case "sSub":
            return f"{part('e')}_{part('sub')}"
        case "rad":
            return f"{part('deg')}√{part('e')}"
        case "d":
            inner = sign("sepChr", "|").join(map(equation_text, element.findall(M + "e")))
            return f"{sign('begChr', '(')}{inner}{sign('endChr', ')')}"
    return "" if element.tag.endswith("}del") else "".join(map(equation_text, element))


def is_linear(equation: Element) -> bool:
    """Whether one line can show all of it: it has no sum sign, matrix or the like."""
    others = (f"{M}{name}" for name in ("nary", "m", "eqArr", "sSubSup", "limLow", "acc", "bar"))
    return all(next(equation.iter(tag), None) is None for tag in others)
