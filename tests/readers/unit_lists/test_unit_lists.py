import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from gmscreen.campaign.exchange.unit_lists import roster_of
from gmscreen.readers.unit_lists import UnitList, read_unit_list, to_csv
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.text import UserError, render, set_language
from gmscreen.text.region import list_separator

ROWS = [
    ["Nombre", "Entrenamiento", "Tipos", "Cantidad"],
    ["Picas de Oña", "veterana", "infantería + arqueros", 1],
    ["Hoces", "novata", "levas campesinas", 3],
]
FROM_ROWS = ["1 Picas de Oña: veteran infantry archers", "3 Hoces: green peasant_levies"]


def brief(source):
    units = read_unit_list(source).units
    return [f"{u.count} {u.name}: {u.training} {' '.join(u.types)}" for u in units]


def findings(source, preset="example"):
    return [fault.code for fault in read_unit_list(source).findings(Costs(preset=preset))]


def table(delimiter, rows=ROWS):
    return "\r\n".join(delimiter.join(map(str, row)) for row in rows)


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Picas: competente infantería + arqueros", "1 Picas: trained infantry archers"),
        ("Picas: INFANTERIA y ARQUERO competentes", "1 Picas: trained infantry archers"),
        ("Picas: arqueros e infantería de élite", "1 Picas: elite archers infantry"),
        ("Picas: caballeri\u0301a e\u0301lite", "1 Picas: elite cavalry"),
        ("Faro: Competente, Guarnición", "1 Faro: trained garrison"),
        ("Faro: Guarnición, Competente", "1 Faro: trained garrison"),
        ("Faro: veterana, barcos de guerra, marineros", "1 Faro: veteran warships sailors"),
        ("2x Green Peasant Levies", "2 : green peasant_levies"),
        ("2 × Green Peasant Levy", "2 : green peasant_levies"),
        ("- 2 trained archers", "2 : trained archers"),
        ("3. Trained Archers x2", "2 : trained archers"),
        ("• Trained Archers (2 units)", "2 : trained archers"),
        ("Trained Archers (6)", "1 : trained archers"),
        ("Trained Archers (2 units, 6 Power)", "2 : trained archers"),
        ("Trained Archers x2 (12)", "2 : trained archers"),
        ("Trained Archers: 8", "1 : trained archers"),
        ("Trained Archers - 8 Power", "1 : trained archers"),
        ("2 unidades de arqueros veteranos", "2 : veteran archers"),
        ("2x Hoces: levas novatas", "2 Hoces: green peasant_levies"),
        ("Hoces x2: levas novatas", "2 Hoces: green peasant_levies"),
        ("Hoces: 2x levas novatas", "2 Hoces: green peasant_levies"),
        ("Ford Guard – Elite Personal Guard", "1 Ford Guard: elite personal_guard"),
        ("Ford Guard (trained infantry/archers)", "1 Ford Guard: trained infantry archers"),
        ("Ford Guard\ttrained\tinfantry", "1 Ford Guard: trained infantry"),
        ("Red, White and Blue: green raiders", "1 Red, White and Blue: green raiders"),
        ("Elite Archers: green archers", "1 Elite Archers: green archers"),
        ("Notary's Men: green archers", "1 Notary's Men: green archers"),
        ("Total Wreckers: green raiders", "1 Total Wreckers: green raiders"),
        ("1st Lances: green cavalry", "1 1st Lances: green cavalry"),
        ("**Bows**: green archers.", "1 Bows: green archers"),
        ('<b>Tom & "Jerry"</b> =1+1: green scouts', '1 <b>Tom & "Jerry"</b> =1+1: green scouts'),
        ("Trained Infantry, Green Archers (4)", "1 : trained infantry|1 : green archers"),
        ("Units: Trained Infantry and 2 Green Archers", "1 : trained infantry|2 : green archers"),
        ("Power 30: green scouts; elite cavalry", "1 : green scouts|1 : elite cavalry"),
        ("A: green scouts, B: elite cavalry", "1 A: green scouts|1 B: elite cavalry"),
        ("A: green scouts and B: elite cavalry", "1 A: green scouts|1 B: elite cavalry"),
        (
            "A: green scouts. Cat and Dog: elite cavalry",
            "1 A: green scouts|1 Cat and Dog: elite cavalry",
        ),
        ("Part 2: Revenge: green scouts", "1 Part 2: Revenge: green scouts"),
        ("Guardia (2 unidades): infantería novata", "2 Guardia: green infantry"),
        ("Riders: Veteran Cavalry (stationed at the ford)", "1 Riders: veteran cavalry"),
        ("Power 45 - green scouts (5), Two Elite Archers", "1 : green scouts|2 : elite archers"),
        ("Trained Archers (2 units, 8 each)", "2 : trained archers"),
        ("Trained Archers*2", "2 : trained archers"),
        ("2xHoces: levas novatas", "2 Hoces: green peasant_levies"),
        ("Arqueros de Élite - novata arqueros", "1 Arqueros de Élite: green archers"),
        ("Batidores, novatos, Caballería, élite", "1 : green scouts|1 : elite cavalry"),
    ],
)
def test_lines_as_people_type_them(line, expected):
    assert brief(line) == expected.split("|")


def test_what_is_not_a_unit_is_a_title_a_resource_or_a_note():
    listing = read_unit_list(
        "# Casa Élite\nLema: «Pocos»\nDefensa 20, Poder: 45\n\nUnidades:\n-----\n"
        "Picas: infantería novata\nLa caballería veterana sale al alba\nNota: arqueros caros\n"
    )
    assert (listing.title, listing.motto, len(listing.units)) == ("Casa Élite", "Pocos", 1)
    assert listing.resources == {"defence": 20, "power": 45}
    assert [number for number, _ in listing.unread] == [8, 9]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (
            "Picas: competente infanteira",
            "“infanteira” is not a type of unit. Did you mean Infantry?",
        ),
        ("Picas: competnte infantería", "“competnte” is not a training. Did you mean Trained?"),
        ("Picas: competnte infanteira", "is not a"),
        ("2x Trained Dragons", "“Dragons” is not a type of unit."),
        ("Legendary Archers", "“Legendary” is not a training. These are: Green, Trained"),
        ("Dragones: veteranos jinetes de dragón", "“jinetes dragón” is not a type"),
        ("Trained Dragons, Green Archers", "“Dragons” is not a type"),
        ("Green Archers, Trained Dragons", "“Dragons” is not a type"),
        ("Trained Infantry + Wizards", "“Wizards” is not a type"),
        ("A: trained dragons, B: green archers", "“dragons” is not a type"),
        ("Lanzas: competente dragones de la noche", "is not a type"),
        ("Guardia: experta piqueros", "is not a"),
        ("Green archers who ride upon great white bears", "is not a type"),
        ("Picas: infantería", "needs one training"),
        ("Picas: veterana", "needs at least one type"),
        ("Picas: green veteran archers", "needs one training"),
        ("0x green archers", "from 1 to 999"),
        ("Picas: -2x green archers", "from 1 to 999"),
        ("1.5x green archers", "Count"),
        ("2x green archers (3 units)", "more than one count"),
    ],
)
def test_a_bad_unit_is_an_error_that_names_its_line(line, problem):
    with pytest.raises(UserError, match=r"^Line 3: ") as error:
        read_unit_list(f"House X\ngreen scouts\n{line}\n")
    assert problem in str(error.value)


def test_several_bad_lines_are_named_at_once():
    with pytest.raises(UserError, match=r"(?s)^Line 1: .*\nLine 3: "):
        read_unit_list("green scuots\ngreen scouts\ngrene scouts")


def test_stated_costs_that_fit_the_other_table_say_so():
    published = "Trained Infantry (7)\n2x Green Archers (8)"
    assert findings(published) == ["other_cost_table"]
    assert findings(published, "published") == []
    assert findings("Trained Infantry (9)\nGreen Archers (40)") == ["stated_cost"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " | "])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_tables_in_any_dialect(delimiter, encoding):
    rows = [["Casa Oña", "", ""], [], *(row[::-1] for row in ROWS), ["", "", "", ""]]
    data = table(delimiter, rows).encode(encoding)
    assert brief(data) == FROM_ROWS
    assert read_unit_list(data).title == "Casa Oña"


@pytest.mark.parametrize("count", ["3,0", "3.00", "3E+00", "'3", "x3", " 3 "])
def test_a_count_as_a_spreadsheet_writes_it(count):
    assert brief(table(";", [*ROWS[:2], [*ROWS[2][:3], count]])) == FROM_ROWS


@pytest.mark.parametrize(
    "title",
    [
        "Guarnición de Valdeluz",
        "Tropas de élite",
        "House Archer",
        "Casa Oña: la hueste",
        "Casa Oña - tropas de élite",
        "Hueste del Norte (caballería pesada)",
    ],
)
def test_a_title_may_hold_a_type_or_a_training(title):
    assert read_unit_list(f"{title}\ngreen scouts").title == title


def test_a_first_line_that_may_be_a_unit_is_never_the_title_unreported():
    assert findings("Dragones: Guardia Roja\ngreen scouts") == ["unread"]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "line",
    [
        "Lanzas de la Aurora - caballería experta",
        "Guardia del Vado (competnte infanteria)",
        "House Guard - Veteran Personal Gaurd",
    ],
)
def test_a_bad_unit_is_an_error_on_the_first_line_too_and_in_any_case(line, case):
    with pytest.raises(UserError, match=r"^Line 1: .* is not a"):
        read_unit_list(f"{case(line)}\ngreen scouts")


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "line", ["Comandante: Ser Oswin", "Sede: Aguas Dulces", "Heir: Tom Rivers"]
)
def test_a_houses_people_and_places_are_notes_in_any_case(line, case):
    assert read_unit_list(f"green scouts\n{case(line)}").notes == case(line)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("2º Tercio", "2º Tercio"), ("Defensa 2", "Defensa 2"), ("*Stars*", "Stars"), ("* A*", "A*")],
)
def test_a_name_keeps_all_its_words(typed, name):
    listing = read_unit_list(f"Casa Oña\n{typed}: green scouts\n3º Green Archers")
    assert ([unit.name for unit in listing.units], listing.resources) == ([name, ""], {})


@pytest.mark.parametrize("line", ["Contacto: Pedro Torres", "Home: Iron Islands"])
def test_a_proper_name_under_any_label_is_a_note(line):
    assert read_unit_list(f"green scouts\n{line}").notes == line


def test_too_long_a_name_is_refused_in_plain_words():
    with pytest.raises(UserError, match="Line 1: The text is over the limit of 250 characters"):
        read_unit_list("x" * 300 + ": green scouts")


def test_a_fault_in_a_workbook_names_its_sheet():
    with pytest.raises(UserError, match=r"^Sheet “Sheet2”, row 2: “dragones”"):
        read_unit_list(workbook(ROWS, [ROWS[0], ["A", "novata", "dragones"]]))


def test_row_numbers_with_a_gap_are_no_counts_and_are_reported():
    text = "No.,training,types\n1,green,scouts\n3,green,scouts\n4,green,scouts"
    assert (set(brief(text)), findings(text)) == ({"1 : green scouts"}, ["row_numbers"])


@pytest.mark.parametrize(
    ("header", "numbers", "counts"),
    [
        ("Nº;tipos;entrenamiento", "123", "111"),
        ("No.;types;training", "213", "111"),
        ("No.;types;training", "121", "121"),
    ],
)
def test_a_column_of_numbers_is_the_count_unless_it_numbers_the_rows(header, numbers, counts):
    rows = "".join(f"\n{number};scouts;green" for number in numbers)
    assert "".join(line[0] for line in brief(f"{header}{rows}\n5;TOTAL;")) == counts
    assert {line[0] for line in brief(f"{header};count" + rows.replace("green", "green;4"))} == {
        "4"
    }


def test_cells_beyond_the_header_are_further_types_or_reported():
    text = "name,training,types\nGuard,trained,infantry,archers,tall"
    assert (brief(text), findings(text)) == (["1 Guard: trained infantry archers"], ["unread"])


def test_a_formula_that_was_never_calculated_is_refused():
    with pytest.raises(UserError, match="formula in D2"):
        read_unit_list(workbook([ROWS[0], [*ROWS[1][:3], "=1+2"]]))


def test_a_total_row_and_a_strange_column_are_kept():
    rows = [[*ROWS[0], "Color"], [*ROWS[1], "rojo"], ROWS[2], ["Total", "", "", 4]]
    listing = read_unit_list(table(";", rows))
    assert (listing.units[0].notes, listing.notes) == ("Color: rojo", "Total, 4")


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Total War,trained,dragons,2", "“dragons”"),
        ("Picas,,,2", "needs one training"),
        ("Picas,novata,,2", "at least one type"),
        ("Picas,novata,arqueros,dos", "“dos”"),
        ('"Picas,novata,arqueros,1\nA,novata,arqueros,1\n', "never closes"),
    ],
)
def test_a_bad_row_is_an_error(row, problem):
    with pytest.raises(UserError, match=f"Line 4.*{problem}"):
        read_unit_list(f"{table(',')}\n{row}")


def test_a_workbook_reads_as_its_table_or_its_lines():
    assert (
        brief(workbook([["Ideas"]], [["Casa"], [], *([None, *row] for row in ROWS)])) == FROM_ROWS
    )
    assert brief(workbook([["2x green scouts"]])) == ["2 : green scouts"]


def test_past_5000_units_it_refuses():
    with pytest.raises(UserError, match="up to 5000"):
        read_unit_list("green scouts\n" * 5001)


@pytest.mark.parametrize("language", ["es", "en"])
def test_an_export_reads_back_the_same_and_holds_no_formula(language):
    set_language(language)
    everything = {
        "name": '=1+1; <b>Tom & "Jerry"</b>',
        "training": "elite",
        "types": ("special", "cavalry", "garrison", "guerrillas"),
        "count": 3,
        "ranks": {"fighting": 5, "will": 1},
        "special_abilities": ("will", "healing", "animal_handling"),
        "upgrades": ("armour", "fighting", "missile"),
        "away": True,
        "dismounted": True,
        "mount_athletics": 5,
        "mount_endurance": 3,
        "terrain": "-marismas",
        "commander": "@Ser Tello",
        "damage": (0, 2, 5),
        "paid_as": "veteran",
        "extra_ranks": 2,
        "notes": '\'+one\n\ntwo, "three"',
    }
    assert Unit.model_fields.keys() - everything.keys() == {
        "id",
        "house",
        "position",
        "carries",
        "in_bin",
    }
    ships = {"types": ("warships",)}
    choices = [
        everything,
        {},
        {},
        {**ships, "carries": "1"},
        {**ships, "name": "Total", "carries": "3"},
    ]
    units = [Unit(id=str(n + 1), position=n, **each) for n, each in enumerate(choices)]
    data = to_csv(roster_of(UnitList(units=units), Costs()))
    assert read_unit_list(data).units == units
    assert findings(data) == []
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=list_separator())
    assert data.startswith(b"\xef\xbb\xbf")
    assert not [cell for row in rows for cell in row if cell[:1] in tuple("=+-@")]


PIECES = st.sampled_from(
    [*'\n,;:()|"x2+- \t#', "green", "archers", "name", "types", "poder", "٣", "9" * 30]
)


@given(st.one_of(st.text(), st.lists(PIECES, max_size=30).map("".join), st.binary()))
def test_any_text_gives_units_or_a_clear_error(source):
    try:
        listing = read_unit_list(source)
    except UserError as error:
        assert render(error.message)  # noqa: PT017
    else:
        assert len(roster_of(listing, Costs()).army.profiles) == len(listing.units)


def test_a_stray_cell_far_from_the_table_is_named():
    book, file = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.active["XFD1048576"] = "?"
    book.save(file)
    with pytest.raises(UserError, match="as far as XFD1048576"):
        read_unit_list(file.getvalue())


def test_a_csv_from_excel_for_the_mac_is_read_and_utf_16_with_no_mark_is_refused():
    assert brief(table(";").replace("\r\n", "\r").encode("mac_roman")) == FROM_ROWS
    with pytest.raises(UserError, match="as UTF-8"):
        read_unit_list(table(";").encode("utf-16-le"))
