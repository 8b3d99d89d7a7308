"""Whatever the GM does, in whatever order, nothing is lost and all of it can be undone."""

import inspect
import itertools
import pkgutil
import secrets
import shutil
from importlib import import_module
from typing import get_args

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import gmscreen.campaign
from gmscreen import paths
from gmscreen.campaign.backups import saving
from gmscreen.campaign.backups.drafts import DraftsFile
from gmscreen.campaign.battles import play
from gmscreen.campaign.characters import library
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.demo.opening import open_demo
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering, playing
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.campaign.stewardship.months import Months
from gmscreen.campaign.stewardship.passing_months import Year
from gmscreen.campaign.tourneys import entrants, jousting, tourneys
from gmscreen.campaign.tourneys.step import Step
from gmscreen.rules.chronicle.tourney.state import Tactic
from tests.campaign.anything.battle_moves import at_the_standing_orders, in_mid_battle
from tests.campaign.anything.moves import AREAS, BOARD, FIGHT, MOVES
from tests.campaign.anything.oracle import Oracle
from tests.rules.sampling import IS_LONG

NEED_NO_MOVE = {
    # The oracle's own.
    *(Campaign.undo, Campaign.redo, Campaign.jump_to),
    # The write path, which the operations share.
    *(Step.save, play.save, play.played),
    *(Campaign.commit, Campaign.put_back, Table.commit, playing.save),
    *(Ledger.commit, Months.commit, Year.commit),
    # These play other operations, and `destiny_use` of the moves goes through both.
    *(Campaign.taping, Campaign.retake),
    # It commits again the steps that other operations were refused.
    DraftsFile.recover_typing,
    # These write another file.
    *(exporting.to_json, exporting.to_campaign, dungeons.export),
    *(saving.save_copy, saving.keep_this_version),
}
# The handlers of typed commands only call other operations, and a forecast saves nothing.
NOT_OPERATIONS = ("commands", "forecasts", "log_export")
# The demo's encounters, of which one is an intrigue.
FIGHTS = [f"fight {number}" for number in range(4)]
STARTS = ("empty", "tourney", "battle", "standing orders", *FIGHTS, "dungeon", "fight in a dungeon")
FIRST_DOOR = (6, 5)
seeds = st.integers(0, 2**32)


def count_ids_from(monkeypatch, first):
    numbers = itertools.count(first)
    monkeypatch.setattr(secrets, "token_hex", lambda _: f"{next(numbers):012x}")


def in_mid_joust(campaign):
    """A ransom is owed, a blow can be absorbed, and the other contests are ready to begin."""
    (tourney,) = tourneys.prepared(campaign)
    jousting.conclude(campaign, tourney.id, ransom=9999, winner=1)
    (tello,) = (each for each in library.party(campaign) if each.name == "Ser Tello")
    library.add(campaign, [tello.evolve(sheet=tello.sheet.evolve(coin=5))])
    for contest in ("melee", "archery"):
        entrants.make_up(campaign, tourney.id, contest, 3)
    jousting.ride(campaign, None, tourney.id, [Tactic(cheats=True, modifier=30)] * 2)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Opens a fresh copy of one of `STARTS`."""
    count_ids_from(monkeypatch, 0)
    with open_demo(tmp_path / "demo", seed=1) as demo:
        with Campaign(shutil.copy(demo.path, tmp_path / "tourney"), seed=1) as lists:
            in_mid_joust(lists)
        with Campaign(shutil.copy(demo.path, tmp_path / "battle"), seed=1) as field:
            run_command(Table(field), "wait 70 days")  # so that a house has months to play
            in_mid_battle(field)
        with Campaign(shutil.copy(field.path, tmp_path / "standing orders"), seed=1) as later:
            at_the_standing_orders(later)
        for number, encounter in enumerate(encounters.prepared(demo)):
            encounters.start(Table(demo), encounter)
            saving.save_copy(demo, tmp_path / f"fight {number}")
        entering.enter(Table(demo), dungeons.prepared(demo)[0])
        saving.save_copy(demo, tmp_path / "dungeon")
        playing.Delving(Table(demo)).swing_door(FIRST_DOOR)
        while demo.fight.active.side != "enemy":
            Table(demo).next_turn()
        saving.save_copy(demo, tmp_path / "fight in a dungeon")
    Campaign(tmp_path / "empty", create=True).close()

    def start(name):
        count_ids_from(monkeypatch, 10**6)
        shutil.rmtree(paths.backups_folder(), ignore_errors=True)
        return Oracle(shutil.copy(tmp_path / name, tmp_path / "played"))

    return start


def test_any_run_of_operations_undoes_redoes_reopens_and_exports(start):
    class Evening(RuleBasedStateMachine):
        oracle = None

        @initialize(name=st.sampled_from(STARTS))
        def open(self, name):
            self.oracle = start(name)

        @rule(area=st.sampled_from(range(len(AREAS))), seed=seeds)
        def work_on_one_thing(self, area, seed):
            self.oracle.play_some(list(AREAS[area]), seed)

        @rule(seed=seeds)
        def play(self, seed):
            self.oracle.play_some([*FIGHT, *BOARD, *[Table.act, Table.next_turn] * 8], seed)

        @rule(seed=seeds)
        def do_anything(self, seed):
            self.oracle.play_some(list(MOVES), seed)

        @rule(back=st.integers(1, 3), forward=st.integers(0, 3))
        def undo_and_redo(self, back, forward):
            for step in [self.oracle.undo] * back + [self.oracle.redo] * forward:
                step()

        @rule(number=seeds)
        def jump(self, number):
            self.oracle.jump(number)

        @rule()
        def reopen(self):
            self.oracle.reopen()

        def teardown(self):
            if self.oracle:
                with self.oracle.campaign:
                    self.oracle.audit()

    runs, steps = (150, 40) if IS_LONG else (12, 15)
    options = settings(max_examples=runs, stateful_step_count=steps, phases=[Phase.generate])
    run_state_machine_as_test(Evening, settings=options)


def test_every_move_can_be_done_undone_and_redone(start):
    """A move that was always refused would prove nothing."""

    def is_done(move, attempt):
        if done := oracle.play(move, attempt):
            oracle.undo()
            oracle.redo()
        return done

    waiting = list(MOVES)
    for seed, name in enumerate(STARTS[:0:-1] * 10):
        oracle = start(name)
        with oracle.campaign:
            for attempt in range(3 * seed, 3 * seed + 3):
                waiting = [move for move in waiting if not is_done(move, attempt)]
                if waiting:
                    oracle.play_some([Table.next_turn, Table.impose, recycle_bin.discard], attempt)
            oracle.jump(seed)
            oracle.audit()
        if not waiting:
            break
    assert [move.__qualname__ for move in waiting] == []


def operations():
    """Whatever is public in the campaign layer, and reports that something is `Done`."""
    for found in pkgutil.walk_packages(gmscreen.campaign.__path__, "gmscreen.campaign."):
        if set(found.name.split(".")) & set(NOT_OPERATIONS):
            continue
        module = import_module(found.name)
        classes = [c for name, c in inspect.getmembers(module, inspect.isclass) if name[0] != "_"]
        for owner in (module, *classes):
            for name, function in inspect.getmembers(owner, inspect.isfunction):
                if name[0] != "_" and function.__module__ == found.name:
                    result = function.__annotations__.get("return")
                    commits = {"commit", "put_back"} & set(function.__code__.co_names)
                    if commits or any(
                        each in (Done, "Done") for each in (result, *get_args(result))
                    ):
                        yield function


def test_every_operation_has_a_move():
    lacking = set(operations()) - MOVES.keys() - NEED_NO_MOVE
    # The demo is one of the starts.
    assert {function.__qualname__ for function in lacking} == {"fill_demo"}
