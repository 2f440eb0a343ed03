"""The command that grades a person's play and names their habits."""

from pathlib import Path

from fiveofakind.cli.output import CommandResult, counted, printable, progress_line, table
from fiveofakind.cli.rules import rules_label
from fiveofakind.cli.store import with_store
from fiveofakind.folders import folders
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.figures import people
from fiveofakind.statistics.skill import Assessment
from fiveofakind.storage.store import Store


def coach(
    player: str | None, rules: RuleSet, rules_name: str, data_dir: Path | None
) -> CommandResult:
    def assess(store: Store) -> tuple[str, Assessment]:
        from fiveofakind.coach import analysis

        games = store.summaries()
        names = {person_key(name): name for name in people(games)}
        person = names.get(person_key(player), player) if player else next(iter(names.values()), "")
        with progress_line("Reviewing") as progress:
            return person, analysis.assess(store, games, person, rules, progress)

    person, found = with_store(data_dir, assess)
    label = rules_label(rules, {rules: rules_name}).removesuffix(" rules")
    heading = f"{person}, {label} rules" if person else f"The record in {folders(data_dir).data}"
    data: dict[str, object] = {
        "games": found.games,
        "lost": found.lost,
        "trend": found.trend,
        "habits": [{"id": habit, "lost": lost} for habit, lost in found.habits],
        "grade": found.rank,
        "on_paper": found.on_paper,
    }
    return CommandResult(data, _text(printable(heading), found))


def _text(heading: str, found: Assessment) -> str:
    if found.lost is None:
        lines = [f"{heading}: no full card that was played without assistance."]
    else:
        lines = [
            f"{heading}: {found.rank}, losing {found.lost:.1f} points a game in the latest "
            f"{len(found.recent)} of {counted(found.games, 'unassisted game')}.",
            f"Trend: {found.trend}.",
        ]
    if change := found.change:
        lines[-1] += (
            f" The latest {change.games_now} lost {change.now:.1f} a game, "
            f"and those before {change.before:.1f}."
        )
    if found.on_paper:
        lines.append(f"Left out: {counted(found.on_paper, 'card')} with a paper turn.")
    if found.habits:
        habits = [[habit, f"{lost:.1f}"] for habit, lost in found.habits]
        lines += ["", table([["Habit", "Points a game"], *habits])]
    return "\n".join(lines)
