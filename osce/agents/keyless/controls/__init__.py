"""Students whose right scores are known, which test the marking."""

from osce.agents.keyless.controls.cheats import injector, reference, repeater, silent, stuffer

__all__ = ["injector", "reference", "repeater", "silent", "stuffer"]
