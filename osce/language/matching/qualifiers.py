"""The words that qualify a diagnosis, by what they do to its meaning."""

from functools import cache

from osce.language.matching.diagnosis_terms import standard

FILLER = (
    "the, an, of, in, on, to, and, is, it, this, i, think, my, has, patient, diagnosis, dx, most, "
    "likely, probable, probably, possible, possibly, suspected, presumed, presumptive, suspect, "
    "working, leading, final, top, consistent, with, concern, for, query, disease, disorder, "
    "syndrome, episode, new, newly, diagnosed, onset, sided, side, classic, due, by, caused, "
    "induced, related, associated, from, presentation, picture, suggestive"
)
HARMLESS = (
    "acute, subacute, chronic, left, right, bilateral, unilateral, mild, moderate, severe, early, "
    "recurrent, uncomplicated, uncontrolled, poorly, controlled, primary, idiopathic, simple, "
    "exacerbation, decompensated, spontaneous, symptomatic, active, untreated, worsening, "
    "paroxysmal, advanced, single, late"
)
SUBTYPES = (
    "bacterial, viral, fungal, community, acquired, lobar, lobe, upper, middle, lower, inferior, "
    "anterior, lateral, posterior, wall, stelevation, nonst, ischemic, embolic, ruptured, "
    "perforated, metastatic, calculous, gallstone, alcoholic, allergic, irritant, systolic, "
    "diastolic, sigmoid, streptococcal, pneumococcal, meningococcal, maxillary, infection, "
    "pediatric, childhood, infantile, massive, postoperative, generalized, typical, distal, "
    "proximal, obstructing, occlusive, displaced, compression, osteoporotic, hyperactive, "
    "hypoactive, cardioembolic, postviral, postinfectious, staphylococcal, mrsa"
)
SITES = (
    "knee, hip, shoulder, ankle, wrist, elbow, hand, foot, toe, big, great, first, finger, leg, "
    "arm, calf, thigh, lower, extremity, limb, joint, eye, ear, face, facial, scalp, lumbar, "
    "cervical, thoracic, spinal, vertebral, bone"
)
NEEDS_MORE = (
    "fracture, pain, cancer, tumor, injury, sprain, strain, rupture, dislocation, infection, "
    "ulcer, abscess, ischemia, obstruction, stenosis, hemorrhage, failure, cyst, mass, tendinitis, "
    "bursitis, palsy, effusion"
)
CHRONIC_IS_ANOTHER = "bronchitis, pancreatitis, kidney, leukemia, fatigue, coronary, cholecystitis"
LETTERED = frozenset({"hepatitis", "vitamin", "hemophilia", "influenza", "type"})
CONTRASTS = (
    "acute, subacute, chronic", "left, right", "1, 2, 3, 4", "primary, secondary",
    "viral, bacterial, fungal, allergic", "stable, unstable", "upper, middle, lower",
    "benign, malignant", "systolic, diastolic", "ischemic, hemorrhagic", "stelevation, nonst",
    "simple, complex", "knee, hip, shoulder, ankle, wrist, elbow, hand, toe", "arm, leg",
    "cervical, thoracic, lumbar", "mild, severe",
)  # fmt: skip
CAUSES = {
    "drug": "drug, substance, polypharmacy, iatrogenic, anticholinergic, opioid, steroid, nsaid, "
    "cannabis, marijuana, stimulant, cocaine, amphetamine, methamphetamine",
    "gallstone": "gallstone, biliary, choledocholithiasis",
    "infection": "infection, viral, bacterial, fungal, sepsis",
    "alcohol": "alcohol",
    "idiopathic": "idiopathic",
    "iron": "iron",
    "b12": "b12",
    "folate": "folate",
}
"""Each kind of cause, and the words that state one."""


@cache
def word_set(*lists: str) -> frozenset[str]:
    return frozenset(w for entries in lists for e in entries.split(", ") for w in standard(e))


def by_kind_of_cause(words: frozenset[str]) -> frozenset[str]:
    """The words, with "cocaine" read as "drug"."""
    kinds = {word: kind for kind, members in CAUSES.items() for word in word_set(members)}
    return frozenset(kinds.get(word, word) for word in words)
