"""The menu commands for houses, their armies and their arms."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gmscreen.model.records import BATTLE
from gmscreen.rules.features import INVESTING
from gmscreen.text import Text, msg
from gmscreen.ui.commands.command import Command, Entries, Menu, Shell, at_houses
from gmscreen.ui.commands.targets import (
    on_armorial,
    on_army,
    on_battle,
    on_heraldry,
    on_house,
    on_houses,
)

if TYPE_CHECKING:
    from gmscreen.ui.panels.house.family.page import FamilyPage
    from gmscreen.ui.state.open_house import OpenHouse


def _open_house(shell: Shell) -> "OpenHouse":
    from gmscreen.ui.state.open_house import OpenHouse

    return OpenHouse.of(shell.session)


def _has_a_house(shell: Shell) -> bool:
    return at_houses(shell) and _open_house(shell).house is not None


def _has_a_unit(shell: Shell) -> bool:
    return at_houses(shell) and bool(_open_house(shell).units)


def _generate(*, as_a_banner: bool) -> Callable[[Shell], None]:
    def generate(shell: Shell) -> None:
        shell.desk.reveal("houses")
        open_house = _open_house(shell)
        open_house.generate(open_house.house if as_a_banner else None)

    return generate


def _generate_rival(shell: Shell) -> None:
    shell.desk.reveal("houses")
    open_house = _open_house(shell)
    open_house.generate(rival=open_house.house)


def _new_house(shell: Shell) -> None:
    shell.desk.reveal("houses")
    on_house.shown(shell).make_new()


def _known_house_arms(shell: Shell) -> None:
    on_house.shown(shell).arms.edit()
    on_heraldry.shown(shell).steps.show_known()


def _march(shell: Shell) -> None:
    """Starts a battle of the open house, against the one that its forecast is for."""
    if house := _open_house(shell).house:
        prospects = on_army.shown(shell).prospects
        prospects.show_house(house)
        on_battle.shown(shell).make_new([house.id, *filter(None, [prospects.enemy.choice])])


def _on_family(key: str, label: Text, use: "Callable[[FamilyPage], object]") -> Command:
    return _house(key, label, lambda panel: use(panel.family_in_sight()))


_house = on_house.when(_has_a_house)
_unit = on_army.when(_has_a_unit)
_arms = on_heraldry.when(at_houses)
_roll = on_armorial.when(at_houses)
_FAMILY = Menu(
    msg("Family"),
    (
        _on_family("show_family", msg("Go to the family tree"), lambda p: p.setFocus()),
        _on_family("add_child", msg("Add a child"), lambda p: p.add("child")),
        _on_family("add_newborn", msg("A child is born today"), lambda p: p.add("newborn")),
        _on_family("add_spouse", msg("Add a spouse"), lambda p: p.add("spouse")),
        _on_family("add_parent", msg("Add a parent"), lambda p: p.add("parent")),
        _on_family("add_head", msg("Add the head or another relative"), lambda p: p.add("head")),
        _on_family("add_retainer", msg("Add to the household"), lambda p: p.add("retainer")),
        _on_family("generate_family", msg("Generate the family"), lambda p: p.generate_family()),
        None,
        _on_family("marry", msg("Marry…"), lambda p: p.marry()),
        _on_family("bury", msg("Dies today"), lambda p: p.bury()),
        _on_family("crown", msg("Succeeds as head of the house"), lambda p: p.crown()),
        _on_family(
            "relative_sheet", msg("Open or make their sheet"), lambda p: p.details.open_sheet()
        ),
        _on_family("remove_relative", msg("Take them out of the family"), lambda p: p.remove()),
    ),
)
_STEWARDSHIP = Menu(
    msg("Holdings and months"),
    (
        _house("house_history", msg("Create the house step by step"), lambda p: p.guide()),
        _house("add_holding", msg("Add a holding"), lambda p: p.add_holding()),
        on_house("holdings_catalogue", msg("Catalogue of holdings…"), lambda p: p.edit_catalogue()),
        None,
        _house("play_month", msg("Play the house's month"), lambda p: p.play_month()),
        _house("after_battle", msg("After a battle…"), lambda p: p.end_battle()),
        _house("npc_year", msg("A year for the NPC houses…"), lambda p: p.play_year()),
    ),
)
_HOUSE = (
    Command("new_house", msg("New house"), _new_house),
    Command(
        "generate_house",
        msg("Generate a house"),
        _generate(as_a_banner=False),
        "Ctrl+H Ctrl+Shift+G",
    ),
    Command(
        "generate_banner",
        msg("Generate a banner house"),
        _generate(as_a_banner=True),
        "Ctrl+Shift+H",
        _has_a_house,
    ),
    Command("generate_rival", msg("Generate a rival house"), _generate_rival, "", _has_a_house),
    on_houses("generate_region", msg("Generate a region…"), lambda p: p.generate_region()),
    _STEWARDSHIP,
    _FAMILY,
    _house("roll_resources", msg("Roll the resources"), lambda p: p.roll_resources()),
    _house("add_members", msg("Add members"), lambda p: p.find_members()),
    on_house.when(_has_a_house, INVESTING)(
        "invest", msg("Invest Glory or coin…"), lambda p: p.members.invest()
    ),
    _house("edit_house_arms", msg("Edit the house's arms"), lambda p: p.arms.edit()),
    Command(
        "known_house_arms", msg("Give the house known arms"), _known_house_arms, "", _has_a_house
    ),
    _house("roll_house_arms", msg("Roll other arms for the house"), lambda p: p.arms.roll()),
    on_houses.when(_has_a_house)(
        "discard_house", msg("Move the house to the bin"), lambda p: p.discard()
    ),
)
_ARMY = (
    on_army("new_unit", msg("New unit"), lambda p: p.make_new(), "Ctrl+U"),
    _unit("copy_unit", msg("Duplicate the unit"), lambda p: p.duplicate(), "Ctrl+Shift+D"),
    _unit("unit_up", msg("Move the unit up"), lambda p: p.move_up(), "Alt+Up"),
    _unit("unit_down", msg("Move the unit down"), lambda p: p.move_down(), "Alt+Down"),
    _unit("give_order", msg("Give an order"), lambda p: p.give_order(), "F7 Ctrl+Return"),
    Command("march", msg("March to battle"), _march, enabled=_has_a_house, needs=BATTLE.needs),
    _unit("discard_unit", msg("Move the unit to the bin"), lambda p: p.discard()),
    None,
    on_army(
        "paste_units", msg("Paste a unit list…"), lambda p: p.paste(), "Ctrl+Shift+U Ctrl+Shift+Y"
    ),
    on_army.when(_has_a_house)(
        "export_units", msg("Export the units as CSV…"), lambda p: p.export()
    ),
    on_army("switch_costs", msg("Use the other cost table"), lambda p: p.switch_costs()),
    on_army("edit_costs", msg("Edit the cost table…"), lambda p: p.edit_costs()),
)
HERALDRY: Entries = (
    on_armorial("new_arms", msg("New arms"), lambda p: p.make_new()),
    on_heraldry("known_arms", msg("Known arms"), lambda p: p.steps.show_known()),
    _arms(
        "roll_arms",
        msg("Roll the steps that are not locked"),
        lambda p: p.steps.roll_all(),
        "F5 Ctrl+Shift+R",
    ),
    _roll("banner_arms", msg("Arms for a banner house"), lambda p: p.make_banner()),
    _roll("copy_arms", msg("Duplicate the arms"), lambda p: p.duplicate()),
    _roll("impale", msg("Impale the two selected"), lambda p: p.join_side_by_side()),
    _roll("quarter", msg("Quarter those selected"), lambda p: p.join_in_quarters()),
    _roll("discard_arms", msg("Move the arms to the bin"), lambda p: p.discard()),
    None,
    _arms("next_charge", msg("Select the next figure"), lambda p: p.view.select_next()),
    _arms("flip_charge", msg("Flip the figure"), lambda p: p.hand.use("flip")),
    _arms("raise_charge", msg("Bring the figure to the front"), lambda p: p.hand.use("front")),
    _arms("lower_charge", msg("Send the figure to the back"), lambda p: p.hand.use("back")),
    _arms("reset_charge", msg("Put the figure back in its place"), lambda p: p.hand.use("reset")),
    _arms("reset_charges", msg("Put every figure back in its place"), lambda p: p.hand.reset_all()),
    None,
    _arms("copy_shield", msg("Copy the shield"), lambda p: p.copy()),
    _arms("export_shield", msg("Export the shield…"), lambda p: p.export()),
    on_heraldry("own_figures", msg("Imported figures…"), lambda p: p.show_own_figures()),
)
ENTRIES: Entries = (*_HOUSE, None, *_ARMY)
