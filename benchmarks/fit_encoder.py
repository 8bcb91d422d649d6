"""Tune the sentence model to history taking: `python benchmarks/fit_encoder.py`.

It learns a low-rank change to each matrix (LoRA), by two tasks at once: to name a wording's
intent, and to pick the line of a case that a turn asks for, or none. It needs torch and onnx,
and takes about half an hour on two cores. Run fit_intents.py and fit_ranking.py afterwards.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import onnx
import torch
from fit_intents import FITTED, Intent, civil_examples, fitting_intents, read_bank, variants
from matching_data import Question, fitted_questions, is_reserved
from torch import Tensor, nn
from torch.nn import functional

from osce.language.embedding import DIMENSIONS, model_files, tokens
from osce.language.history.script import IndexedScript, script_of

EPOCHS, RANK, RATE = 4, 16, 2e-3
TURNS_A_STEP, WORDINGS_A_STEP = 72, 72
SHARPNESS = 20
LAYERS, HEADS = 6, 12


class Encoder(nn.Module):
    """MiniLM with the ONNX file's own weights, of which only the changes are learnt."""

    def __init__(self) -> None:
        super().__init__()
        self.file = model_files()[0].read_bytes()
        graph = onnx.load_from_string(self.file).graph
        self.stored = {t.name: onnx.numpy_helper.to_array(t) for t in graph.initializer}
        self.matrices = {
            node.name[1:].rpartition("/")[0].replace("/", "."): node.input[1]
            for node in graph.node
            if node.op_type == "MatMulInteger"
        }
        self.fixed = {name: self._real(name) for name in self.stored}
        shapes = [self.stored[name].shape for name in self.matrices.values()]
        self.down = nn.ParameterList(
            torch.randn(rows, RANK) * (3 * rows) ** -0.5 for rows, _ in shapes
        )
        self.up = nn.ParameterList(torch.zeros(RANK, columns) for _, columns in shapes)

    def _real(self, name: str) -> Tensor:
        values, stem = self.stored[name].astype(np.float32), name.removesuffix("_quantized")
        if stem != name:
            values = (values - self.stored[f"{stem}_zero_point"]) * self.stored[f"{stem}_scale"]
        return torch.tensor(values)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """All the tokens go through as one list, and are padded for attention alone."""
        rows = [torch.tensor(tokens(text)) for text in texts]
        ids = nn.utils.rnn.pad_sequence(rows, batch_first=True)
        used = ids > 0
        word, place, kind = (
            self.fixed[f"embeddings.{name}_embeddings.weight_quantized"]
            for name in ("word", "position", "token_type")
        )
        x = self._norm("embeddings", word[ids[used]] + place[used.nonzero()[:, 1]] + kind[0])
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            seen = self._dense(f"{layer}.attention.output.dense", self._attend(layer, x, used))
            x = self._norm(f"{layer}.attention.output", x + seen)
            wide = functional.gelu(self._dense(f"{layer}.intermediate.dense", x))
            x = self._norm(f"{layer}.output", x + self._dense(f"{layer}.output.dense", wide))
        sums = torch.zeros(len(texts), DIMENSIONS).index_add(0, used.nonzero()[:, 0], x)
        return functional.normalize(sums)

    def _attend(self, layer: str, x: Tensor, used: Tensor) -> Tensor:
        names = (f"{layer}.attention.self.{name}" for name in ("query", "key", "value"))
        padded = (
            torch.zeros(*used.shape, DIMENSIONS).index_put((used,), self._dense(name, x))
            for name in names
        )
        heads = [each.unflatten(2, (HEADS, -1)).transpose(1, 2) for each in padded]
        mixed = functional.scaled_dot_product_attention(*heads, used[:, None, None])
        return mixed.transpose(1, 2)[used].flatten(1)

    def _dense(self, name: str, x: Tensor) -> Tensor:
        number = list(self.matrices).index(name)
        change = x @ self.down[number] @ self.up[number]
        return torch.addmm(change + self.fixed[f"{name}.bias"], x, self.fixed[self.matrices[name]])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self.fixed[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, [DIMENSIONS], weight, bias, 1e-12)

    def changes(self) -> dict[str, np.ndarray]:
        """By each matrix's place in the file, in the steps of its integers."""
        arrays = {}
        for name, down, up in zip(self.matrices.values(), self.down, self.up, strict=True):
            steps = up.detach().numpy() / self.stored[name.replace("_quantized", "_scale")]
            both = np.vstack([down.detach().numpy(), steps.T]).astype(np.float16)
            arrays[f"{self.file.index(self.stored[name].tobytes())} {len(down)}"] = both
        return arrays


def by_length(encoder: Encoder, texts: Sequence[str]) -> Tensor:
    """Long and short texts apart, so that little is padded."""
    order = torch.tensor([len(text) for text in texts]).argsort()
    parts = [
        encoder([texts[n] for n in part]) for part in order.tensor_split([len(texts) * 2 // 3])
    ]
    return torch.cat(parts)[order.argsort()]


def surprise(scores: Tensor, right: Tensor) -> Tensor:
    """For each row, the cross-entropy of picking any one of the right columns."""
    return scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)


def line_loss(script: IndexedScript, asked: Sequence[Question], scores: Tensor) -> Tensor:
    """Each line asked for must beat "none", the last column, and the lines that are not fair."""
    ids = [*(line.id for line in script.lines), None]
    cases = [(n, line) for n, question in enumerate(asked) for line in question.lines or [None]]
    right = torch.tensor([[each == line for each in ids] for _, line in cases])
    fair = torch.tensor([[i in asked[n].lines | asked[n].tolerated for i in ids] for n, _ in cases])
    rows = scores[[n for n, _ in cases]].masked_fill(fair & ~right, -1e4)
    return surprise(rows, right).mean()


def turn_batches(chance: random.Random) -> Iterator[list[Question]]:
    """Each is of one case."""
    by_case = defaultdict(list)
    for question in fitted_questions(reserved=False):
        by_case[question.history].append(question)
    for _ in range(EPOCHS):
        batches = []
        for questions in by_case.values():
            chance.shuffle(questions)
            count = max(1, round(len(questions) / TURNS_A_STEP))
            batches += [questions[start::count] for start in range(count)]
        yield from chance.sample(batches, len(batches))


def wordings(bank: Sequence[Intent], chance: random.Random) -> Iterator[tuple[str, np.ndarray]]:
    """Endless texts, each with the intents that would be right."""
    seen = [(p, n) for n, intent in enumerate(bank) for p in intent.phrasings if not is_reserved(p)]
    civil = civil_examples([intent.name for intent in bank], reserved=False)
    while True:
        examples = [
            (chance.choice(variants(p, chance)), np.arange(len(bank)) == n) for p, n in seen
        ]
        examples += chance.sample(civil, len(seen) // 5)
        yield from chance.sample(examples, len(examples))


def texts_of(
    script: IndexedScript, asked: Sequence[Question], chance: random.Random
) -> list[list[str]]:
    """The turns, whole or as their questions alone; a wording of each line; and its exchange."""
    turns = [chance.choice([script.bare, script.gist])(question.asked) for question in asked]
    worded = [chance.choice([n.question, n.question, *n.also_asked]) for n in script.lines]
    return [turns, [*map(script.gist, worded)], script.exchanges]


def main() -> None:
    torch.manual_seed(0)
    chance, encoder, bank = random.Random(0), Encoder(), list(read_bank())
    names = [intent.name for intent in bank]
    with torch.no_grad():
        means = torch.stack([encoder(intent.phrasings[:12]).mean(0) for intent in bank])
    intents, none = nn.Parameter(functional.normalize(means)), nn.Parameter(torch.tensor(0.5))
    batches, examples = list(turn_batches(chance)), wordings(bank, chance)
    optimizer = torch.optim.AdamW([*encoder.parameters(), intents, none], RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 30, 1 - step / len(batches))
    )
    for step, asked in enumerate(batches):
        script = script_of(asked[0].history)
        said, labels = zip(*islice(examples, WORDINGS_A_STEP), strict=True)
        groups = [*texts_of(script, asked, chance), said]
        vectors = by_length(encoder, [f"{text}?" for texts in groups for text in texts])
        turns, questions, exchanges, worded = vectors.split([len(texts) for texts in groups])
        by_line = torch.cat([turns @ (questions + exchanges).T / 2, none.expand(len(asked), 1)], 1)
        to_intents = SHARPNESS * functional.normalize(intents).T
        fitting = torch.tensor(np.array([fitting_intents(q, names) for q in asked]))
        losses = (
            line_loss(script, asked, SHARPNESS * by_line),
            surprise(worded @ to_intents, torch.tensor(np.array(labels))).mean(),
            surprise(turns @ to_intents, fitting).mean(),
        )
        optimizer.zero_grad()
        sum(losses).backward()
        nn.utils.clip_grad_norm_(encoder.parameters(), 1)
        optimizer.step()
        schedule.step()
        if step % 50 == 0:
            print(f"{step} of {len(batches)}:", *(f"{loss:.2f}" for loss in losses), flush=True)
    np.savez_compressed(FITTED / "encoder.npz", **encoder.changes())


if __name__ == "__main__":
    main()
