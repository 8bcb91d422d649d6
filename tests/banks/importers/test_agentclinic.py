import pytest

from osce.banks.bank import load_bank
from osce.banks.importers.agentclinic import import_record
from osce.core.errors import InputError
from tests.needs import shared_data


def case_with(complaint="Sore shin"):
    fields = {
        "Objective_for_Doctor": "Assess the patient, whose X-ray shows a crack.",
        "Patient_Actor": {
            "Demographics": "19-year-old woman",
            "History": "It began 3 weeks ago. Rest relieves it.",
            "Symptoms": {"Primary_Symptom": complaint, "Secondary_Symptoms": ["Limp for 2 days"]},
            "Past_Medical_History": "Information not provided",
            "Social_History": "Non-smoker, drinks cider. Works as a courier.",
            "Review_of_Systems": "Denies fever or chills.",
        },
        "Physical_Examination_Findings": {
            "Vital_Signs": {"Heart_Rate": "58 bpm"},
            "Leg_Examination": {"Palpation": "Tender tibia"},
        },
        "Test_Results": {"Imaging": {"X-ray": {"Findings": "A crack"}}, "Blood": {"Calcium": 2.3}},
        "Correct_Diagnosis": "Stress fracture",
    }
    return import_record({"OSCE_Examination": fields}, "1", "a.jsonl:1").case


def test_each_fact_gets_its_own_question():
    assert {item.question: item.answer for item in case_with().history} == {
        "What brings you in today?": "Sore shin.",
        "When did this start?": "It began 3 weeks ago.",
        "Does anything make it better or worse?": "Rest relieves it.",
        "Have you had any limp?": "Yes, limp for 2 days.",
        "Do you smoke?": "Non-smoker.",
        "Do you drink alcohol?": "Drinks cider.",
        "What do you do for work or study?": "Works as a courier.",
        "Have you had any fever?": "No fever.",
        "Have you had any chills?": "No chills.",
    }


def test_findings_and_results_stay_off_the_doorway():
    case = case_with()
    assert case.doorway.scenario == "19-year-old woman. Presenting complaint: sore shin."
    assert case.doorway.vitals == {"Heart Rate": "58 bpm"}
    assert [(item.system, item.finding) for item in case.exam] == [
        ("Leg", "Palpation: Tender tibia.")
    ]
    assert {test.name: test.result for test in case.tests} == {
        "X-ray": "A crack.",
        "Blood": "Calcium: 2.3.",
    }
    assert case.closure is None


def test_a_complaint_that_names_the_diagnosis_is_not_shown():
    case = case_with("Possible stress fracture")
    assert (case.title, case.doorway.scenario) == ("Case 1", "19-year-old woman.")


def test_a_record_without_a_diagnosis_is_named():
    with pytest.raises(InputError, match=r"a\.jsonl:4: .*Correct_Diagnosis"):
        import_record({"OSCE_Examination": {}}, "4", "a.jsonl:4")


def test_all_the_published_cases_import():
    cases = load_bank(shared_data("agentclinic")).cases
    assert [case.id for case in cases] == [str(number) for number in range(1, 108)]
    for case in cases:
        assert len(case.history) >= 5 and case.exam
        assert case.diagnoses[0].name.lower() not in f"{case.title} {case.doorway.text}".lower()
