"""The tables of format 1. These classes are only rows: values live in `gmscreen.model`."""

from sqlalchemy import Table
from sqlmodel import Field, SQLModel

APPLICATION_ID = 0x474D5343  # "GMSC"


class RecordRow(SQLModel):
    id: str = Field(primary_key=True)
    checksum: int
    body: str


class SettingsRow(RecordRow, table=True):
    __tablename__ = "settings"


class TrackerRow(RecordRow, table=True):
    __tablename__ = "tracker"


class CombatantRow(RecordRow, table=True):
    __tablename__ = "combatant"


class CharacterRow(RecordRow, table=True):
    __tablename__ = "character"

    name: str
    sort_key: str
    search: str
    system: str
    tier: str
    tag_lines: str
    is_player: bool
    in_bin: bool


class PortraitRow(RecordRow, table=True):
    __tablename__ = "portrait"


class EncounterRow(RecordRow, table=True):
    __tablename__ = "encounter"


class NoteRow(RecordRow, table=True):
    __tablename__ = "note"


class CatalogueRow(RecordRow, table=True):
    __tablename__ = "catalogue"


class ShieldRow(RecordRow, table=True):
    __tablename__ = "shield"


class FigureRow(RecordRow, table=True):
    __tablename__ = "figure"


class HouseRow(RecordRow, table=True):
    __tablename__ = "house"


class UnitRow(RecordRow, table=True):
    __tablename__ = "unit"


class DungeonRow(RecordRow, table=True):
    __tablename__ = "dungeon"


class DelveRow(RecordRow, table=True):
    __tablename__ = "delve"


class SlainRow(RecordRow, table=True):
    __tablename__ = "slain"


class FindTableRow(RecordRow, table=True):
    __tablename__ = "find_table"


class SetAsideRow(SQLModel, table=True):
    """A record that could not be read, and whose place has been taken."""

    __tablename__ = "set_aside"

    id: int | None = Field(default=None, primary_key=True)
    kind: str
    record: str
    body: str


class StepRow(SQLModel, table=True):
    """`start` is the sum of the sizes of all earlier steps, so the cap needs no scan.

    `time` is in seconds since 1970.
    """

    __tablename__ = "step"
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    undone: bool = Field(index=True)
    start: int = Field(index=True)
    size: int
    time: int
    checksum: int
    label: str
    changes: str


class LogRow(SQLModel, table=True):
    __tablename__ = "log"

    id: int | None = Field(default=None, primary_key=True)
    step: int | None = Field(index=True)
    undone: bool
    checksum: int
    search: str
    body: str


def table(name: str) -> Table:
    return SQLModel.metadata.tables[name]
