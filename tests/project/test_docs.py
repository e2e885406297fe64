"""The manual stays true to the code."""

import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from stepmark.marking.checks import Basis, Verdict
from stepmark.problems.files import ProblemFile
from stepmark.problems.types import PROBLEM_TYPES
from stepmark.runtime.events import Topic
from stepmark.wording.catalogue import LANGUAGES, entries
from tests.support import interfaces

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page.read_text() for page in sorted(ROOT.glob("docs/*.md"))}
MANUAL = "\n".join(PAGES.values())
PROTOS = [import_module(f"stepmark.v1.{path.stem}_pb2").DESCRIPTOR for path in ROOT.glob("protos/**/*.proto")]


def table(text, first_heading):
    """The cells of each row of the tables whose first column has this heading."""
    bodies = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [re.split(r"(?<!\\)\|", row)[1:-1] for body in bodies for row in body.splitlines()]


def code(text):
    return re.findall(r"`([^`]+)`", text)


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`.*?`", text, re.DOTALL))))


def test_every_setting_is_documented_and_no_other():
    assert set(re.findall(r"^\| `(STEPMARK_\w+)`", MANUAL, re.MULTILINE)) == interfaces.settings()


def test_every_metric_is_documented_and_no_other():
    assert set(re.findall(r"^\| `(stepmark_\w+)`", MANUAL, re.MULTILINE)) == interfaces.metric_names()


def test_every_command_is_documented_with_its_flags_and_no_other():
    documented = {
        re.match(r"stepmark( [a-z][a-z-]*)+", code(call)[0])[0]: set(re.findall(r"--[a-z-]+", call + flags))
        for call, _, flags in table(PAGES["commands.md"], "Command")
    }
    assert documented == interfaces.commands()


def test_the_common_keys_of_problems_are_documented_and_no_other():
    documented = {key for keys, _ in table(PAGES["problem-files.md"], "Key") for key in code(keys)}
    assert documented == interfaces.common_keys()


@pytest.mark.parametrize("kind", PROBLEM_TYPES)
def test_a_types_own_keys_are_listed_and_then_explained_on_its_pages(kind):
    rows = {code(name)[0]: rest for name, *rest in table(PAGES["problem-files.md"], "Type")}
    assert rows.keys() == PROBLEM_TYPES.keys()
    listed, links = rows[kind]
    keys = interfaces.problem_keys(PROBLEM_TYPES[kind]) - interfaces.common_keys()
    assert set(code(listed)) == {key for key in keys if "." not in key}
    explained = words_in_code("".join(PAGES[page] for page in re.findall(r"\]\(([^)#]+)", links)))
    assert {key for key in keys if key.rpartition(".")[2] not in explained} == set()


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "```yaml\ntype:" in text])
def test_the_problems_that_a_page_shows_can_be_read(page):
    for source in re.findall(r"```yaml\n(type:.*?)```", PAGES[page], re.DOTALL):
        assert ProblemFile.parse(source, page).variant("0").max_score > 0


def test_every_verdict_and_basis_is_documented_and_no_other():
    for heading, members in (("Verdict", Verdict), ("Basis", Basis)):
        rows = table(PAGES["commands.md"], heading)
        assert {name for names, _ in rows for name in code(names)} == set(members)


def test_every_grpc_method_is_documented_with_its_fields_and_no_other():
    def fields(message):
        return [field.name for field in message.fields]

    rows = table(PAGES["grpc.md"], "Method")
    assert {code(name)[0]: (code(takes), code(gives)) for name, takes, gives, _ in rows} == {
        f"{service.name}/{method.name}": (fields(method.input_type), fields(method.output_type))
        for file in PROTOS
        for service in file.services_by_name.values()
        for method in service.methods
    }


def test_every_message_and_topic_is_documented_and_no_other():
    page = PAGES["grpc.md"]
    assert {code(file)[0]: set(code(names)) for file, names in table(page, "File")} == {
        Path(file.name).name: {
            name
            for name in (*file.message_types_by_name, *file.enum_types_by_name)
            if not name.endswith(("Request", "Response"))
        }
        for file in PROTOS
    }
    assert {topic for topics, *_ in table(page, "Topic") for topic in code(topics)} == set(Topic)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_to_files_and_headings(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    def leads_somewhere(file, anchor):
        path = page.parent / (file or page.name)
        return path.exists() and (not anchor or anchor in anchors(path))

    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    assert [link for link in links if not leads_somewhere(*link)] == []


@pytest.mark.parametrize("language", sorted(LANGUAGES - {"en"}))
def test_a_translation_uses_only_entries_and_placeholders_that_english_has(language):
    def placeholders(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    for path in ROOT.glob(f"stepmark/wording/{language}/*.yaml"):
        english = entries("en", path.stem)
        for key, template in entries(language, path.stem).items():
            assert placeholders(template) <= placeholders(english[key]), f"{path.stem}.{key}"
