import pytest

from gmscreen.text import Bilingual, listing, msg, nmsg, pmsg, render, set_language, signed
from gmscreen.text.language import decimal, percent, system_language


def test_a_message_follows_the_language_in_which_it_is_shown():
    message = msg("Turn of {name}", name=Bilingual("Guard", "Guardia"))
    assert render(message) == "Turn of Guard"
    set_language("es")
    assert (render(message), render(message, "en")) == ("Turno de Guardia", "Turn of Guard")


def test_the_user_s_own_text_is_neither_translated_nor_filled_in():
    assert render("Damage", "es") == "Damage"
    message = msg("{name}: {roll}", name="{roll} \\1 {0.__class__}", roll="x")
    assert render(message) == "{roll} \\1 {0.__class__}: x"


def test_a_template_that_is_no_longer_known_still_shows():
    assert render(msg("{n} old {things}", n=2), "es") == "2 old {things}"


@pytest.mark.parametrize(
    ("n", "english", "spanish"),
    [(0, "0 degrees", "0 grados"), (1, "1 degree", "1 grado"), (2, "2 degrees", "2 grados")],
)
def test_only_one_is_singular(n, english, spanish):
    message = nmsg("success, {n} degree", "success, {n} degrees", n)
    assert (render(message), render(message, "es")) == (f"success, {english}", f"éxito, {spanish}")


def test_a_context_chooses_the_gender():
    forms = [render(pmsg(gender, "Dead"), "es") for gender in ("masculine", "feminine")]
    assert forms == ["Muerto", "Muerta"]


def test_lists_and_signs():
    assert render(listing(1, "b", msg("Damage")), "es") == "1, b, Daño"
    assert [signed(n) for n in (2, 0, -2)] == ["+2", "+0", "−2"]


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.0004, "< 0.1%"), (0.352, "35.2%"), (0.9996, "> 99.9%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_certain_or_impossible(chance, shown):
    assert percent(chance) == shown


def test_spanish_numbers_take_a_decimal_comma():
    assert [decimal(n) for n in (4.2, 100, 13.658)] == ["4.2", "100", "13.66"]
    set_language("es")
    assert (decimal(4.2), percent(0.352)) == ("4,2", "35,2 %")


@pytest.mark.parametrize(
    ("setting", "language"),
    [("es", "es"), ("es_MX.UTF-8", "es"), ("es:en", "es"), ("et_EE", "en"), ("C", "en")],
)
def test_the_system_s_language_is_spanish_or_else_english(monkeypatch, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == language
