"""Where the files of a benchmark's split are: on the Hub, in a folder, or in one file."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from osce.core.errors import InputError
from osce.core.files import hub
from osce.core.hashing import sha256_of
from osce.core.text import one_line

MEDBULLETS = "medbullets"
MMLU_PRO_HEALTH = "mmlu-pro-health"
TEST, VALIDATION = "test", "validation"
MEDBULLETS_SPLITS = {"op4_test": 4, "op5_test": 5}

# In order of preference, where a folder holds one split in several formats.
_SUFFIXES = (".parquet", ".jsonl", ".json", ".csv", ".tsv", ".xlsx")


class Benchmark(NamedTuple):
    repo: str
    credit: str
    splits: tuple[str, ...]


BENCHMARKS = {
    MEDBULLETS: Benchmark("mkieffer/Medbullets", "Chen et al., 2024", (*MEDBULLETS_SPLITS,)),
    MMLU_PRO_HEALTH: Benchmark("mkieffer/MMLU-Pro-Health", "Wang et al., 2024", (TEST, VALIDATION)),
}


@dataclass(frozen=True)
class Split:
    files: Sequence[Path]
    source: str
    """The benchmark's name if it came from the Hub, and else a path that finds it again."""
    revision: str | None = None

    @property
    def sha256(self) -> str:
        """That of the file, or of the files' own hashes."""
        first, *others = hashes = [sha256_of(file) for file in self.files]
        return hashlib.sha256("".join(hashes).encode()).hexdigest() if others else first


def benchmark_named(given: str | Path) -> str | None:
    """None for a path that exists."""
    name = given.strip().lower().replace("_", "-") if isinstance(given, str) else ""
    if name in BENCHMARKS:
        return name
    if str(given) and Path(given).expanduser().exists():
        return None
    near = get_close_matches(name, BENCHMARKS, n=1)
    remedy = f"Did you mean {near[0]}?" if near else f"Give {', '.join(BENCHMARKS)}, or a path."
    raise InputError(f"There is no benchmark, file or folder '{given}'. {remedy}")


def split_name(num_options: int | None) -> str:
    return f"op{num_options}_{TEST}" if num_options else TEST


def on_the_hub(name: str, split: str, revision: str | None) -> Split:
    repo, _, splits = BENCHMARKS[name]
    if split not in splits:
        raise InputError(
            f"{name} has no split '{one_line(split, 40)}'. Give {' or '.join(splits)}."
        )
    try:
        found = [_download(repo, f"data/{split}-00000-of-00001.parquet", revision)]
    except InputError as error:
        if not (shards := _shards(repo, split, revision, error.__cause__)):
            raise
        found = [_download(repo, shard, revision) for shard in shards]
    return Split([each.path for each in found], name, found[0].revision)


def on_disk(path: Path, split: str, is_asked_for: bool) -> Split:
    """A file is taken as it is. A folder is searched for the split, or for its only file."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    if is_asked_for and not (
        files_of(path, split) if path.is_dir() else split in path.stem.lower()
    ):
        raise InputError(
            f"{path} has no split '{one_line(split, 40)}'. "
            "Give a folder with a file of that name, or leave --split out."
        )
    files = (files_of(path, split) or _only_file(path, split)) if path.is_dir() else [path]
    return Split(files, str((path if files[1:] else files[0]).absolute()))


def files_of(folder: Path, split: str) -> list[Path]:
    """Named as on the Hub (`test.json`, `data/test-*.parquet`), or as the authors name them."""
    own = rf"{re.escape(split)}(?:-\d+-of-\d+.*)?"
    for pattern in (own, re.escape(f"medbullets_{split.removesuffix('_test')}")):
        named = [file for file in _data_files(folder) if re.fullmatch(pattern, file.stem, re.I)]
        if named:
            best = min(named, key=lambda file: _SUFFIXES.index(file.suffix.lower()))
            return [f for f in named if (f.parent, f.suffix) == (best.parent, best.suffix)]
    return []


def _data_files(folder: Path) -> list[Path]:
    entries = [*sorted(folder.glob("*")), *sorted(folder.glob("data/*"))]
    # Editors and macOS leave files such as `~$test.xlsx` and `._test.json` beside the real one.
    return [e for e in entries if e.suffix.lower() in _SUFFIXES and e.name[0] not in ".~"]


def _only_file(folder: Path, split: str) -> list[Path]:
    files = [file for file in _data_files(folder) if file not in files_of(folder, VALIDATION)]
    if len(files) != 1:
        found = ", ".join(file.name for file in files[:5]) or "no Parquet, JSON or CSV file"
        raise InputError(f"{folder} has no file named {split} (found: {found}). Name the file.")
    return files


def _download(repo: str, filename: str, revision: str | None) -> hub.Download:
    return hub.download(repo, filename, revision, option="--data")


def _shards(repo: str, split: str, revision: str | None, cause: BaseException | None) -> list[str]:
    """The split's files where they lack the usual name: from the Hub's list, or from the cache."""
    import huggingface_hub

    names: list[str] = []
    with suppress(Exception):  # The first failure is the one to report.
        if isinstance(cause, huggingface_hub.errors.EntryNotFoundError):
            api = huggingface_hub.HfApi(os.environ.get("HF_ENDPOINT", "").rstrip("/") or None)
            names = api.list_repo_files(repo, repo_type="dataset", revision=revision)
        else:
            cached = huggingface_hub.snapshot_download(
                repo,
                repo_type="dataset",
                revision=revision,
                local_files_only=True,
                allow_patterns=f"data/{split}-*",
            )
            names = [f"data/{file.name}" for file in Path(cached).glob("data/*")]
    return _whole(
        sorted(n for n in names if n.startswith(f"data/{split}-") and n.endswith(".parquet"))
    )


def _whole(shards: list[str]) -> list[str]:
    """None of them if one is missing, as after a download that was cut short."""
    total = re.search(r"-of-(\d+)", shards[0]) if shards else None
    return [] if total and int(total[1]) != len(shards) else shards
