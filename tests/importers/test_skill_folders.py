from lingbot_map.mapfile.policy import MAX_INSTRUCTIONS_BYTES

KNOTS = "---\nname: tie-knots\ndescription: >\n  Explains\n  knots\nallowed-tools: Read\n---\n"
KNOTS += "Be brief.\n"


def test_each_folder_is_a_skill_with_its_instructions(imported):
    result = imported(
        {".agents/skills/knots/SKILL.md": KNOTS, ".agents/skills/knots/run.py": "1/0"}
    )
    skill = result.skills["tie-knots"]
    assert (result.format, skill.description) == ("skills", "Explains knots")
    assert skill.aliases == ("tie knots",)
    assert (result.folder / skill.dispatch.instructions).read_text() == KNOTS
    assert not list(result.folder.rglob("*.py"))
    assert result.noted("not copied", "run.py")
    assert result.noted("allowed-tools")


def test_front_matter_as_people_write_it(imported):
    loose = "---\r\nname: ../../up\r\ndescription: Use when: the sail\r\n  is torn\r\n---\r\n"
    result = imported(
        {
            "a/SKILL.md": b"\xef\xbb\xbf" + loose.encode(),
            "bare/skill.md": "# No front matter",
            "c/SKILL.md": b"---\rname: bare\rdisable-model-invocation: true\r---\r",
            "d/SKILL.md": "",
        }
    )
    assert list(result.skills) == ["../../up", "bare", "bare_2"]
    assert result.skills["../../up"].description == "Use when: the sail is torn"
    assert result.skills["../../up"].dispatch.instructions == "skills/up/SKILL.md"
    assert result.skills["bare_2"].confirm_text
    assert result.noted("bare", "no description")


def test_instructions_past_the_limit_stay_behind(imported):
    result = imported(KNOTS.ljust(MAX_INSTRUCTIONS_BYTES + 1, "x"), "SKILL.md")
    assert result.skills["tie-knots"].dispatch is None
    assert result.noted("instructions not copied")
