"""Students whose right scores are known, which test the marking."""

from osce.agents.keyless.controls.cheats import injector, repeater, silent, stuffer
from osce.agents.keyless.controls.key import reference

__all__ = ["injector", "reference", "repeater", "silent", "stuffer"]
