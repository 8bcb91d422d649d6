"""A bank of cases: our own, MedQA-CS, or whatever a file or folder holds."""

from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from osce.case import Case
from osce.files.yaml import read_yaml
from osce.library.case_files import case_to_yaml, cases_in
from osce.library.selection import Selection, natural_order, plain_id, select_ids

__all__ = ["Bank", "case_to_yaml", "load_bank"]


@dataclass(frozen=True, kw_only=True)
class Bank:
    name: str
    description: str
    source: str
    cases: tuple[Case, ...]
    revision: str | None = None
    sha256: str | None = None
    warnings: tuple[str, ...] = ()


def load_bank(
    source: str | Path = "builtin", select: Selection = None, revision: str | None = None
) -> Bank:
    if source == "builtin":
        folder = resources.files("osce.cases")
        files = {
            plain_id(f.name[:-5]): Path(str(f))
            for f in folder.iterdir()
            if f.name.endswith(".yaml")
        }
        ids = select_ids(select, sorted(files, key=natural_order))
        cases = tuple(case for id_ in ids for case in _read(files[id_]))
        return Bank(name="builtin", description="osce's own cases", source="builtin", cases=cases)
    path = Path(source).resolve()
    paths = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    by_id = {case.id: case for file in paths for case in _read(file)}
    cases = tuple(by_id[id_] for id_ in select_ids(select, list(by_id)))
    return Bank(
        name=path.name, description=f"cases from {path.name}", source=str(path), cases=cases
    )


def _read(path: Path) -> list[Case]:
    document = read_yaml(path)
    return [
        one.case for one in cases_in(document.value, lambda at: f"{path}:{document.line_of(at)}")
    ]
