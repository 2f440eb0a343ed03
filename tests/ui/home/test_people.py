from itertools import permutations

import pytest

from fiveofakind import Seat
from fiveofakind.storage.store import Store
from fiveofakind_resources import resource
from fiveofakind_ui.services.people import COLOURS, PORTRAITS, Look, looks_together
from fiveofakind_ui.services.settings import DEFAULT_NAMES
from fiveofakind_ui.text.looks import colour_names, portrait_names
from fiveofakind_ui.widgets.portraits import portrait_at, portrait_of, series_colours, use_looks
from fiveofakind_ui.widgets.theme import LIGHT
from tests.game.matches import played
from tests.helpers import new_game, seat
from tests.storage.support import finished, playing
from tests.ui.home.choosing import add_person, pick, type_name

CHOSEN = Look("pearls", "gold")


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def edit(player, *, name=None, look=None):
    pick(player, player.window.home.person_box, "Name and Portrait…")
    if look:
        player.click(player.dialog.portraits.buttons[look.portrait])
        player.click(player.dialog.colours.buttons[look.colour])
    type_name(player, name or player.dialog.name.text())


def test_every_portrait_is_drawn_and_named_and_takes_every_colour(qapp):
    drawn = {file.stem for file in resource("portraits", "people").iterdir()}
    assert drawn == {*PORTRAITS} == {*portrait_names()}
    assert (tuple(colour_names()), len(LIGHT.series)) == (COLOURS, len(COLOURS))

    def ground(look):
        return portrait_of(look).pixmap(100).toImage().pixelColor(7, 40).hue()

    grounds = {colour: ground(Look("fox", colour)) for colour in COLOURS}
    assert len(set(grounds.values())) == len(COLOURS)
    assert all(abs(ground(Look(each, "pink")) - grounds["pink"]) < 5 for each in PORTRAITS)


@pytest.mark.parametrize("names", [DEFAULT_NAMES, ["".join(n) for n in permutations("abc")]])
def test_six_people_without_a_look_all_differ_wherever_they_sit(names):
    looks = looks_together(names, {})
    assert [len(set(parts)) for parts in zip(*looks, strict=True)] == [6, 6]
    assert looks_together(names[::-1], {}) == looks[::-1]


def test_a_default_gives_way_no_further_than_it_must():
    (alone,) = looks_together(["Ann"], {})
    assert looks_together(["ANN", "Ben"], {})[0] == alone
    ann, ben = looks_together(["Ann", "Ben"], {"ben": Look("cap", alone.colour)})
    assert (ben, ann.portrait) == (Look("cap", alone.colour), alone.portrait)
    assert ann.colour != alone.colour


def test_lines_in_a_chart_differ_and_people_keep_their_colours(qapp):
    use_looks({"ann": Look("bob", "purple"), "ben": Look("cap", "purple"), "cy": CHOSEN})
    found = series_colours([*map(seat, ["earl:hard", "hank:easy", "Ben", "Ann"]), Seat("Cy")])
    use_looks({})
    assert [COLOURS[found[place]] for place in (1, 3, 4)] == ["blue", "purple", "gold"]
    assert len(set(found)) == 5


def test_a_known_person_is_picked_and_stays(launch, store):
    store.save([finished(1, "Zoë", "earl:easy"), finished(2, "Ben")])
    ann = launch()
    box = ann.window.home.person_box
    pick(ann, box, "Zoë")
    assert box.findText("Earl") < 0
    ann = launch()
    ann.click(ann.window.home.two)
    assert ann.game.seats == (Seat("Zoë"), Seat("Player 2"))


def test_a_new_look_reaches_the_game_in_progress_and_outlasts_a_rename(launch, store):
    ann = launch(game=playing(1, "Ann", "Ben"), person="Ann")
    ann.press("Ctrl+N")
    edit(ann, name="Oma", look=CHOSEN)
    ann.wait_for(lambda: not ann.dialog and ann.window.games.people.names == ["Ben", "Oma"])
    ann.press("Esc")
    assert (ann.game.seats[0].name, ann.window.home.person) == ("Oma", "Oma")
    ann.wait_for(lambda: ann.table.log.item(0).icon().cacheKey() == portrait_of(CHOSEN).cacheKey())
    use_looks({})
    assert portrait_at(launch().game, 0) is portrait_of(CHOSEN)


def test_a_look_is_chosen_by_keyboard(launch):
    ann = launch()
    pick(ann, ann.window.home.person_box, "Name and Portrait…")
    ann.press("Tab Right Right Tab Left Up Return")
    people = ann.window.games.people
    ann.wait_for(lambda: people.chosen)
    assert people.chosen == {"player 1": Look("cap", "blue")}


def test_a_default_look_outlasts_a_rename_too(launch, store):
    ann = launch(game=playing(1, "Ann"))
    people, before = ann.window.games.people, portrait_at(ann.game, 0)
    assert people.look("Anne") != people.look("Ann")
    ann.window.record.rename("Ann", "Anne", lambda _: None)
    ann.wait_for(lambda: people.chosen)
    assert (ann.game.seat.name, portrait_at(ann.game, 0)) == ("Anne", before)


@pytest.mark.parametrize(("name", "problem"), [(" ", "needs a name"), ("BEN", "called BEN")])
def test_an_empty_or_taken_name_is_refused(launch, store, name, problem):
    ann = launch()
    add_person(ann, ann.window.home.person_box, "Ben")
    ann.wait_for(lambda: ann.window.games.people.names)
    pick(ann, ann.window.home.person_box, "New Person…")
    type_name(ann, name)
    assert problem in ann.dialog.problem.text()
    assert len(store.documents.all()) == 1


@pytest.mark.parametrize("value", [{}, {"portrait": ["fox"], "colour": 3, "name": "Ben"}])
def test_a_look_from_a_strange_file_costs_only_itself(launch, store, value):
    store.documents.put("person", value, person="Ann")
    people = launch().window.games.people
    assert (people.chosen, people.names) == ({}, ["ann"])


def test_stars_show_whom_this_person_has_beaten(launch, store):
    store.save(
        played(winner, new_game("Ann", *others))
        for winner, *others in (
            ("Ann", "earl:easy"),
            ("Earl", "earl:hard"),
            ("Nobody", "hank:easy"),
            ("Ben", "Ben", "bubba:hard"),
        )
    )
    ann = launch(person="Ann")
    choices = ann.window.home.tiles.levels.values()

    def beaten():
        return [list(choice.stars.beaten) for choice in choices]

    ann.wait_for(lambda: beaten() == [[], [], ["easy"]])
    pick(ann, ann.window.home.person_box, "Ben")
    ann.wait_for(lambda: beaten() == [[], ["hard"], []])
