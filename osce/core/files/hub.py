"""Files of Hugging Face datasets, kept in the user's usual Hub cache."""

import os
from pathlib import Path
from typing import NamedTuple

from osce.core.errors import InputError
from osce.core.text import one_line

_PATIENCE_SECONDS = 10


class Download(NamedTuple):
    path: Path
    revision: str
    """The full commit hash."""


def download(
    repo: str, filename: str, revision: str | None = None, *, option: str = "--cases"
) -> Download:
    """Fetch a file, or find it in the cache. `option` is the flag that takes a folder instead."""
    try:
        path = Path(_fetch(repo, filename, revision or "main"))
    except Exception as error:  # the client passes on its HTTP library's errors
        raise InputError(
            f"Cannot download {filename} from the dataset {repo} ({_cause(error, revision)}). "
            f"Get it from https://huggingface.co/datasets/{repo} and pass its folder to {option}."
        ) from error
    snapshot = path.parents[filename.count("/")]
    return Download(path, snapshot.name)


def _fetch(repo: str, filename: str, revision: str) -> str:
    import huggingface_hub as hub

    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    cached = hub.try_to_load_from_cache(repo, filename, revision=revision, repo_type="dataset")
    if not isinstance(cached, str):
        # Asked once ourselves: the client would retry an unreachable host for half a minute.
        url = hub.hf_hub_url(
            repo, filename, repo_type="dataset", revision=revision, endpoint=endpoint
        )
        hub.get_hf_file_metadata(url, timeout=_PATIENCE_SECONDS, endpoint=endpoint)
    elif Path(cached).parents[filename.count("/")].name.startswith(revision):
        return cached  # a commit never changes, even when its hash is abbreviated
    return hub.hf_hub_download(
        repo, filename, repo_type="dataset", revision=revision, endpoint=endpoint
    )


def _cause(error: Exception, revision: str | None) -> str:
    from huggingface_hub import errors

    match error:
        case errors.OfflineModeIsEnabled():
            return "HF_HUB_OFFLINE is set"
        case errors.RevisionNotFoundError():
            return f"it has no revision '{revision}'"
        case errors.HfHubHTTPError():
            return f"the server answered {error.response.status_code}"
        case _:
            return one_line(str(error), 120) or type(error).__name__
