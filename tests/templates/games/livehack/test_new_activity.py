from tests.support.books import column, values
from tests.support.new_activity import try_new_activity
from tests.templates.games.livehack.conftest import PARTY

DRILL = """
    from offseason_rules.core.activities import Gain, Limit, Objection
    from offseason_rules.core.names import fold
    from offseason_rules.livehack.activities.base import RoomActivity


    class Drill(RoomActivity):
        name = "drill"
        help = "On the next retreat, the skill under Subject rises by 2."
        needs = ("Subject",)
        waits_for_retreat = True
        limits = (Limit("a retreat allows one drill", "Room"),)
        gains = (Gain("+2 for certain"),)

        def objections(self, plan, facts):
            if not facts.knows(plan.who, plan.subject):
                yield Objection("Subject", f"{plan.who} cannot drill what they do not know")

        def play(self, delver, plan, visit):
            skill = delver.skills[fold(plan.subject)]
            delver.set_skill(visit.room, skill.name, skill.value + 2, "drilled")
"""


def test_a_new_activity_is_one_module(tmp_path):
    drill = {"Room": 1, "Character": "Ada", "Activity": "drill", "Subject": "fight"}
    roster = [{"Name": "Ada", "Player": "Maya"}, {"Name": "Bo"}]
    bad = [drill | {"Character": "Bo"}, drill | {"Room": 5, "Bonus": 1}, drill]
    trial = try_new_activity(tmp_path, "livehack", DRILL, PARTY | {"Characters": roster, "Plans": [drill]}, bad)
    assert trial.dropdown == ["improve", "pass", "learn", "craft", "drill"]
    assert trial.help["drill"] == "On the next retreat, the skill under Subject rises by 2."
    assert "Plans!D3: Bo cannot drill what they do not know" in trial.complaints
    assert "Plans!G4: drill takes no Bonus" in trial.complaints
    assert "Plans!A5: a retreat allows one drill" in trial.complaints
    assert [row["Gain"] for row in values(trial.handouts / "Maya.xlsx")["Plans"]] == ["+2 for certain"]
    assert column(trial.book, "Skills", "Rating", "Character", "Skill")["Ada", "Fight"] == 4
