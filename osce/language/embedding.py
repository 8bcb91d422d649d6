"""Sentence vectors from a small model that runs on the CPU."""

import ctypes
import json
import os
import sys
import threading
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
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
_CHECKSUM = 0xDF4D1C08
_LARGEST_WEIGHT = 64  # Some processors overflow on more.
_REMEDY = (
    f"put {_WEIGHTS} and {_TOKENIZER} from https://huggingface.co/{MODEL} in a folder, "
    f"and set {FOLDER_VARIABLE} to it"
)
_MAX_CHARACTERS = 1000
_CUT = {"max_length": 96, "strategy": "LongestFirst", "direction": "Right", "stride": 0}
_WORTH_A_THREAD = 24

_loading = threading.Lock()
_last_failure: InputError | None = None


def embed(texts: Sequence[str], tuning: Path | None = None) -> NDArray[np.float32]:
    """One unit vector a text. Only the first 96 tokens of each are read.

    `tuning` is a file of changes to the model's weights, from benchmarks/fit_encoder.py.
    """
    texts = [text[:_MAX_CHARACTERS] for text in texts]
    vector = partial(_vector, tuning)
    if len(texts) < _WORTH_A_THREAD:
        vectors = list(map(vector, texts))
    else:  # a whole script: the model runs without the GIL, so a second core halves the wait
        with ThreadPoolExecutor(2) as pool:
            vectors = list(pool.map(vector, texts))
    return np.array(vectors, dtype=np.float32).reshape(len(texts), DIMENSIONS)


def ensure_ready() -> None:
    """Load the model now, downloading it if need be, so that a run cannot fail on it later."""
    _model()


def is_common_word(word: str) -> bool:
    """Whether the model has a token of its own for this lowercase word."""
    return _model().tokenizer.token_to_id(word) is not None


def tokens(text: str) -> list[int]:
    return list(_model().tokenizer.encode(well_formed(text)).ids)


def model_files() -> tuple[Path, Path]:
    """The weights and the vocabulary."""
    return _named_files() or _cached_files() or _download()


class _Model:
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        from tokenizers import Tokenizer

        if zlib.crc32(weights.read_bytes()) != _CHECKSUM:
            raise ValueError("its weights are damaged, or another model's")
        # transformers needs tokenizers 0.x, whose API differs from 1.x but whose file is the same.
        settings = json.loads(vocabulary.read_bytes()) | {"padding": None, "truncation": _CUT}
        tokenizer: Any = Tokenizer.from_str(json.dumps(settings))
        self.tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self._weights = weights
        self._sessions: dict[Path | None, Any] = {}

    def session(self, tuning: Path | None) -> Any:
        with _loading:
            if tuning not in self._sessions:
                self._sessions[tuning] = _new_session(self._weights, tuning)
                _return_freed_memory()
            return self._sessions[tuning]


def _new_session(weights: Path, tuning: Path | None) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 4
    model = _tuned(weights, tuning) if tuning else weights
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _tuned(weights: Path, tuning: Path) -> bytes:
    """Each array stacks the two factors of a matrix's change. Its name is the offset and rows."""
    model = bytearray(weights.read_bytes())
    with np.load(tuning) as arrays:
        for name, factors in arrays.items():
            offset, rows = map(int, name.split())
            down, up = np.split(factors.astype(np.float32), [rows])
            matrix = np.ndarray((rows, len(up)), np.int8, model, offset)
            matrix[:] = (matrix + down @ up.T).round().clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
    return bytes(model)


@lru_cache(maxsize=4096)
def _vector(tuning: Path | None, text: str) -> NDArray[np.float32]:
    # Never a batch: the int8 model picks one scale for its whole input, so a text's
    # vector would change with its neighbours.
    ids = np.array([tokens(text)], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    mean: NDArray[np.float32] = _model().session(tuning).run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


def _model() -> _Model:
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
def _load() -> _Model:
    weights, vocabulary = model_files()
    try:
        return _Model(weights, vocabulary)
    except Exception as error:  # the tokenizer's errors have no class of their own
        cause = one_line(str(error), 120)
        raise InputError(
            f"Cannot load the embedding model in {vocabulary.parent} ({cause}): {_REMEDY}."
        ) from error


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
