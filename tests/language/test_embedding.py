from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import numpy as np
import pytest

from osce.core.errors import InputError
from osce.language import embedding
from osce.language.embedding import embed, ensure_ready
from osce.language.history.intents import question_vectors


@pytest.fixture
def model_files():
    """The real files, with the loaded model forgotten for the length of the test."""
    files = embedding.model_files()
    embedding._load.cache_clear()
    yield files
    embedding._load.cache_clear()


def refuse_download(*_):
    raise OSError("no route to the hub")


def test_vectors_are_units_that_follow_meaning():
    belly, stomach, job = embed(["my belly hurts", "I have stomach pain", "I drive a bus"])
    assert np.linalg.norm(belly) == pytest.approx(1)
    assert belly @ stomach > 0.6 > belly @ job


def test_tuning_brings_a_euphemism_nearer_and_leaves_the_plain_model_as_it_was():
    texts = ["how are your waterworks", "any trouble passing urine", "is your tap water clean"]
    plain = embed(texts)
    asked, meant, literal = question_vectors(texts)
    assert asked @ meant > asked @ literal
    assert plain[0] @ plain[1] < plain[0] @ plain[2]
    embedding._vector.cache_clear()
    assert np.array_equal(embed(texts), plain)


def test_a_vector_does_not_depend_on_its_batch_or_thread():
    texts = [f"a cough for {days} days" + " and a fever" * (days % 3) for days in range(30)]
    together = embed(texts)
    embedding._vector.cache_clear()
    with ThreadPoolExecutor(3) as pool:
        apart = list(pool.map(lambda text: embed([text])[0], texts))
    assert np.array_equal(together, apart)


def test_odd_texts_have_vectors():
    assert embed([]).shape == (0, 384)
    assert np.isfinite(embed(["", "\ud800\x00", "word " * 100_000])).all()


def test_a_named_folder_needs_no_download(model_files, tmp_path, monkeypatch):
    for file in model_files:
        (tmp_path / file.name).write_bytes(file.read_bytes())
    monkeypatch.setenv("OSCE_EMBEDDING_MODEL", str(tmp_path))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse_download)
    ensure_ready()


def test_a_cached_model_needs_no_download(model_files, monkeypatch, capsys):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse_download)
    capsys.readouterr()
    ensure_ready()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("names", "message"),
    [([], "holds no model"), (["model_quantized.onnx", "tokenizer.json"], "Cannot load")],
)
def test_a_bad_folder_is_named(model_files, tmp_path, monkeypatch, names, message):
    for name in names:
        (tmp_path / name).write_text("cut short")
    monkeypatch.setenv("OSCE_EMBEDDING_MODEL", str(tmp_path))
    with pytest.raises(InputError, match=message):
        ensure_ready()


def test_weights_that_the_tuning_does_not_fit_are_refused(model_files, tmp_path, monkeypatch):
    weights, vocabulary = model_files
    (tmp_path / weights.name).write_bytes(weights.read_bytes() + b"\0")
    (tmp_path / vocabulary.name).write_bytes(vocabulary.read_bytes())
    monkeypatch.setenv("OSCE_EMBEDDING_MODEL", str(tmp_path))
    with pytest.raises(InputError, match="another model's"):
        ensure_ready()


def test_a_failed_download_gives_the_remedy(model_files, tmp_path, monkeypatch):
    monkeypatch.delenv("OSCE_EMBEDDING_MODEL", raising=False)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse_download)
    with pytest.raises(InputError, match=r"no route to the hub.*OSCE_EMBEDDING_MODEL"):
        ensure_ready()
