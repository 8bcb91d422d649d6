"""A clean sheet of our own, in MedQA-CS's layout."""

from osce.banks.importers.medqa_sheets.sheet import MedqaSheet, import_sheet

OPENING = """\
Opening Scenario:

Nora Quill, a 58-year-old female, comes to the clinic complaining of a swollen ankle.

Vital Signs:

- BP: 142/86 mm Hg
- Temp: 100.2°F (37.9°C)

Examinee Tasks:

1. Take a focused history.
2. Explain your impression and plan.

Checklist/SP MedqaSheet:

Patient Description:

Patient is a 58-year-old beekeeper.

Notes for the SP:

- Limp to the chair.

Challenging Questions to Ask:

"Can I still lift my hives?"

Examinee Response:

"Leave the hives alone until the swelling has settled down again."

Examinee Checklist:

- Examinee knocked.

Question Patient Response:

Chief complaint:
Doctor: "What is wrong?"
Patient: "My ankle has blown up."

Fever:
Doctor: "Any fever?"
Patient: "No."

Tobacco:
Doctor: "Do you smoke?"
Patient: "Yes, a pipe."

Duration:
Doctor: "For how long?"
Patient: "Thirty years."

Water:
Doctor: "How is your urine?"
Patient: "I pee blood now and then."

Physical Examination:

- Examinee washed their hands.

Exam Component Maneuver:

- CV exam: Auscultation
- Musculoskeletal exam: Inspection, palpation

Sample Closure:

"Ms. Quill, crystals in the joint are the likeliest cause of all this trouble."

Closure:

- Examinee gave a plan.

Patient Note:

HPI: Two days of podagra.

Physical Examination:

Patient is limping.
Heart: Regular, no murmurs.
Abdomen: Soft.
Extremities: Left ankle red and tender; no ulcers.
"""
TARGET = """\
Diagnosis #1: Gout or pseudogout
History Finding(s):
- Hematuria
- Diuretic use
Physical Exam Finding(s):
- Ankle erythema
- Temperature 100.2°F

Diagnosis #2: Septic arthritis (SA)
History Finding(s):
- Advanced age
Physical Exam Finding(s):
- Ulcers
"""
ADDITIONAL = "- Cellulitis: The skin would be hot.\n- Bee sting: She would have felt it."


def imported(opening=OPENING, target=TARGET, additional=ADDITIONAL):
    sheet = MedqaSheet(
        case_id="5", opening=opening, target=target, additional_diagnosis=additional, where="here"
    )
    return import_sheet(sheet)


def changed(old, new, text=OPENING):
    assert old in text
    return text.replace(old, new)
