import pytest

from osce.analysis.authoring.faults import failing_sample, lacking_for_a_pass, long_script
from osce.core.case import Case

ECG = {"id": "ecg", "kind": "plan", "text": "Plans an ECG.", "cues": ["ECG"], "critical": True}
HARM = {"id": "nsaid", "text": "Gives an NSAID.", "cues": ["take naproxen"]}


def case(**fields):
    return Case(id="a", title="Pain", doorway={"scenario": "A man has pain."}, **fields)


@pytest.mark.parametrize(
    ("sample", "faults"),
    [
        ("We'll do an ECG now.", []),
        ("We'll check your blood.", ["would not pass"]),
        ("We'll do an ECG next month.", ["flagged as unsafe", "would not pass"]),
        ("We'll do an ECG now. Take naproxen.", ["flagged as unsafe"]),
    ],
)
def test_a_sample_closure_must_pass(sample, faults):
    closure = {"sample": sample, "urgency": "same_day", "items": [ECG]}
    found = failing_sample(case(closure=closure, must_not=[HARM]))
    assert all(words in fault.message for words, fault in zip(faults, found, strict=True))


def test_a_long_script_fits_unless_its_allowance_is_set_too_low():
    history = [{"id": f"q{n}", "question": "Any pain?", "answer": "No."} for n in range(50)]
    assert list(long_script(case(history=history))) == []
    (fault,) = long_script(case(history=history, marking={"allowance": 40}))
    assert "allowance: 50" in fault.message


def test_an_older_case_is_told_what_it_lacks():
    (fault,) = lacking_for_a_pass(case(format=1, closure={"items": [ECG]}))
    assert "lacks `must_not` items, a closure `urgency`." in fault.message
