import pytest

from gmscreen.text import Bilingual, fold, msg, render, sort_key, suggestion
from gmscreen.text.matching import matches, spellings


@pytest.mark.parametrize("query", ["caballeria", "CABALLERÍA", "Caballeri\u0301a", "cavalry"])
def test_a_name_is_found_in_any_case_accent_or_language(query):
    assert matches(query, " ".join(spellings(Bilingual("Cavalry", "Caballería"))))


def test_every_word_of_a_query_must_be_there_in_any_order():
    assert matches("vado guar", fold("Guardia del Vado"))
    assert matches("", fold("Guardia"))
    assert not matches("guardia real", fold("Guardia del Vado"))


def test_folding_evens_out_spaces_and_ligatures():
    assert fold("  Di\N{LATIN SMALL LIGATURE FI}cultad\N{NO-BREAK SPACE}\tÑ ") == "dificultad n"


def test_names_sort_as_in_a_spanish_dictionary_with_numbers_by_value():
    names = ["Duque", "Élite", "espía", "Guard 2", "Guard 10", "Nuño", "Ñato", "Olmo", "Zapador"]
    assert sorted(names[1::2] + names[::2], key=sort_key) == names


def test_near_names_are_suggested_as_they_are_written():
    problem = msg("Unknown.")
    near = suggestion(problem, "cabaleria", ["Caballería", "Zapador"])
    assert render(near) == "Unknown. Did you mean Caballería?"
    assert suggestion(problem, "xyz", ["Caballería"]) == problem
