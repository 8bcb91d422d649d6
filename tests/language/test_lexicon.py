"""The stemmer, the sentence splitter and negation, which all the heuristics share."""

import pytest

from osce.language.negation import declines, polarity, rules_out, starts_with_no, starts_with_yes
from osce.language.sentences import spaced_sentences, split_sentences
from osce.language.vocabulary import stem, terms


@pytest.mark.parametrize("pair", ["confused confusion", "rust rusty", "lft lfts"])
def test_forms_of_a_word_share_a_stem(pair):
    assert len(set(map(stem, pair.split()))) == 1


@pytest.mark.parametrize("pair", ["hepatic hepatitis", "severe several", "travel radiates"])
def test_different_words_keep_different_terms(pair):
    assert len(set(map(terms, pair.split()))) == 2


@pytest.mark.parametrize(
    "parts",
    [
        ["Dr. Lee grew E. coli, e.g. in urine. ", "It was 38.5 C.\n", "Any fever?", "any cough"],
        ['She said "no." ', "I don't. ", "why"],
    ],
)
def test_sentences(parts):
    assert spaced_sentences("".join(parts)) == parts
    assert split_sentences("".join(parts)) == [part.strip() for part in parts]


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("No fever, chest pain, or cough.", "", "fever, chest pain, cough"),
        ("No murmurs, rubs, gallops.", "", "murmur rub gallop"),
        ("No masses, marked tenderness.", "marked tenderness", "mass"),
        ("I haven't vomited, but I have a rash.", "rash", "vomit"),
    ],
)
def test_a_negation_reaches_to_the_end_of_its_list(text, present, absent):
    assert polarity(text) == (terms(present), terms(absent))


def test_yes_and_no():
    assert starts_with_yes("Well, yes.") and starts_with_no("Oh, never.")
    assert not starts_with_yes("I don't smoke.") and not starts_with_no("Normally at night.")


def test_only_a_rejection_rules_out_or_declines():
    assert rules_out("Pneumonia is unlikely") and declines("I would not do a rectal exam")
    assert not rules_out("Angina, since it eases and the pain is not sharp")
    assert not declines("ECG, so that we do not miss an infarct")
