"""The systems of a physical exam, and the many labels that notes give them."""

import re
from typing import NamedTuple

from osce.core.text import words


class System(NamedTuple):
    labels: str
    """The words that name it in a heading."""
    also_called: str
    kin: str = ""
    """Systems whose examination takes this one in, nearest first."""


SYSTEMS = {
    "general": System("general appearance gen constitutional", "general appearance"),
    "vitals": System("vs vital vitals", "vital signs"),
    "head": System(
        "heent head face scalp fontanelle fontanelles",
        "HEENT, head, eyes, ears, nose, mouth, throat",
        "ent eyes",
    ),
    "eyes": System(
        "eye eyes ocular ophthalmic ophthalmologic ophthalmoscopy fundoscopic funduscopic",
        "eyes, pupils, fundoscopy",
        "head",
    ),
    "ent": System(
        "ent ear ears nose throat mouth oral pharynx oropharynx otoscopic audiological",
        "ears, nose, mouth, throat",
        "head",
    ),
    "neck": System("neck thyroid", "neck, thyroid, cervical lymph nodes"),
    "nodes": System("lymph lymphatic lymphatics nodes", "lymph nodes", "neck"),
    "heart": System(
        "heart cv cvs cardiac cardiovascular cardio cardiopulmonary", "heart, cardiovascular"
    ),
    "lungs": System(
        "chest lung lungs pulmonary pulm respiratory resp thorax cardiopulmonary",
        "chest, lungs, pulmonary, respiratory",
    ),
    "breasts": System("breast breasts", "breasts"),
    "abdomen": System("abdomen abdominal abd gi gastrointestinal", "abdomen, abdominal"),
    "pelvis": System(
        "pelvic gu genital genitalia genitourinary gynecologic rectovaginal", "pelvic, genital"
    ),
    "rectum": System("rectal rectum", "rectal"),
    "back": System("back spine spinal", "back, spine", "joints"),
    "limbs": System(
        "extremities extremity ext limb limbs arm arms leg legs hand hands foot feet",
        "extremities, limbs, arms, legs",
        "joints",
    ),
    "joints": System(
        "musculoskeletal msk joint joints hip hips knee knees shoulder shoulders ankle wrist elbow",
        "musculoskeletal, joints",
        "limbs back",
    ),
    "nerves": System("neuro neurologic neurological cns nervous", "neurological, nervous system"),
    "mind": System("mental mse mmse psych psychiatric", "mental status, psychiatric", "nerves"),
    "skin": System("skin derm dermatologic dermatological hair integumentary", "skin"),
}

_LABELS = {key: frozenset(system.labels.split()) for key, system in SYSTEMS.items()}
_EXAM_WORD = re.compile(r" ?\b(?:exam|examination|evaluation|assessment|system)s?\b", re.I)


def systems_in(label: str) -> list[str]:
    found = set(words(label))
    return [key for key, labels in _LABELS.items() if found & labels]


def system_name(label: str) -> str:
    """`Pulmonary exam` is `Pulmonary`."""
    return _EXAM_WORD.sub("", label).strip() or label


def other_names(name: str, systems: list[str]) -> tuple[str, ...]:
    names = (other for key in systems for other in SYSTEMS[key].also_called.split(", "))
    return tuple(dict.fromkeys(other for other in names if other.lower() != name.lower()))
