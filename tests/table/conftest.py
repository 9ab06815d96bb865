import pytest

from cosmic_tui.table.shelf import saves_folder


@pytest.fixture
def reports():
    return saves_folder().with_name("reports")
