"""Long names are shortened so that they can still be told apart."""

import random

import pytest

from pasang.system.short_names import ShortNames


def test_titles_go_first_when_a_name_is_shortened():
    names = ["Mohammad Abdul Haziq bin Haji Rosli", "Mohammad Abdul Hafiz bin Haji Rosli", "Ali"]
    short = ShortNames(names)
    fitted = [short.fitted(name, lambda text: len(text) <= 14) for name in names]
    assert fitted == ["…Haziq…Rosli", "…Hafiz…Rosli", "Ali"]


@pytest.mark.parametrize("width", [8, 12, 20, 30])
def test_shortened_names_fit_and_are_all_different(width):
    rng = random.Random(width)
    words = ["Mohammad", "Abdul", "bin", "Haji", "Ali", "Ahmad", "Nurhaliza", "Nurhalizah", "نور"]
    names = {" ".join(rng.choices(words, k=rng.randint(1, 8))) for _ in range(200)}
    names |= {f"{'Abdurrahman' * 4}{ending}" for ending in "ab"}
    short = ShortNames(names)
    fitted = {short.fitted(name, lambda text: len(text) <= width) for name in names}
    assert len(fitted) == len(names) and max(map(len, fitted)) <= width


def test_a_word_that_is_cut_gets_a_number_only_if_another_begins_alike():
    names = ["Nurulhidayah", "Nurulhidayat", "Syazwanuddin"]
    short = ShortNames(names)
    fitted = [short.fitted(name, lambda text: len(text) <= 8) for name in names]
    assert fitted == ["Nurul…#1", "Nurul…#2", "Syazwan…"]
