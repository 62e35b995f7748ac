"""How often each detector misreads a short roster. The seed is fixed, so the figures repeat."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress

import chardet
import charset_normalizer

from sheetsmith.core.problems import SheetsmithError
from sheetsmith.system.encoding import CHOICES, decode

ROSTERS = 500
HEAD = "Name,Player,Tag,Positive Traits,Negative Traits,Notes"
ENGLISH = (
    "Wren, Sam, Moss, Kim, Jasper, Noor, Ash, Bob Hill",
    "Herbs, Maps, Omens, Swimming, Old songs, Climbing, Knots, Lost the lantern, Fears the dark",
)
WESTERN = (
    "Zoë, Jürgen, Begoña, Åse, François, João, Søren, Émile, Óscar, Þór, Chloé, Räikkönen, Weiß, Íñigo, Siân, Šárka",
    "Miller’s dog, “Lucky”, Herbs – mostly, Wait…, Owes £5, 20 €, ½ elf, 30°, Épée, Kräuter, Größe, Natación, "
    "¿Qué?, Poções, Coração, À la carte, Sjöfart, Trøst, « Cœur », • Maps, Città, Naïve, Déjà vu",
)
RUSSIAN = (
    "Мария, Иван, Ольга, Пётр, Светлана, Дмитрий Орлов, Яна, Фёдор, Алексей, Наташа, Ёж",
    "Травы, Карты, Приметы, Плавание, Старые песни, Скалолазание, Узлы, Потеряла фонарь, Боится темноты",
)
GREEK = (
    "Θάλεια, Νίκος, Ελένη, Γιώργος, Μαρία, Κώστας Παππάς, Άννα, Δημήτρης, Σοφία, Ζωή",
    "Βότανα, Χάρτες, Οιωνοί, Κολύμπι, Παλιά τραγούδια, Αναρρίχηση, Κόμποι, Έχασε το φανάρι, Φοβάται το σκοτάδι",
)
JAPANESE = (
    "山田太郎, さくら, 佐藤, ケンジ, 鈴木花子, ゆうき, 高橋, ミカ, 田中一郎, 葵",
    "薬草, 地図, 占い, 水泳, 古い歌, 山登り, ロープ結び, ランタンをなくした, 暗闇が怖い",
)
KINDS = {
    "UTF-8": (["utf-8", "utf-8-sig"], [WESTERN, RUSSIAN, GREEK, JAPANESE], [0.05, 0.3, 1]),
    "UTF-16": (["utf-16", "utf-16-le", "utf-16-be"], [WESTERN, RUSSIAN, GREEK, JAPANESE], [0.05, 0.3, 1]),
    "Western": (["cp1252"], [WESTERN], [0.05, 0.3, 1]),
    "Western, a bare list of names": (["cp1252"], [WESTERN], [0.3, 1]),
    "Russian": (["cp1251"], [RUSSIAN], [1]),
    "Greek": (["cp1253"], [GREEK], [1]),
    "Japanese": (["cp932"], [JAPANESE], [1]),
    "English, with a few Russian words": (["cp1251"], [RUSSIAN], [0.05]),
    "English, with a few Greek words": (["cp1253"], [GREEK], [0.05]),
    "English, with a few Japanese words": (["cp932"], [JAPANESE], [0.05]),
}
"""The encodings, the languages, and the shares of the words that are not English."""


def rosters(kind: str, count: int = ROSTERS) -> Iterator[tuple[str, bytes]]:
    """Rosters of one to eight rows, each as text and as it was saved."""
    chance, (encodings, languages, shares) = random.Random(kind), KINDS[kind]
    is_list = "list" in kind
    while count:
        language, share, lines = chance.choice(languages), chance.choice(shares), ["Name" if is_list else HEAD]
        for _ in range(chance.randint(1, 8)):
            lists = ((language if chance.random() < share else ENGLISH)[at] for at in (0, 0, 1, 1, 1, 1))
            name, player, *words = (chance.choice(texts.split(", ")) for texts in lists)
            lines.append(name if is_list else "{},{},lucky,{};{},{},{}".format(name, player, *words))
        if not (text := "\r\n".join(lines) + "\r\n").isascii():
            count -= 1
            yield text, text.encode(chance.choice(encodings))


def by_sheetsmith(data: bytes) -> str | None:
    with suppress(SheetsmithError):
        return decode(data, "", []).codec
    return None


def by_chardet(data: bytes) -> str | None:
    return chardet.detect(data, include_encodings=["utf-8", "utf-8-sig", *CHOICES], compat_names=False)["encoding"]


def by_charset_normalizer(data: bytes) -> str | None:
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf-8", *CHOICES]).best()
    return match and match.encoding


def misread(kind: str, detect: Callable[[bytes], str | None], count: int = ROSTERS) -> int:
    texts = ((text, data.decode(detect(data) or "ascii", "replace")) for text, data in rosters(kind, count))
    return sum(read.removeprefix("\ufeff") != text for text, read in texts)


if __name__ == "__main__":
    print(f"| Of {ROSTERS} rosters, misread or refused | Sheetsmith | chardet alone | charset-normalizer |")
    print("|---|--:|--:|--:|")
    for kind in KINDS:
        counts = (misread(kind, detect) for detect in (by_sheetsmith, by_chardet, by_charset_normalizer))
        print("| {} | {} | {} | {} |".format(kind, *counts))
