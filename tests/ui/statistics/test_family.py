from tests.storage.support import finished


def texts(table):
    model = table.model()
    lines, columns = range(model.rowCount()), range(model.columnCount())
    return [[model.index(line, column).data() for column in columns] for line in lines]


def test_everyone_is_shown_side_by_side_and_head_to_head(panel):
    game = finished(1, "Ann", "Ben")
    winner, loser = sorted(zip(game.cards, "AB", strict=True), key=lambda pair: -pair[0].total)
    reader = panel([game, finished(2, "Cy")], tab="Family")
    reader.rest()
    first, *others = texts(reader.page.everyone)
    assert (first[0][0], first[1:3], first[-1]) == (winner[1], ["1", "1"], str(winner[0].total))
    assert len(others) == 2
    assert [(line[0][0], line[1:]) for line in texts(reader.page.head_to_head)] == [
        (winner[1], ["", "1 – 0 – 0"]),
        (loser[1], ["0 – 1 – 0", ""]),
    ]


def test_one_person_is_not_offered_it(panel):
    tabs = panel([finished(1)]).window.tabs
    assert "Family" not in [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)]
