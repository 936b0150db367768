"""Takes bytes that are not UTF-8; returns the encoding in which they read most like a language.

General detectors judge by whole-text statistics, and a card list gives them too little: a dozen
accents in a page of ASCII. So each encoding is tried on just the stretches that hold other bytes,
and scored by whether it yields the letters of one language, in places where letters belong.
"""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple


class Alphabet(NamedTuple):
    common: str
    rare: str = ""


class Charset(NamedTuple):
    codec: str
    name: str
    alphabets: tuple[Alphabet, ...]
    handicap: float = 0.0
    """Taken off each byte's score, so that the more widely used of two close readings wins."""


_WESTERN = (
    Alphabet("éèàçê", "âîôûùëïœ"),
    Alphabet("äöüß", "é"),
    Alphabet("áéíóñú", "ü"),
    Alphabet("ãçéáíóê", "õúâôà"),
    Alphabet("àèùòì", "é"),
    Alphabet("åäö", "é"),
    Alphabet("åæø", "é"),
    Alphabet("ëé", "ïèö"),
    Alphabet("", "áðéíóúýþæö"),
)
_CENTRAL = (
    Alphabet("ąćęłóśż", "ńź"),
    Alphabet("áčéěířšýž", "ďňťúůľôäó"),
    Alphabet("áéöőóí", "úüű"),
    Alphabet("ăîşţâ"),
    Alphabet("čćšž", "đ"),
)
_CYRILLIC = (Alphabet("оеаинтсрвлкмдпуяыі", "бгжзйфхцчшщъьэюёїєґјљњћђџў"),)
_GREEK = (Alphabet("αοιετσνηυρπκμλςάέίό", "βγδζθξφχψωήύώϊϋΐ"),)
_HEBREW = (Alphabet("יוהלארתבמשנםע", "גדזחטכךןספףצץק"),)
_ARABIC = (Alphabet("اليمونرتبةعدهف", "ءآأؤإئثجحخذزسشصضطظغقكىپچژگ،؟"),)

# A language of ideographs lists only its commonest; _EVERYDAY gives the wider set.
_JAPANESE = (Alphabet("".join(map(chr, range(0x3041, 0x30FD))) + "枚手札力攻撃名前効果引竜火水"),)
_CHINESE = (
    Alphabet(
        "的一是不了在人有我他你中大上个個到以可和名称稱牌卡张張抽点點伤傷害对對手方回合生命法力攻击擊"
        "效果火水龙龍金得获獲造成使用时時数數量描述类類型费費敌敵子小天地风風"
    ),
)
_KOREAN = (
    Alphabet("이다는의에을를가한고하지기로사서은도리자니카드장름명설공격력용불물수대상합습피해"),
)
_EVERYDAY = {
    "cp932": (b"\x88\x9f", b"\x98\x72"),
    "euc_jp": (b"\xb0\xa1", b"\xcf\xd3"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
}

_CHARSETS = (
    Charset("cp1252", "Windows-1252 (Western European)", _WESTERN),
    Charset("mac-roman", "Mac Roman", _WESTERN, 0.15),
    Charset("cp850", "DOS code page 850 (Western European)", _WESTERN, 0.15),
    Charset("cp1250", "Windows-1250 (Central European)", _CENTRAL, 0.05),
    Charset("iso8859-2", "ISO 8859-2 (Central European)", _CENTRAL, 0.15),
    Charset("cp852", "DOS code page 852 (Central European)", _CENTRAL, 0.3),
    Charset("cp1254", "Windows-1254 (Turkish)", (Alphabet("çğıöşüİ", "â"),), 0.1),
    Charset("cp1257", "Windows-1257 (Baltic)", (Alphabet("āēīšėųž", "ąčęįūģķļņ"),), 0.3),
    Charset("cp1251", "Windows-1251 (Cyrillic)", _CYRILLIC),
    Charset("koi8-r", "KOI8-R (Cyrillic)", _CYRILLIC, 0.15),
    Charset("cp866", "DOS code page 866 (Cyrillic)", _CYRILLIC, 0.15),
    Charset("cp1253", "Windows-1253 (Greek)", _GREEK, 0.05),
    Charset("cp1255", "Windows-1255 (Hebrew)", _HEBREW, 0.1),
    Charset("cp1256", "Windows-1256 (Arabic)", _ARABIC, 0.1),
    Charset("cp932", "Shift JIS (Japanese)", _JAPANESE),
    Charset("gb18030", "GB 18030 (Simplified Chinese)", _CHINESE, 0.05),
    Charset("cp950", "Big5 (Traditional Chinese)", _CHINESE, 0.1),
    Charset("cp949", "Windows-949 (Korean)", _KOREAN, 0.05),
    Charset("euc_jp", "EUC-JP (Japanese)", _JAPANESE, 0.1),
)

# No encoding here ends a character with a byte below "0", so a cut at one splits no character.
_STRETCH = re.compile(rb"(?<![0-\xff])[0-\x7f]{0,40}+[\x80-\xff][0-\xff]*+")
_STRETCHES = 400
_OPENERS = "“‘„«»¡¿•°"
_SIGNS = "”€£¥×÷½¼¾·©®™§±²³ºª№"
_FINAL_LETTERS = "ςםןףךץ"
_JOINERS = "’–—…\xa0"

Context = tuple[str, str, str]
"""A character with the one before it and the one after."""


def guess_charset(data: bytes) -> Charset:
    high = re.search(rb"[\x80-\xff]", data)
    start = data.rfind(b"\n", 0, high.start() if high else 0) + 1
    stretches = islice(_STRETCH.finditer(data, start, start + (1 << 21)), _STRETCHES)
    sample = b" ".join(match[0] for match in stretches)[:8000]
    ranked = sorted(_CHARSETS, key=lambda charset: -_score(sample, charset))
    # Mac Roman gives every byte a meaning, so one of them always fits.
    return next(charset for charset in ranked if _fits(data, charset))


def _fits(data: bytes, charset: Charset) -> bool:
    try:
        data.decode(charset.codec)
    except UnicodeDecodeError:
        return False
    return True


def _score(sample: bytes, charset: Charset) -> float:
    """About 2 for each byte that reads well, and below 0 for each that reads as nonsense."""
    text = f" {sample.decode(charset.codec, 'replace')} "
    contexts = Counter(
        context for context in zip(text, text[1:], text[2:], strict=False) if context[1] > "\x7f"
    )
    judge = _judge_wide if charset.codec in _EVERYDAY else _judge
    best = max(
        sum(count * judge(context, alphabet, charset) for context, count in contexts.items())
        for alphabet in charset.alphabets
    )
    return best - charset.handicap * sum(byte > 0x7F for byte in sample)


def _judge(context: Context, alphabet: Alphabet, charset: Charset) -> float:
    before, char, after = context
    in_word = before.isalpha() and after.isalpha()
    if char in _JOINERS:
        opens_word = after.isalpha() and not before.isalpha()
        return 0.5 if opens_word or (in_word and char != "’") else 1.9
    if char in _OPENERS or char in _SIGNS:
        return -2 if in_word else 0 if after.isalpha() and char in _SIGNS else 1.5
    if char in _FINAL_LETTERS:
        return -2 if after.isalpha() or before.isascii() else 3
    small = char if char == "İ" else char.lower()
    score = 2.0 if small in alphabet.common else 1.3 if small in alphabet.rare else -1.0
    if not char.isalpha():
        return score if score > 0 else -3
    if char.isupper():
        score -= 3 if before.islower() else 0.5 if before.isalpha() or not after.isalpha() else 0.1
    elif after.isupper() and char.islower():
        score -= 2
    neighbours = [other for other in (before, after) if other.isalpha()]
    if not neighbours:
        return score - (0.1 if char in "àèé" else 1)
    if char > "\u036f":
        return score - 3 * any(map(str.isascii, neighbours))
    # Latin scripts put their accents among plain letters.
    return score - 1.5 * (len(neighbours) == 2 and not any(map(str.isascii, neighbours)))


def _judge_wide(context: Context, alphabet: Alphabet, charset: Charset) -> float:
    """The same for a character of two bytes, which so counts double."""
    before, char, after = context
    if char == "\ufffd":
        return -4
    encoded = char.encode(charset.codec, "replace")
    first, last = _EVERYDAY[charset.codec]
    if char in alphabet.common or "\u3000" <= char <= "\u3011" or "\uff01" <= char <= "\uff5e":
        score = 4.5
    elif len(encoded) == 2 and first <= encoded <= last and (first[1] < 0xA1 or encoded[1] > 0xA0):
        score = 3.0
    else:
        return -1
    # An accent and the letter after it often form a valid ideograph, in the midst of a Latin word.
    return score - 3 * any(other.isascii() and other.isalpha() for other in (before, after))
