"""The browser of cards and rules."""

from cosmic_tui.ui.reference.screen import ReferenceScreen

__all__ = ["ReferenceScreen"]
