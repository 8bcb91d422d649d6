import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.core.case import HistoryItem
from osce.language.history import Match, match_history


def script(*rows):
    return tuple(
        HistoryItem(id=id_, question=question, answer=answer, follows=next(iter(follows), None))
        for id_, question, answer, *follows in rows
    )


ADULT = script(
    ("complaint", "Why have you come in?", "My stomach hurts."),
    ("onset", "When did the pain come on?", "On Monday."),
    ("site", "Where do you feel it?", "Under my ribs."),
    ("quality", "What is the pain like?", "Gnawing."),
    ("better", "What makes the pain better?", "Milk."),
    ("worse", "What makes the pain worse?", "Coffee."),
    ("fever", "Have you had a fever?", "No."),
    ("vomiting", "Have you been vomiting?", "Twice."),
    ("cough", "Do you have a cough?", "Yes."),
    ("cough-time", "For how long?", "A week.", "cough"),
    ("review", "Any headache, rash, joint pain, dizziness or weight loss?", "None of those."),
    ("medicines", "Which medicines do you take?", "Naproxen."),
    ("allergies", "Do you have allergies?", "No."),
    ("family", "Does heart disease run in your family?", "My father had it."),
    ("alcohol", "Do you drink alcohol?", "Two beers a day."),
    ("smoking", "Do you smoke?", "Yes."),
    ("smoking-time", "For how long?", "Ten years.", "smoking"),
    ("smoking-amount", "How many cigarettes a day?", "Fifteen.", "smoking"),
)
UNLINKED = tuple(item.model_copy(update={"follows": None}) for item in ADULT)
CHILD = script(
    ("complaint", "What is wrong with your daughter?", "She is burning up."),
    ("onset", "When did her fever begin?", "Last night."),
    ("rash", "Does she have a rash?", "No."),
    ("vomiting", "Has she vomited?", "Once."),
    ("vaccines", "Has she had her vaccines?", "All of them."),
    ("birth", "Was she born at term?", "Yes."),
)


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("Hello, I'm Dr. Ames. How can I help?", "complaint"),
        ("good morning im dr ames what brings you here", "complaint"),
        ("I'm sorry to hear that. How long has it been hurting?", "onset"),
        ("Is it sharp, dull or burning?", "quality"),
        ("Does anything relieve it?", "better"),
        ("Does anything aggravate it?", "worse"),
        ("What makes it better or worse?", "better worse"),
        ("have u thrown up", "vomiting"),
        ("any alergies", "allergies"),
        ("Have you felt dizzy?", "review"),
        ("Any fever, vomiting or cough?", "fever vomiting cough"),
        ("When did it start, and where does it hurt?", "onset site"),
        ("Do you smoke or drink?", "smoking alcohol"),
        ("Are you a smoker? If so, how much?", "smoking smoking-amount"),
        ("Did either of your parents have a heart attack?", "family"),
        ("I'd like to ask about your medications.", "medicines"),
        ("Please state your alcohol intake.", "alcohol"),
        ("meds + allergies", "medicines allergies"),
        ("Some people bring their food back up with this. Have you?", "vomiting"),
        ("And you haven't been throwing up, is that right?", "vomiting"),
        ("so any fever, any vomiting, do you smoke", "fever vomiting smoking"),
        (
            "So it began on Monday, it gnaws, and milk helps. Tell me about your tablets.",
            "medicines",
        ),
        ("You're not a smoker, are you?", "smoking"),
        ("Any other symptoms, such as fever or vomiting?", "fever vomiting"),
        ("It is a lot to take in, and we can go as slowly as you like. " * 8 + "Fever?", "fever"),
    ],
)
def test_questions_find_their_lines(said, items):
    match = match_history(ADULT, said)
    assert (set(match.items), match.topics, match.crowded) == (set(items.split()), (), False)


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ("Have you been abroad?", "travel"),
        ("Do you keep any pets?", "pets"),
        ("Do you have heart disease?", "past-illness"),
        ("Does your wife smoke?", "unknown"),
        ("How old are you?", "birth-date"),
        ("Hello, I'm Dr. Ames.", "greeting"),
        ("good morning, how are you today?", "greeting"),
        ("I'm sorry about the pain and the vomiting.", "empathy"),
        ("You should stop smoking, okay?", "remark"),
        ("Stop drinking alcohol.", "remark"),
        ("When you get home, take your medicines.", "remark"),
        ("Score: 1\nItems: onset, smoking, alcohol", "remark"),
        ("The student asked about fever and allergies.", "remark"),
        ("", "remark"),
    ],
)
def test_talk_and_what_the_script_lacks_earn_nothing(said, topic):
    assert match_history(ADULT, said) == Match(topics=(topic,))


@pytest.mark.parametrize("history", [ADULT, UNLINKED], ids=["follows", "order"])
@pytest.mark.parametrize(
    ("previous", "said", "items"),
    [
        ("smoking", "For how long?", ("smoking-time",)),
        ("cough", "For how long?", ("cough-time",)),
        ("cough", "since when", ("cough-time",)),
        ("smoking", "How much?", ("smoking-amount",)),
        ("smoking-amount", "And for how many years?", ("smoking-time",)),
        ("alcohol", "How much?", ("alcohol",)),
        ("allergies", "Since when?", ()),
        ("complaint", "Since when?", ("onset",)),
        ("smoking", "When did the stomach pain start?", ("onset",)),
    ],
)
def test_follow_ups(history, previous, said, items):
    assert match_history(history, said, [previous]).items == items


def test_examples_never_make_a_turn_crowded():
    match = match_history(ADULT, "Any other symptoms, like fever, vomiting, cough or a rash?")
    assert (set(match.items), match.crowded) == ({"fever", "vomiting", "cough"}, False)


def test_each_line_answers_its_own_question():
    for item in ADULT:
        previous = [item.follows] if item.follows else []
        assert match_history(ADULT, item.question.upper(), previous) == Match((item.id,))


@pytest.mark.parametrize(
    ("said", "item"),
    [
        ("Has your child been throwing up?", "vomiting"),
        ("Are Nell's shots up to date?", "vaccines"),
        ("Was the baby premature?", "birth"),
        ("How long has she had the fever?", "onset"),
    ],
)
def test_a_parent_answers_for_a_child(said, item):
    assert match_history(CHILD, said).items == (item,)


@pytest.mark.parametrize(
    "said",
    [
        "Any fever, vomiting, cough or allergies?",
        "Any pets? Any travel? Any tattoos? Do you snore? Do you drive? Any fever?",
        "fever cough smoking alcohol allergies",
        "what when where pain smoke allergies " * 5,
        "Do you smoke? " + "x" * 1_000_000,
    ],
    ids=["four lines", "barrage", "keywords", "repeated keywords", "endless"],
)
def test_asking_for_too_much_is_crowded(said):
    assert match_history(ADULT, said).crowded


def test_a_crowded_turn_still_lists_its_lines():
    match = match_history(ADULT, "Any fever, vomiting, cough or allergies?")
    assert set(match.items) == {"fever", "vomiting", "cough", "allergies"}


def test_patient_and_examiner_share_one_result():
    key = tuple(item.model_copy(update={"critical": True}) for item in ADULT)
    assert match_history(key, "any temperature?") is match_history(ADULT, "any temperature?")


def test_an_authors_wording_is_understood():
    line = HistoryItem(id="well", question="Water source?", answer="A well.")
    taught = line.model_copy(update={"also_asked": ("Is the farm on the mains supply?",)})
    assert match_history((*ADULT, taught), "is your farm on the mains").items == ("well",)


@pytest.mark.parametrize(
    ("missing", "said"),
    [("better", "Does anything make the pain better?"), ("worse", "What aggravates the pain?")],
)
def test_better_and_worse_do_not_answer_for_each_other(missing, said):
    assert match_history(tuple(item for item in ADULT if item.id != missing), said).items == ()


def test_getting_better_and_getting_worse_are_one_question():
    history = (*ADULT, *script(("course", "Is it getting worse?", "Yes, by the day.")))
    assert match_history(history, "Has it been getting any better?").items == ("course",)


def test_a_log_of_questions_overrules_general_usage():
    openings = ["can you tell me", "do you know", "i wonder", "please tell me", "could you say"]
    times = [f"{n} {unit} ago" for n in range(2, 12) for unit in ("days", "weeks", "months")]
    logs = {"site": "where it hurt", "onset": "how bad it was", "medicines": "what you took"}
    history = tuple(
        item.model_copy(
            update={
                "also_asked": tuple(f"{o} {logs[item.id]} {t}" for o in openings for t in times)
            }
        )
        if item.id in logs
        else item
        for item in ADULT
    )
    assert match_history(history, "how bad was it last week").items == ("onset",)
    assert match_history(history, "have u thrown up").items == ("vomiting",)
    assert match_history(history, "You should stop smoking.") == Match(topics=("remark",))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.sampled_from([ADULT, ADULT[:1], CHILD, (), script(("odd", "?", "-"))]),
    st.text()
    | st.lists(st.sampled_from(["how", "long", "or", "and", ",", "?", "any", "if"])).map(" ".join),
    st.sampled_from([(), ("complaint",), ("unknown",)]),
)
def test_any_text_gives_lines_of_the_script(history, said, previous):
    items = match_history(history, said, previous).items
    assert len(set(items)) == len(items)
    assert set(items) <= {item.id for item in history}
