from rollbook.commands.convert import convert_command


def test_it_keeps_the_settings_and_says_what_it_leaves_out(tmp_path, capsys):
    (path := tmp_path / "road.md").write_text("---\ntitle: Road\n---\nRoll __1d6__. %%A trap.%%\n")
    assert convert_command(path) == "---\ntitle: Road\n---\n\nRoll **1d6**.\n"
    assert capsys.readouterr().err == f"warning: {path}:4: A comment is left out.\n"
