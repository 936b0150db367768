"""Inputs that fuzzing found fault with, each made as small as it will go."""

import uniseg.graphemecluster

import ludopress
from tests.support.decks import write_deck


def test_a_long_word_is_cut_into_letters_once_however_many_sizes_are_tried(here, monkeypatch):
    cut, words = uniseg.graphemecluster.grapheme_cluster_boundaries, []
    monkeypatch.setattr(
        uniseg.graphemecluster,
        "grapheme_cluster_boundaries",
        lambda word: words.append(word) or cut(word),
    )
    assert ludopress.check(write_deck([{"name": "Imp", "attack": "78" * 90}])).ok
    assert words == ["78" * 90]
