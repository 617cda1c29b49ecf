"""Bytes into text, in whatever encoding they were saved. An old encoding is guessed only when the guess is safe."""

import codecs
import re
from collections.abc import Iterable
from functools import cache

from generator.letters import evened
from generator.messages import say
from generator.problems import Position

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = say("save the file as UTF-8")
_CYRILLIC = ("cp1251", "cp866", "koi8-r", "mac-cyrillic")
# The accented letters that one word can have together, in the languages that Windows-1252 was made for.
_WESTERN_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúüªº", "áàâãçéêíóôõú", "àèéìíòóùúïüç", "åäöæøé")
_PUNCTUATION = set("«»„“”‘’—–…№°·•§©®™€£\xa0\xad")
# What no Western word has, and a Central European or Baltic one gets when it is misread.
_NOT_WESTERN = re.compile(
    r"\w[«»„“”‘№°•§©®™€£¡¿]\w|£[a-z]|\w[¡¿]|ñ(?![aeiouáéíóú])|œ(?![uidt])|^È\w|[kwz]ê|ê[kwz]|[^aeiou]ë\b"
)
# For each Russian letter, those that follow it in at least five different words of the shipped games.
_FOLLOWERS = """
а:бвгдежзйклмнопрстуфхцчшщюя б:аеиклнорсущъыэ в:аезиклмнопрстушыья г:адеиклноруч д:авдежиклнопрсухыья
е:бвгдежзийклмнопрстхцчшщя ж:адеикноу з:авгдеиклмноруыя и:абвгдежзийклмнопрстфхцчшщюя й:дклнст к:авеилнорсту
л:абгежиклносуыьюя м:аеикмнопуыя н:агдеикностуцчыья о:бвгдежзийклмнпрстфхцчшщюя п:аеиклопруыя
р:авгдежикмнопстухчшыьюя с:абвдеиклмнопрстухчшыья т:авдеиклмнорсучыья у:бвгдежзйклмнпрстхчшщю ф:аеилортф
х:авинорту ц:авеиоы ч:аеикнотушь ш:абеиклнортуь щ:аеи ъ:я ы:бвгдейклмнпрстхчш ь:езкмнстцшюя э:клтф ю:бдтчщ
я:вгдежзклмнстчщюя
"""
_RUSSIAN_PAIRS = {row[0] + follower for row in _FOLLOWERS.split() for follower in row[2:]}
_AS_RUSSIAN = str.maketrans("ёіїєґўэ", "еииегуе")
_MOST_ODD = 0.15  # of a text's pairs; Russian has few odd ones, and other scripts misread as Russian about half
_USUAL_ADVANTAGE = 2  # odd pairs by which another encoding must beat the usual one
# Windows PowerShell reads a program's UTF-8 in one of these, and saves the result.
_CONSOLE_ENCODINGS = ("cp866", "cp437", "cp850", "cp1251", "cp1252")
_FOREIGN_RUN = re.compile(r"[^\x00-\x7f]{2,}")
_LEADS = b"\xc2\xc3\xc4\xc5\xd0\xd1\xd2\xe2"  # the first bytes of these, in UTF-8
_MENDED = re.compile(r"[\xa0-\u017f\u0401-\u045f\u0490\u0491\u2010-\u27bf]+")


def decode(data: bytes, file: str) -> str:
    """Returns the text, with plain line ends and composed letters."""
    encoding = _encoding(data, file)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        at = Position(file, data.count(b"\n", 0, error.start) + 1)
        message = say("the file is not valid {encoding} text", encoding=encoding.upper())
        raise at.refusal("wrong-encoding", message, _SAVE_AS_UTF8) from None
    text = evened(re.sub(r"\r+\n", "\n", _ungarbled(text.replace("\ufeff", "").rstrip("\x1a"))))
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        start = text.rfind("\n", 0, control.start()) + 1
        at = Position(file, text.count("\n", 0, start) + 1, control.start() - start + 1)
        message = say("control character U+{code}", code=f"{ord(control[0]):04X}")
        raise at.refusal("control-character", message, say("remove it, and save the file as plain text"))
    return text


def _encoding(data: bytes, file: str) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) // 20 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    tolerant = data.decode("utf-8", "replace")
    broken = tolerant.count("\ufffd")
    if not broken or len(re.findall(r"[^\x00-\x7f]", tolerant)) > 2 * broken:
        return "utf-8"  # perhaps with stray bytes, which decoding will point at
    words = [word for word in set(re.findall(rb"[A-Za-z\x80-\xff]+", data)) if not word.isascii()]
    if _is_western(words):
        return "cp1252"
    if encoding := _cyrillic_encoding(words):
        return encoding
    at = Position(file, data.count(b"\n", 0, next(index for index, byte in enumerate(data) if byte > 127)) + 1)
    raise at.refusal("unknown-encoding", say("cannot tell which encoding this file is in"), _SAVE_AS_UTF8)


def _is_western(words: list[bytes]) -> bool:
    """Accented letters stand among plain ones, while a Russian word has no plain letter at all."""
    among_plain = alone = 0
    for word in (word.decode("cp1252", "replace") for word in words):
        if _NOT_WESTERN.search(word):
            return False
        letters = "".join(sign for sign in word if sign not in _PUNCTUATION)
        accented = {letter.lower() for letter in letters if not letter.isascii()} - set("¡¿×")
        if not any(accented.issubset(alphabet) for alphabet in _WESTERN_ALPHABETS):
            return False
        if accented and re.search("[A-Za-z]", letters):
            among_plain += 1
        elif accented:
            alone += len(letters) ** 2  # à and é are words; two such letters together are not
    return alone <= 3 and bool(among_plain or not alone)


def _cyrillic_encoding(words: list[bytes]) -> str:
    """Gives the one in which the words read as Russian, if there is one."""
    doubts = {}
    for encoding in _CYRILLIC:
        text = b" ".join(words).decode(encoding, "replace")
        strays = len(re.findall("[^A-Za-zА-яЁёІіЇїЄєҐґЎў«»„“”’—–…№°•\xa0 ]", text))
        strays += len(
            re.findall(
                r"[а-яё][А-ЯЁ]|[A-Za-z][^\W\da-zA-Z]|[^\W\da-zA-Z][A-Za-z]|[а-я][«»№°•„“”][а-я]|(?<!\S)[’”…°][а-я]",
                text,
            )
        )
        pairs = re.findall(r"(?=([^\W\da-z]{2}))", text.lower().translate(_AS_RUSSIAN))
        odd = sum(pair not in _RUSSIAN_PAIRS for pair in pairs) + 3 * strays
        is_usual, has_name = encoding == _CYRILLIC[0], re.search(r"\b[А-ЯЁ][а-яё]", text)
        if pairs and odd <= _MOST_ODD * len(pairs) + (1 if has_name else -1):
            doubts[encoding] = odd if is_usual else odd + _USUAL_ADVANTAGE
    return min(doubts, key=doubts.__getitem__, default="")


def _ungarbled(text: str) -> str:
    """Mends UTF-8 that was read as an old encoding and saved again, such as ╨д╨╛╨╝╨░ for Фома.

    Right text almost never turns into valid UTF-8 this way, and then only in a word or two of many.
    """
    if text.isascii():
        return text
    for encoding in (encoding for encoding in _CONSOLE_ENCODINGS if _garbling(encoding).search(text)):
        runs = set(_FOREIGN_RUN.findall(text))
        leads = _LEADS.decode(encoding, "ignore")
        mended = {run: right for run in runs if run[0] in leads and (right := _as_utf8(run, encoding))}
        letters = sum(map(len, mended.values()))
        if letters >= 8 or (mended and len(mended) * 2 >= len(runs) and not _could_be_meant(mended)):
            break
    else:
        return text
    return _FOREIGN_RUN.sub(lambda run: mended.get(run[0], run[0]), text)


@cache
def _garbling(encoding: str) -> re.Pattern[str]:
    """Matches how a Latin or Cyrillic letter, or a dash or quote, starts when garbled. Most files stop here."""
    firsts, seconds, dash = (
        re.escape(data.decode(encoding, "ignore"))
        for data in (b"\xc2\xc3\xc4\xc5\xd0\xd1", bytes(range(128, 192)), b"\xe2\x80")
    )
    return re.compile(f"[{firsts}][{seconds}\x80-\x9f]|{dash}")


def _could_be_meant(runs: Iterable[str]) -> bool:
    """Рё is и garbled, and also the start of a name."""
    return all(re.fullmatch("[А-ЯЁ][а-яёіїє]{1,2}", run) for run in runs)


def _as_utf8(run: str, encoding: str) -> str:
    try:
        # Windows passes a byte that the encoding lacks through as the control character of the same number.
        parts = re.split("([\x80-\x9f])", run)
        right = b"".join(part.encode("latin-1" if index % 2 else encoding) for index, part in enumerate(parts)).decode()
    except UnicodeError:
        return ""
    return right if _MENDED.fullmatch(right) else ""
