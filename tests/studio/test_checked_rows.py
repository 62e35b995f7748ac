"""A save checks only the rows that changed, and must answer as a studio that has just read the files would."""

import pytest

from sheetsmith.workflows import load
from studio_support import Routes

HEAD = "Game,Name,Player,Tag,Positive Traits,Negative Traits\n"
ROWS = "fsl,Io,Sam,lucky,Maps;Oars;Songs,Geese\nfsl,Ash,Noor,skilled,Locks;Lies;Knots,Dogs\n"


@pytest.fixture
def night(tmp_path):
    (tmp_path / "night.csv").write_text(HEAD + ROWS)
    ask = Routes(tmp_path)
    return ask, ask("nights/open", file="night.csv")


def typed(ask, state, row, header, text):
    column = state["rows"][0].index(header)
    return ask("nights/cell", file=state["file"], row=row, cells=state["rows"][row], column=column, text=text)


def test_each_answer_is_what_a_new_studio_reads(night, tmp_path):
    ask, state = night
    other_id = state["rows"][2][state["rows"][0].index("Sheetsmith ID")]
    for edit in (
        (1, "Name", "Wren"),
        (1, "Tag", "nonsense"),
        (1, "Tag", "skilled"),
        (2, "Table", ""),
        (2, "Game", "chess"),
        (2, "Game", "fsl"),
        (1, "Sheetsmith ID", other_id),
        (0, "Tag", "Notes"),
    ):
        state = typed(ask, state, *edit)
        assert state == Routes(tmp_path)("nights/open", file=state["file"]), edit


def test_only_the_row_that_was_typed_in_is_checked(night, monkeypatch):
    checked, real = [], load.check_node
    monkeypatch.setattr(load, "check_node", lambda *args: checked.append(args) or real(*args))
    typed(*night, 1, "Name", "Wren")
    assert len(checked) == 1


def test_other_house_rules_check_every_row_again(night, tmp_path):
    ask, state = night
    (tmp_path / "night" / "house.yaml").write_text("game: fsl\ntitle: Ours\n")
    assert not ask("nights/settings", file="night", settings={"rules": ["house.yaml"]})["problems"]
    before = typed(ask, state, 1, "Positive Traits", "Maps;Oars;Songs;Ropes")["problems"]
    (tmp_path / "night" / "house.yaml").write_text("game: fsl\nrules:\n  max_positive_traits: 3\n")
    after = ask("nights/open", file="night")["problems"]
    assert before != after == Routes(tmp_path)("nights/open", file="night")["problems"]
