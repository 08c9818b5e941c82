"""Translation. English is written in the code; other languages are gettext catalogues under assets/."""

import gettext
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path

from assets import asset
from game import graphemes

LANGUAGES = {"en": "English", "vi": "Tiếng Việt"}

_language = "en"
_readers_language: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The language of this process's window or terminal, unless `reading_in` has named another."""
    return _readers_language.get() or _language


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Put words together for another reader, such as a phone. Other threads are not affected."""
    _check_language(code)
    token = _readers_language.set(code)
    try:
        yield
    finally:
        _readers_language.reset(token)


def set_language(code: str) -> None:
    global _language
    _check_language(code)
    _language = code


def _check_language(code: str) -> None:
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    _check_language(code)
    if code == "en":
        return gettext.NullTranslations()
    shared, *of_games = map(_compiled, catalogue_files(code))
    for catalogue in of_games:
        shared.add_fallback(catalogue)
    return shared


def catalogue_files(code: str) -> list[Path]:
    """A language's shared catalogue, and then each game's."""
    return [asset("languages", f"{code}.po"), *sorted(asset().glob(f"*/languages/{code}.po"))]


def _compiled(path: Path) -> gettext.GNUTranslations:
    """The catalogue is compiled in memory, so that no build step can leave a stale .mo file behind."""
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with path.open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@dataclass(frozen=True)
class Who:
    """A seat as an argument of a Message. It becomes the player's name."""

    seat: int


class Message:
    """A sentence that is put into words later, in the reader's language and with the players' names."""

    def __init__(self, template: str, /, **args: object) -> None:
        self.template = template
        self.args = args

    def render(self, names: Sequence[str] = (), language: str | None = None) -> str:
        """The sentence in `language`, or else in the language of this process's window or terminal."""
        return self._render(names, language or _readers_language.get() or _language)

    def _render(self, names: Sequence[str], language: str) -> str:
        words = {key: _render_argument(value, names, language) for key, value in self.args.items()}
        return self._translated(language).format(**words)

    def _translated(self, language: str) -> str:
        return _catalogue(language).gettext(self.template)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)


class Counted(Message):
    """A Message whose wording depends on the number `n`."""

    def __init__(self, singular: str, plural: str, n: int, /, **args: object) -> None:
        super().__init__(singular, n=n, **args)
        self.plural = plural
        self.count = n

    def _translated(self, language: str) -> str:
        return _catalogue(language).ngettext(self.template, self.plural, self.count)


class UserError(Exception):
    """Bad input, with a sentence for the user that names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def _render_argument(value: object, names: Sequence[str], language: str) -> object:
    if isinstance(value, Who):
        value = names[value.seat] if 0 <= value.seat < len(names) else Message("seat {n}", n=value.seat + 1)
    return value.render(names, language) if isinstance(value, Message) else value


def _(template: str, /, **args: object) -> str:
    """Translate now, for this process's window or terminal."""
    return Message(template, **args).render()


def all_of(parts: Iterable[Message]) -> Message:
    """Such as "this, that and the other"."""
    *others, last = parts
    if not others:
        return last
    listed = reduce(lambda a, b: Message("{first}, {second}", first=a, second=b), others)
    return Message("{first} and {second}", first=listed, second=last)


def list_in_words(items: Iterable[object]) -> str:
    """Such as "An, Bình and Chi", in the reader's language."""
    from babel.lists import format_list

    return format_list([str(item) for item in items], locale={"en": "en_GB"}.get(language(), language()))


def signed(amount: float) -> str:
    """A change or an offset as it is printed: with a plus or a true minus sign, or as ±0."""
    return f"{amount:+}".removesuffix(".0").replace("-", "−") if amount else "±0"


def plain(text: str) -> str:
    """Users' text made fit to show: normalised to NFC, on one line, without needless invisible characters."""
    shown = graphemes.without_invisibles(unicodedata.normalize("NFC", " ".join(text.split())))
    return unicodedata.normalize("NFC", " ".join(shown.split()))


def excerpt(value: object, length: int = 40) -> str:
    """A piece of bad input, short and safe enough to quote in a message."""
    text = plain(str(value)[: length * 4])
    return text if graphemes.fits(text, length) else graphemes.first(text, length - 1) + "…"
