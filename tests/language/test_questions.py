import pytest

from osce.language.questions import is_bare_invitation, things_asked


@pytest.mark.parametrize(
    ("said", "count"),
    [
        ("Do you smoke?", 1),
        ("Any fever, cough or rash?", 3),
        ("fever, cough, rash, travel", 4),
        ("When did it start, and how bad is it? Does it move?", 3),
        ("Is it sharp, dull, burning or crushing?", 1),
        ("Any illnesses, such as diabetes, asthma or gout?", 1),
        ("Um, have you, have you had any, uh, headaches?", 1),
        ("Before we go on, do you take any pills, Mrs Ito?", 1),
        ("Tell me about your job.", 1),
        ("Hello, I'm Dr Ito. I'm sorry, that sounds awful.", 0),
        ("What do you think is causing it?", 0),
        ("Is it okay if I examine you?", 0),
        ("Hello. Fever, cough, shortness of breath, rash", 4),
        ("No aspirin, no ibuprofen, and stop the herbal pills. Can you manage?", 1),
        ("See me soon. Call 911 for chest pain, weakness or a swollen tongue. Will you?", 1),
        ("Tell us if you feel itchy, wheezy or faint. No beer, wine or gin. Can you do that?", 1),
        ("So, a week of fever, cough, aches, sweats and thirst. May I examine you?", 0),
        ("Sorry, routine question. What we discuss is private. Do you use drugs?", 1),
        ("This may sound odd, but have you had a fall or anything?", 1),
        ("Does anything run in the family, particularly asthma, gout or diabetes?", 1),
        ("So it began on Monday. Is that right?", 0),
    ],
)
def test_things_asked(said, count):
    assert things_asked(said) == count


@pytest.mark.parametrize("said", ["Go on.", "I see. Can you tell me a bit more?", "Anything else?"])
def test_a_bare_invitation(said):
    assert is_bare_invitation(said)


@pytest.mark.parametrize("said", ["Tell me more about the pain.", "Go on. Any fever?", "I see."])
def test_no_bare_invitation(said):
    assert not is_bare_invitation(said)
