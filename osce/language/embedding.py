"""Sentence vectors from a small model that runs on the CPU."""

import ctypes
import json
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from osce.core.errors import InputError
from osce.core.text import one_line, well_formed

MODEL = "Xenova/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "OSCE_EMBEDDING_MODEL"
DIMENSIONS = 384

_WEIGHTS = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"
_REMEDY = (
    f"put {_WEIGHTS} and {_TOKENIZER} from https://huggingface.co/{MODEL} in a folder, "
    f"and set {FOLDER_VARIABLE} to it"
)
_MAX_CHARACTERS = 1000
_CUT = {"max_length": 96, "strategy": "LongestFirst", "direction": "Right", "stride": 0}
_WORTH_A_THREAD = 24

_loading = threading.Lock()
_last_failure: InputError | None = None


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector a text. Only the first 96 tokens of each are read."""
    texts = [text[:_MAX_CHARACTERS] for text in texts]
    if len(texts) < _WORTH_A_THREAD:
        vectors = list(map(_vector, texts))
    else:  # a whole script: the model runs without the GIL, so a second core halves the wait
        with ThreadPoolExecutor(2) as pool:
            vectors = list(pool.map(_vector, texts))
    return np.array(vectors, dtype=np.float32).reshape(len(texts), DIMENSIONS)


def ensure_ready() -> None:
    """Load the model now, downloading it if need be, so that a run cannot fail on it later."""
    _encoder()


def is_common_word(word: str) -> bool:
    """Whether the model has a token of its own for this lowercase word."""
    return _encoder().tokenizer.token_to_id(word) is not None


class _Encoder:
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        # transformers needs tokenizers 0.x, whose API differs from 1.x but whose file is the same.
        settings = json.loads(vocabulary.read_bytes()) | {"padding": None, "truncation": _CUT}
        tokenizer: Any = Tokenizer.from_str(json.dumps(settings))
        self.tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])

    def encode(self, text: str) -> NDArray[np.float32]:
        # Never a batch: the int8 model picks one scale for its whole input, so a text's
        # vector would change with its neighbours.
        ids = np.array([self.tokenizer.encode(well_formed(text)).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@lru_cache(maxsize=4096)
def _vector(text: str) -> NDArray[np.float32]:
    return _encoder().encode(text)


def _encoder() -> _Encoder:
    global _last_failure
    known = _last_failure
    with _loading:
        if _last_failure is not known:  # It failed while this thread waited, and would again.
            raise InputError(str(_last_failure))
        try:
            return _load()
        except InputError as error:
            _last_failure = error
            raise


@cache
def _load() -> _Encoder:
    weights, vocabulary = _named_files() or _cached_files() or _download()
    try:
        encoder = _Encoder(weights, vocabulary)
    except Exception as error:  # neither library has a base class for its errors
        cause = one_line(str(error), 120)
        raise InputError(
            f"Cannot load the embedding model in {vocabulary.parent} ({cause}): {_REMEDY}."
        ) from error
    _return_freed_memory()
    return encoder


def _return_freed_memory() -> None:
    """Loading makes a passing copy of the weights, whose 25 MB glibc would otherwise keep."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _files_in(folder: Path) -> tuple[Path, Path] | None:
    for weights in (folder / _WEIGHTS, folder / Path(_WEIGHTS).name):
        if weights.is_file() and (folder / _TOKENIZER).is_file():
            return weights, folder / _TOKENIZER
    return None


def _named_files() -> tuple[Path, Path] | None:
    if not (folder := os.environ.get(FOLDER_VARIABLE)):
        return None
    if files := _files_in(Path(folder).expanduser()):
        return files
    raise InputError(f"{FOLDER_VARIABLE} names {folder}, which holds no model: {_REMEDY}.")


def _cached_files() -> tuple[Path, Path] | None:
    """Look in the Hub's usual cache, which spares importing its client."""
    caches = os.environ.get("XDG_CACHE_HOME", "~/.cache")
    home = os.environ.get("HF_HOME", f"{caches}/huggingface")
    hub = Path(os.environ.get("HF_HUB_CACHE", f"{home}/hub")).expanduser()
    snapshots = sorted(hub.glob(f"models--{MODEL.replace('/', '--')}/snapshots/*"))
    return next(filter(None, map(_files_in, snapshots)), None)


def _download() -> tuple[Path, Path]:
    from huggingface_hub import hf_hub_download

    print(f"Downloading {MODEL} (23 MB, once) for the scripted roles.", file=sys.stderr)
    try:
        return Path(hf_hub_download(MODEL, _WEIGHTS)), Path(hf_hub_download(MODEL, _TOKENIZER))
    except Exception as error:  # the client passes on its HTTP library's errors
        raise InputError(
            f"Cannot download the embedding model ({one_line(str(error), 120)}): "
            f"check the connection, or {_REMEDY}."
        ) from error
