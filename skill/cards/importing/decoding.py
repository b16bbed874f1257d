"""Bytes to text, in the encodings that spreadsheets and editors save."""

import codecs
import re
from contextlib import suppress

from skill.cards.importing.errors import Refusal, quoted

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = (
    (rb"\xd0\xcf\x11\xe0", "old_office"),
    (rb"%PDF-", "pdf"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "picture"),
    (rb"\x1f\x8b", "compressed"),
)
_OTHER_TEXT_FORMATS = (
    (r"\{\\rtf", "rich_text"),
    (r"(?i)<(!doctype|html|\?xml|table)\b", "web_page"),
    (r'(\[\s*)?\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]]', "json"),
)
_SAMPLE = 4096
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
# Read as Windows-1252, an old Mac's "café" is "cafŽ" and its curly apostrophe is "Õ".
_MAC_READ_AS_WINDOWS = re.compile(r"[a-z][ŽŠŸÕ]|[\x81\x8d\x8f\x90\x9d]")
# Other code pages use the same bytes for other letters. Read as Western, Polish "święta" is
# "œwiêta" and Czech "čaj" is "èaj": words that no Western language could spell.
_WESTERN_ALPHABETS = (
    "àâçéèêëîïôùûü",
    "œéè",
    "äöüßé",
    "áéíóúüñ",
    "áàâãçéêíóôõú",
    "àèéìòù",
    "åäöæøé",
)
_NOT_WESTERN = re.compile(
    r"[^\x00-\x7f]{4}|[a-zß-ÿ][À-ÖØ-Þ]|[a-zA-Z][£¥§¨©¬¯±¶¸¹¼½¾¿¡¢¤¦×÷ˆ˜‡†‰ƒ³]+[a-zÀ-ÿ]"
    r"|[a-z]{2}[¹³¾¿¥º](?<!cm³)|(?<!\d)[£¥¯³¹¾º][a-zß-ÿ]{2}"
    r"|\bè[^\Wrm]|è[aeiou]|[ìù]\w|õ(?!e)|ã[^\Weos]|ñ(?![aeiouáéíóú])|[aeiouy]æ\b|iê\b"
)
_ACCENTED_WORD = re.compile(r"(?<!\S)(?=\S*[^\s!-~‘’“”–—…])\S+")
_WINDOWS_1252 = {
    byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)
}
_WINDOWS_1252_BYTES = {ord(character): byte for byte, character in _WINDOWS_1252.items()}


def decode(data: bytes) -> tuple[str, str]:
    """The file's text and, if its encoding was a guess, a word that the guess decided.

    Bytes that cannot be read become U+FFFD, which is reported by row.
    """
    for signature, name in _OTHER_FORMATS:
        if re.match(signature, data):
            raise Refusal("other_format", format=Refusal(name))
    wide = _wide_encoding(data)
    sample = data[:_SAMPLE].decode(wide or "latin-1", "replace")
    if len(_BINARY.findall(sample)) > max(3, len(sample) // 50) or "\0\0" in sample[:4]:
        raise Refusal("not_text")
    text, guessed_word = (data.decode(wide, "replace"), "") if wide else _decode_narrow(data)
    # Ctrl-Z is how DOS programs mark the end of a file.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    for opening, name in _OTHER_TEXT_FORMATS:
        if re.match(opening, text.lstrip()):
            raise Refusal("other_format", format=Refusal(name))
    return text, guessed_word


def unscrambled(text: str) -> str:
    """Mend "cafÃ©", which is what Excel makes of a UTF-8 file that has no byte-order mark."""
    if re.search("[ÃÂ]|â€|ðŸ", text):
        with suppress(UnicodeError):
            return text.translate(_WINDOWS_1252_BYTES).encode("latin-1").decode("utf-8")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by a zero in every other byte.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > max(1, len(sample) // 5):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8"), ""
    data = data.removeprefix(codecs.BOM_UTF8)
    lines = data.splitlines(keepends=True)
    # A UTF-8 file may have had lines added in an older editor, so each line decides for itself.
    old = [line for line in dict.fromkeys(lines) if not _is_utf8(line)]
    is_mac = _MAC_READ_AS_WINDOWS.search(_from_windows(b"\n".join(old)))
    decoded = {line: line.decode("mac_roman") if is_mac else _from_windows(line) for line in old}
    guessed = _ACCENTED_WORD.findall(re.sub('[,;|"?]', " ", " ".join(decoded.values())))
    for word in dict.fromkeys(guessed):
        if not _is_western(word):
            raise Refusal("unknown_encoding", word=quoted(word))
    text = "".join(decoded.get(line) or line.decode("utf-8") for line in lines)
    return text, next(iter(guessed), "")


def _is_western(word: str) -> bool:
    accents = {letter for letter in word.lower() if letter.isalpha() and not letter.isascii()}
    is_spellable = any(accents <= {*alphabet, *"ºªµ"} for alphabet in _WESTERN_ALPHABETS)
    return is_spellable and not _NOT_WESTERN.search(word)


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line


def _from_windows(data: bytes) -> str:
    """Windows-1252, keeping the five bytes that Python's codec refuses as control codes."""
    return data.decode("latin-1").translate(_WINDOWS_1252)
