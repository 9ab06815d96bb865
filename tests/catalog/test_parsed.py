from cosmic_tui.catalog.loading import built_in_folder, read_entries
from cosmic_tui.catalog.parsed import cached

ENTRY = '[thing]\nkind = "rule"\nset = "base"\nname.en = "{}"\nname.ja = "物"\n'


def test_the_kept_cards_are_the_parsed_ones():
    assert cached(built_in_folder(), read_entries) == cached(built_in_folder(), None)


def test_a_changed_file_and_a_damaged_cache_are_read_afresh(tmp_path):
    folder = tmp_path / "cards"
    folder.mkdir()
    for name in ("Old", "Newer"):
        (folder / "thing.toml").write_text(ENTRY.format(name), "utf-8")
        assert cached(folder, read_entries)[0].name.en == name
    [kept] = (tmp_path / "cache").rglob("*.msgpack")
    kept.write_bytes(kept.read_bytes()[:-5])
    assert cached(folder, read_entries)[0].name.en == "Newer"


def test_nowhere_to_keep_them_is_no_error(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert cached(built_in_folder(), read_entries)
