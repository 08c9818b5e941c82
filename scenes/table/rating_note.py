"""What a game does to its players' ratings and streaks, in words."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from game.challenges.summary import streak_with
from game.host.host import Host
from game.records import history, results, stakes
from game.records.format import deal_of
from game.records.rating import bot_ratings
from game.records.renames import Renames
from game.records.results import Result
from game.storage.listing import is_large, local_time
from game.text import Counted, _, plain, signed


def rating_note(host: Host) -> str | Future[str]:
    """The line for the results. Among very many results it is worked out on another thread."""
    match = host.match
    people = [plain(name) for name in host.house.people(match.setup.seats)]
    # Nothing is said of a game that could never have been rated, such as one among people alone.
    is_rated = any(bot_ratings(match)) and (host.is_at_stake or not match.ended_early)
    file = host.path.name if host.path and is_rated else None
    work = partial(_note, match.setup.game, deal_of(match), people, file)
    if not is_large(results.folder()):
        return work()
    pool = ThreadPoolExecutor(1, "rating")
    note = pool.submit(work)
    pool.shutdown(wait=False)
    return note


def _note(game: str, deal: str, people: list[str], file: str | None) -> str:
    days = streak_with(deal, people[0], game) if len(people) == 1 else 0
    streak = Counted("Daily deal: {n} day in a row", "Daily deal: {n} days in a row", days) if days else ""
    return " · ".join(filter(None, (str(streak), file and _ratings(game, people, file))))


def _ratings(game: str, people: list[str], file: str) -> str:
    kept, at_stake, renames = results.kept_of(game), stakes.kept()[0], Renames.load()
    played = {
        name: past
        for name in people
        for past in history.history_of(name, kept, at_stake, renames, {})
        if past.file == file
    }
    rated = [
        _("{name} {rating} ({change})", name=name, rating=str(past.rating), change=signed(past.change))
        for name, past in played.items()
        if not past.why_unrated
    ]
    if rated:
        line = _("Rating: {ratings}", ratings=" · ".join(rated))
        return f"{_('Gave up')} · {line}" if any(past.result.given_up for past in played.values()) else line
    return next((_("Not rated. {reason}.", reason=past.why_unrated) for past in played.values()), "")


def loss_warning(stake: Result | None) -> str:
    """What giving up the game would cost. It is empty if the game is not rated."""
    ratings = history.ratings_around(stake) if stake else None
    if ratings is None:
        return ""
    before, after = (round(rating.points) for rating in ratings)
    return _(
        "This game is rated, so that counts as a loss: your rating goes from {before} to {after}.",
        before=before,
        after=after,
    )


def due_date(stake: Result) -> str:
    return f"{local_time(stake.left_at):%Y-%m-%d}"


def reminder(stake: Result) -> str:
    return _(
        "A rated game waits in Saved games. From {date} it counts as lost, until you finish it.",
        date=due_date(stake),
    )
