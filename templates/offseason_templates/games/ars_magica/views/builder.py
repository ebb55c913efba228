"""The Builder: a build from the workbook's own packages, live, in native formulas."""

from typing import NamedTuple

from offseason_rules.ars_magica.character.ability_list import ACCELERATED, ART, SUPERNATURAL
from offseason_rules.ars_magica.character.packages import CHILDHOOD, NATIVE_LANGUAGE, WEALTH_PACE
from offseason_rules.ars_magica.character.scores import ABILITY_COST, ART_COST
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.creation import build
from offseason_rules.ars_magica.creation.career import MOST_TIMES, MOST_YEARS_IN_A_PACKAGE
from offseason_rules.core.journal import Value
from offseason_templates.games.ars_magica import formulas
from offseason_templates.games.ars_magica.lists import ABILITY_NAMES, PACKAGE_LABELS
from offseason_templates.games.ars_magica.views.spelling_formulas import Spelled, slot_default, spelled
from offseason_templates.games.common.working import Step, Working, on_row
from offseason_templates.schema.formulas import equals, first_true, literal, next_match
from offseason_templates.schema.view import BUILDER, Look, View

# The first of PICKS is the childhood.
PICKS, AFFINITIES, CHOICES = range(6, 17), range(18, 22), range(23, 29)
RESULTS = range(6, 40)
NAME, WEALTH, AGE, CAP, STATUS, COMMAND = "B3", "B4", "G3", "G4", "A2", "A31"
# Finding a package's rows passes over those of its other lengths too.
_WALK, _LINES = range(2, 132), range(2, 72)
_FIRST_WORKING_COLUMN = 11
_RESPELL = "Write it as on the Ability List, or like so: Craft: Smith"
_WEALTHS = (Wealth.WEALTHY, Wealth.POOR)


class _Picks(NamedTuple):
    label: Step
    package: Step
    years: Step
    times: Step
    fault: Step


class _Lines(NamedTuple):
    text: Step
    xp: Step
    times: Step
    is_cut: str


def builder() -> View:
    view = _form()
    working = Working(view, _FIRST_WORKING_COLUMN)
    picks = _picks(view, working)
    lines = _lines(working, picks)
    default = spelled(working, slot_default(working, lines.text))

    entries = range(AFFINITIES.start, CHOICES.stop)
    typed = working.step(entries, f'IF(#={AFFINITIES.stop},"",TRIM(B#&""))')
    named = spelled(working, typed).name
    affinity, old = Step(named.letter, AFFINITIES), Step(named.letter, CHOICES)
    taken = working.step(CHOICES, 'TRIM(C#&"")')
    new = spelled(working, taken)
    swapped = working.then(new.name, str(old))
    # The XP to move: 0 for the whole Ability, and -1 for what is no amount.
    part = working.step(CHOICES, 'IF(TRIM(A#&"")="",0,IFERROR(IF(AND(A#+0=INT(A#+0),A#+0>0),A#+0,-1),-1))')
    faults = [
        picks.fault,
        working.step(AFFINITIES, f'IF(AND({typed}<>"",{affinity}=""),"{_RESPELL}","")'),
        working.then(taken, _choice_fault(working, typed, swapped, new.name, part, default.name, lines.xp)),
    ]
    for fault in faults[1:]:
        for row in fault.rows:
            view.formula(f"D{row}", on_row(str(fault), row), Look.NOTE)
    for fault in faults:
        view.red_when[f"B{fault.rows[0]}:D{fault.rows[-1]}"] = f'${fault.letter}{fault.rows[0]}<>""'

    _draw_age(view, picks)
    has_more = _draw_results(view, working, *_chosen(working, lines, default, swapped, new, part), affinity)
    strange = working.then(lines.text, f'IF({default.name}="",1,0)')
    first_strange = lines.text.at(f"MATCH(1,{strange.whole},0)")
    lesser_trouble = first_true(
        (f"SUM({strange.whole})>0", f'"Packages has """&{first_strange}&""". {_RESPELL}"'),
        (f"{AGE}>{build.OLDEST_BUILD}", f'"A new character can be {build.OLDEST_BUILD} at most."'),
        (f"OR({lines.is_cut},{has_more})", '"This build is too long to show in full. The command takes all of it."'),
    )
    trouble = first_true(
        (f'{picks.label.at(1)}=""', '"Pick a childhood."'),
        (_by_wealth({each: f'{_wealth()}<>"{each.lower()}"' for each in Wealth}), '"Pick a Wealth, or clear it."'),
        ("+".join(f'SUMPRODUCT(({each.whole}<>"")*1)' for each in faults) + ">0", '"Mend the red rows first."'),
        otherwise=working.cell(lesser_trouble),
    )
    view.formula(f"{STATUS}:I2", trouble, Look.LABEL)
    view.red_when[STATUS] = f'{STATUS}<>""'
    view.formula(f"{COMMAND}:D37", _command(working, picks, affinity, swapped, new.name, part), Look.COMMAND)
    return view


def _form() -> View:
    view = View(BUILDER, heights={1: 34}, print_area=f"A1:I{RESULTS.stop}", landscape=True)
    view.widths = {"A": 11, "B": 34, "C": 22, "D": 44, "E": 2, "F": 34, "G": 7, "H": 7, "I": 13}
    view.put("A1:D1", "Build a character", Look.TITLE)
    for cell, label in {"A3": "Name", "A4": "Wealth", "F3": "Age", "F4": "Highest score, without an Affinity"}.items():
        view.put(cell, label, Look.LABEL)
    view.put(f"A{PICKS[0]}", "Childhood", Look.LABEL)
    view.put(f"A{PICKS[1]}", "Then", Look.LABEL)
    headings = {
        PICKS.start: ("Career", "Package", "Times (blank is 1)", None),
        AFFINITIES.start: ("Affinities", "Ability", None, None),
        CHOICES.start: ("XP to move", "Instead of", "Take", "Leave XP blank to swap the whole Ability"),
    }
    for row, texts in headings.items():
        for letter, text in zip("ABCD", texts, strict=True):
            view.put(f"{letter}{row - 1}", text, Look.HEADING)
    for letter, text in zip("FGHI", ("Ability", "XP", "Score", "Over the cap"), strict=True):
        view.put(f"{letter}{RESULTS.start - 1}", text, Look.HEADING)
    view.put("A30:D30", "To add this character, save and close this file, then in a terminal", Look.HEADING)
    view.put("A38:D38", "Put this file's name for BOOK.xlsx. Add --virtues for Virtues and their XP.", Look.NOTE)

    example: dict[str, Value] = {NAME: "New guard", "B6": "Athletic Childhood", "B7": "Farmer 5", "B8": "Soldier 5"}
    example[f"B{CHOICES.start}"] = NATIVE_LANGUAGE
    inputs = [f"B{row}" for row in (*PICKS, *AFFINITIES, *CHOICES)] + [f"C{row}" for row in (*PICKS[1:], *CHOICES)]
    for cell in (NAME, WEALTH, *inputs, *(f"A{row}" for row in CHOICES)):
        view.put(cell, example.get(cell), Look.INPUT)
    view.dropdowns = {
        WEALTH: tuple(each.value for each in _WEALTHS),
        f"B{PICKS[0]}:B{PICKS[-1]}": (PACKAGE_LABELS,),
        f"B{AFFINITIES[0]}:B{AFFINITIES[-1]}": (ABILITY_NAMES,),
        f"B{CHOICES[0]}:C{CHOICES[-1]}": (ABILITY_NAMES,),
    }
    return view


def _picks(view: View, working: Working) -> _Picks:
    label = working.step(PICKS, 'TRIM(B#&"")')
    position = working.then(label, f'IFERROR(MATCH({literal(str(label))},Packages[Label],0),"")')
    package = working.then(position, f"TRIM(INDEX(Packages[Package],{position}))")
    years = working.then(position, f"INDEX(Packages[Years],{position})+0")
    typed_times = f"IFERROR(IF(AND(C#+0=INT(C#+0),C#+0<={MOST_TIMES}),MAX(C#+0,0),0),0)"
    times = working.then(position, f'IF(OR(#={PICKS.start},TRIM(C#&"")=""),1,{typed_times})')
    is_childhood = f'LOWER(TRIM(INDEX(Packages[Kind],{position})&""))="{CHILDHOOD}"'
    fault = working.then(
        label,
        first_true(
            (f'{position}=""', '"Pick a package from the list"'),
            (f"AND(#={PICKS.start},NOT({is_childhood}))", '"The first package must be a childhood"'),
            (f"AND(#>{PICKS.start},{is_childhood})", '"A character has one childhood"'),
            (f"{times}=0", f'"Times must be a whole number from 1 to {MOST_TIMES}"'),
        ),
    )
    lived = working.then(position, f"{years}*{times}")
    in_all = f"SUMIFS({lived.whole},{package.whole},{equals(str(package))})"
    requires = f'TRIM(INDEX(Packages[Requires],{position})&"")'
    advice = (
        f'IF({in_all}>{MOST_YEARS_IN_A_PACKAGE},"Over {MOST_YEARS_IN_A_PACKAGE} years in all. ","")'
        f'&IF(OR({requires}="",LOWER({requires})="none"),"","Needs a Virtue for "&{requires}&".")'
    )
    for row in PICKS:
        view.formula(f"D{row}", on_row(f'IF(OR({label}="",{fault}<>""),{fault},{advice})', row), Look.NOTE)
    return _Picks(label, package, years, times, fault)


def _lines(working: Working, picks: _Picks) -> _Lines:
    """Walk down Packages for one pick after another. Its rows need not be together: the GM may sort the table."""
    pick, position, count = (working.reserve(_WALK) for _ in range(3))
    working.fill(pick, f'{pick.above}+IF({position.above}="",1,0)')
    package = working.step(_WALK, f'IF({pick}>{len(PICKS)},"",{picks.package.at(pick)})')
    # Among stars, so as to find a name with stray spaces round it.
    wanted = f'"*"&{literal(str(package))}&"*"'
    working.fill(position, next_match(wanted, "Packages[Package]", f"N({position.above})"), package)
    is_same = f"LOWER(TRIM(INDEX(Packages[Package],{position})))=LOWER({package})"
    is_line = f'AND({is_same},TRIM(INDEX(Packages[Years],{position})&"")={picks.years.at(pick)}&"")'
    working.fill(count, f'{count.above}+IF({position}="",0,IF({is_line},1,0))')

    step = working.reserve(_LINES)
    working.fill(step, f'IFERROR(MATCH({step.count},{count.whole},0),"")')
    text = working.then(step, f'TRIM(INDEX(Packages[Ability],{position.at(step)})&"")')
    xp = working.then(step, f"INDEX(Packages[XP],{position.at(step)})+0")
    times = working.then(step, picks.times.at(pick.at(step)))
    return _Lines(text, xp, times, f"{pick.last}<={len(PICKS)},{count.last}>{len(_LINES)}")


def _position(name: Step, among: Step) -> str:
    return f"MATCH({literal(str(name))},{among.whole},0)"


def _choice_fault(
    working: Working, typed: Step, old: Step, new: Step, part: Step, defaults: Step, line_xp: Step
) -> str:
    with_enough = f'COUNTIFS({defaults.whole},{equals(str(old))},{line_xp.whole},">="&{part})'
    lesser_fault = first_true(
        (f"{_position(old, old)}<{old.count}", '"That Ability is replaced above"'),
        (f"{part}<0", '"XP to move must be a whole number, or blank"'),
        (f"{with_enough}=0", '"No package gives it that much XP"'),
    )
    return first_true(
        (f'{typed}=""', '"Say which Ability it replaces"'),
        (f'OR({new}="",{old}="")', f'"{_RESPELL}"'),
        (f"ISERROR({_position(old, defaults)})", '"These packages do not have that Ability"'),
        otherwise=str(working.then(old, lesser_fault)),
    )


def _chosen(
    working: Working, lines: _Lines, default: Spelled, old: Step, new: Spelled, part: Step
) -> tuple[Step, Spelled]:
    """The XP and the Ability of each line, and after those of each part that a choice moves."""
    choice = working.then(default.name, f"IFERROR({_position(default.name, old)},0)")
    moved = working.then(choice, f"IF({choice}=0,0,MAX(MIN({part.at(choice)},{lines.xp}),0))*{lines.times}")
    kept_xp = working.then(choice, f"{lines.xp}*{lines.times}-{moved}")
    moved_xp = working.reserve(CHOICES)
    working.fill(moved_xp, f'IF({part}>0,SUMIFS({moved.whole},{choice.whole},{moved_xp.count}),"")')

    def with_parts(of_lines: Step, of_parts: Step) -> Step:
        both = working.reserve(range(_LINES.start, _LINES.stop + len(CHOICES)))
        at = f"{both.count}-{len(_LINES)}"
        working.fill(both, f'IF({at}<=0,{of_lines.at(both.count)},IF({part.at(at)}>0,{of_parts.at(at)},""))')
        return both

    is_swapped = f"IF({choice}=0,FALSE,{part.at(choice)}=0)"
    spelling = (
        with_parts(working.then(choice, f"IF({is_swapped},{taken.at(choice)},{kept})"), taken)
        for kept, taken in zip(default, new, strict=True)
    )
    return with_parts(kept_xp, moved_xp), Spelled(*spelling)


def _wealth() -> str:
    return f'LOWER(TRIM({WEALTH}&""))'


def _by_wealth(results: dict[Wealth, str]) -> str:
    formula = results[Wealth.ORDINARY]
    for wealth in _WEALTHS:
        formula = f'IF({_wealth()}="{wealth.lower()}",{results[wealth]},{formula})'
    return formula


def _draw_age(view: View, picks: _Picks) -> None:
    years = "+".join(on_row(f"N({picks.years})*N({picks.times})", row) for row in PICKS[1:])
    slowness = _by_wealth({wealth: f"{pace.denominator}/{pace.numerator}" for wealth, pace in WEALTH_PACE.items()})
    view.formula(AGE, f"{build.CHILDHOOD_YEARS}+ROUNDUP(({years})*{slowness},0)", Look.RESULT)
    ages, caps = (",".join(map(str, column)) for column in zip(*build.CAPS, strict=True))
    view.formula(CAP, f"LOOKUP({AGE},{{{ages}}},{{{caps}}})", Look.RESULT)


def _draw_results(view: View, working: Working, line_xp: Step, line: Spelled, affinities: Step) -> str:
    """Draw each Ability with its XP and score. Returns the condition that there are more Abilities than rows."""
    first = working.then(line.name, f'IF({_position(line.name, line.name)}={line.name.count},LOWER({line.name}),"")')
    rank = working.ranked(first)
    at = working.reserve(RESULTS)
    working.fill(at, f'IFERROR(MATCH({at.count},{rank.whole},0),"")')
    name = working.then(at, line.name.at(at))
    kind = working.then(at, f'LOWER(TRIM(INDEX(AbilityList[Type],{line.listing.at(at)})&""))')
    affinity = working.then(at, f"ISNUMBER({_position(name, affinities)})")
    total = f"SUMIFS({line_xp.whole},{line.name.whole},{equals(str(name))})"
    free = f'IF({kind}="{SUPERNATURAL.lower()}",{build.FREE_SUPERNATURAL_XP},0)'
    is_priced_as_art = f'OR({kind}="{ART.lower()}",{kind}="{ACCELERATED.lower()}")'
    cap = f"({CAP}+IF({affinity},{build.AFFINITY_RAISES_CAP},0))"
    shown = {
        "F": str(name),
        "G": f"ROUNDUP({total}*IF({affinity},1.5,1),0)+{free}",
        "H": formulas.score("G#", f"IF({is_priced_as_art},{ART_COST},{ABILITY_COST})"),
        "I": f'IF(OR({is_priced_as_art},G#<={formulas.xp_for(cap)}),"",G#-{formulas.xp_for(cap)})',
    }
    for row in RESULTS:
        for letter, formula in shown.items():
            view.formula(f"{letter}{row}", on_row(f'IF({at}="","",{formula})', row))
    view.red_when[f"F{RESULTS[0]}:I{RESULTS[-1]}"] = f'$I{RESULTS[0]}<>""'
    over = f"SUM(I{RESULTS[0]}:I{RESULTS[-1]})"
    view.formula("H3:I4", f'IF({over}=0,"","recruit moves "&{over}&" XP to the lowest Abilities")', Look.PARAGRAPH)
    return f"MAX({rank.whole})>{len(RESULTS)}"


def _argument(text: str) -> str:
    """In double quotes, without the characters that a shell would still act on there."""
    for mark, instead in (('""', "'"), ("`", "'"), ("$", ""), ("\\", "")):
        text = f'SUBSTITUTE({text},"{mark}","{instead}")'
    return f'""""&{text}&""""'


def _command(working: Working, picks: _Picks, affinity: Step, old: Step, new: Step, part: Step) -> str:
    repeated = f'IF(N({picks.times})>1," x"&{picks.times},"")'
    packages = working.joined(PICKS, f'IF({picks.label}="","","; "&{picks.label}&{repeated})').last
    affinities = working.joined(AFFINITIES, f'IF({affinity}="",""," --affinity "&{_argument(str(affinity))})').last
    choices = working.joined(CHOICES, f'IF({old}="","","; "&{old}&"="&{new}&IF({part}>0," "&{part},""))').last
    parts = (
        '"offseason recruit BOOK.xlsx "',
        working.cell(_argument(f'IF(TRIM({NAME}&"")="","NAME",TRIM({NAME}&""))')),
        f'" --packages "&{_argument(f"MID({packages},3,2000)")}',
        _by_wealth({wealth: f'" --wealth {wealth}"' if wealth else '""' for wealth in Wealth}),
        affinities,
        working.cell(f'IF({choices}="",""," --choices "&{_argument(f"MID({choices},3,2000)")})'),
    )
    return "&".join(parts)
