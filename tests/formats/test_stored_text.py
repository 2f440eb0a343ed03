"""Text that was stored or shared, as release 1.1 wrote it. It must never change."""

from fiveofakind.challenges.short_rules import read_short_rules, short_rules
from fiveofakind.formats.named_rules import fingerprint
from fiveofakind.formats.rulesfile import read_rules

SUNDAY = read_rules(
    {
        "base": "plain",
        "upper_target": 60,
        "rows": {"two-pairs": {}, "chance": None, "full-house": {"pays": "all", "plus": 10}},
    }
)


def test_the_key_and_the_short_form_of_house_rules():
    assert (fingerprint(SUNDAY), short_rules(SUNDAY)) == (
        "ca84d063",
        "plain+08s2iz2kg35s5hm5je9fthxg",
    )
    assert read_short_rules("plain+08s2iz2kg35s5hm5je9fthxg") == SUNDAY
