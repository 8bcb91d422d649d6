import json
import re

import pytest

from osce.language.parsing.choice import follows_format, parse_choice
from tests.needs import shared_data

OPTIONS = {"A": "Measles", "B": "Vitamin C", "C": "E. coli", "D": "B cells", "E": "Mumps", "F": ""}
REPLIES = {
    "B": [
        '{"why": "Option A is correct in itself.", "answer_choice": "B"}', '{"finalAnswer": "B"}',
        '{"why": "Gums.", "choice": "B"}', '{"selected_option": "Vitamin C"}',
        "Final diagnosis: **Vitamin C**", "Diagnosis: Vitamin C", "Answer: Given the gums, B.",
        "The best next step for this child is vitamin C.", "B. The gums bleed, unlike in A.",
        "B) I can exclude A and E.", "The answer is B. Vitamin C, I guess.",
        "<answer>B</answer>\n\n**Question 2:** Which bone is longest?\n<answer>A</answer>",
        "B\n\nWhich bone is the longest?\nA. Femur\nB. Ulna\nAnswer: A",
        "Answer: A. Wait.\nWhich is it, then?\nA. Measles\nB. Vitamin C\nFinal answer: B",
        "<unused94>thought\n\\boxed{A}<unused95>B", "\\boxed{B}<|im_end|>\n\\boxed{A}",
        "B", "b", "(B)", "B.", "**B**", "B) Vitamin C", "Vitamin C", "vitamin c.", "Option B",
        "B\n\nThe gums bleed.", "The gums bleed.\n\n**B. Vitamin C**", "Answer: b", "ANSWER: $B$",
        r"$\boxed{\mathrm{B}}$", r"\boxed{B. Vitamin C}", r"\boxed{\text{B: Vitamin C}}",
        r"\boxed{B",
        r"\boxed{\text{Option B}}", r"\boxed{{B}}", r"\boxed{\text{Vitamin\ C}}", r"\boxed B",
        "\x08oxed{B}", r"\boxed{\textbf{B}\text{. Vitamin C}}", r"<answer>\boxed{B}</answer>",
        "<answer>The answer is B</answer>", "<answer>**B**</answer>", "<answer>B</ans",
        "The answer is vitamin C.", "The correct option is B because the gums bleed.",
        "The answer is:\n\nB", "### Answer\nB", "I would choose B.", "I'll go with option B.",
        "B is correct.", "Option B is the best answer.", "{'answer': 'B'}", "答案：B",
        "The answer is A. Wait, no. The answer is B.", "The answer is B, not C.",
        "The answer is B. If there were a rash, the answer would be A.", "Answer - B",
        "\\boxed{B}\nSome think the answer is A.", "The answer is B, and A is wrong.",
        "Use the form \\boxed{A}, for example. Here: \\boxed{B}", "The answer is B (Vitamin C).",
        "The most likely diagnosis is **B. Vitamin C**.", "The answer is B. I hope this helps.",
        "The answer is (B).\n\nQuestion: Which virus causes parotitis?\nThe answer is (E).",
        "Answer: B\nA common wrong answer is A.", "\\boxed{B}, not \\boxed{A}", "[[B]]",
        "Answer: B\n\nOption A: no rash.\nOption C: no fever.", "B. Vitamin C, as the gums bleed.",
        "The answer is B. Measles is less likely.", "The answer is not A but B.",
        "Answer: B\nWhy the answer is not A: no rash.", "**Answer: (B)** Vitamin C",
        "The answer is B. Had there been a rash, the answer would be A.",
        "The answer is B. The second best answer is A.", r"\boxed{\text{Answer: B}}",
        "A. Measles: no.\nB. Vitamin C: yes.\n\nB", "Therefore, option B.",
        "\\boxed{B}\n\\boxed{A} would be right only with a rash.", "{'answer': 'b'}",
        "\\boxed{B}\nIf there were a rash, it would be \\boxed{A}.",
        "\\boxed{B}. \\boxed{A} is wrong.", "\\boxed{A}? If I must pick, it would be \\boxed{B}",
        "\\boxed{A}\nActually no, it should be B.", "My answer is A. On reflection, B is correct.",
    ],
    "C": ["The answer is E. coli.", "E. coli", "Answer: C. E. coli", "The answer is *E. coli*"],
    "D": ["The answer is B cells.", r"\boxed{\text{B cells}}"],
    "A": ["Answer: A", "The answer is A because of the rash.", "The answer is (a).", "A"],
    None: [
        "The answer is B. Vitamin C or E. Mumps.", "Answer: B) Vitamin C or mumps",
        "Answer: A. Measles and E. Mumps", "A. Measles causes a rash, while", "A. No: no rash.",
        "Answer: It could be A, B", "Differential diagnosis: Measles", "analysisThe answer is B",
        r"\boxed{F}", r"\boxed{Z}", r"\boxed{AB}", r"\boxed{A} or \boxed{B}", r"\boxed{A/B}",
        "The answer is A or B.", "The answer is (A) and (B).", "The answer is either A or B.",
        "The answer is a virus.", "A rash is typical.", "The answer is vitamin D.", r"\boxed{2}",
        "<answer>A</answer><answer>B</answer>", "The answer is B lymphoma.", "Is the answer B?",
        r"\boxed{A. Mumps}", "The answer is", "A is incorrect.", "It is not measles.",
        "I don't think the answer is B.", r"\boxed{A}. Wait, that is wrong. Let me think about",
        "Answer: A patient like this needs care.", r"\boxed{\text{not B}}", "Answer: A, B, C",
        "A. Measles\nB. Vitamin C", "The answer is E. faecalis.", "<answer>A-C</answer>",
        "Answer: I cannot say.", r"\boxed{\text{A or B}}", "<answer>A\nB</answer>",
        "The answer is A. Actually, the answer is not A.", "Let us see.\nA. Measles",
        "The answer is A (or possibly B).", "Answer:\nA. Measles: no\nB. Vitamin C: maybe",
        "The answer is measles or mumps.", "The answer is B. Mumps",
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("reply", "letter"), [(r, letter) for letter, replies in REPLIES.items() for r in replies]
)
def test_replies(reply, letter):
    assert parse_choice(reply, OPTIONS) == letter


@pytest.mark.parametrize("reply", [r"\boxed{A}", "The answer is A.", "A", r"\boxed{A. C}"])
def test_a_letter_is_the_label_where_the_texts_are_letters(reply):
    assert parse_choice(reply, {"A": "C", "B": "A", "C": "B"}) == "A"


@pytest.mark.parametrize(
    ("body", "letter"), [("5", "A"), ("5.5", "B"), ("50\\%", "C"), ("A and B", "D"), ("55", None)]
)
def test_texts_are_matched_whole(body, letter):
    options = {"A": "5", "B": "5.5", "C": "50%", "D": "A and B"}
    assert parse_choice(f"\\boxed{{{body}}}", options) == letter


def rows(name):
    return map(json.loads, shared_data(name).read_text("utf-8").splitlines())


def test_shared_replies():
    for row in rows("replies/choices.jsonl"):
        assert parse_choice(row["reply"], row["options"]) == row["answer"], row


@pytest.mark.parametrize(
    "model", ["gemini-1.5-flash-002", "llama-3.1-70b-instruct", "llama-3.1-8b-instruct"]
)
def test_every_plain_answer_of_real_models(model):
    texts = {r["question_id"]: r["options"] for r in rows("mmlu-pro-health/tiger-health.jsonl")}
    for row in rows(f"mmlu-pro-health/replies-{model}.jsonl"):
        options = dict(zip("ABCDEFGHIJ", texts[row["question_id"]], strict=False))
        said = re.search(r"The answer is \(([A-J])\)\.?\s*\Z", row["reply"])
        if said and said[1] in options:
            assert parse_choice(row["reply"], options) == said[1], row


@pytest.mark.parametrize(
    ("reply", "answer_format", "use_think", "follows"),
    [
        (r"So \boxed{B}", "boxed", False, True),
        (r"\boxed{\text{B}}", "boxed", False, True),
        (r"\boxed{}", "boxed", False, False),
        ("The answer is B.", "boxed", False, False),
        (r"\boxed{B}", "xml", False, False),
        ("<answer>B</answer>", "xml", True, False),
        ("<think>Hm.</think>\n<answer> B </answer>", "xml", True, True),
        ("<think><answer>B</answer></think>", "xml", True, False),
    ],
)
def test_format(reply, answer_format, use_think, follows):
    assert follows_format(reply, answer_format, use_think) == follows
