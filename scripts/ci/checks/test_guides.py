"""The manual's commands work as written."""

import pytest

from scripts.ci.local_server import ROOT
from scripts.ci.run_guide import MARKED_BLOCK, PageError, run_page

PAGES = [page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")] if MARKED_BLOCK.search(page.read_text())]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_a_page_runs_as_written(page):
    assert run_page(page) > 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```sh run\ntrue\n```\n```sh run\ncurl -fsS localhost:8080/nowhere | cat\n```\n", ":4: exited with 22"),
        ("```sh run\necho one; echo two\n```\n```text output\nt…\none\n```\n", ":1: did not print\none"),
        ("```sh run\necho http://127.0.0.1:8081\n```\n", ":1: names a server"),
        ("```sh\nfalse\n```\n", "no block is marked"),
    ],
)
def test_a_faulty_page_fails(tmp_path, text, complaint):
    (tmp_path / "page.md").write_text(text)
    with pytest.raises(PageError, match=complaint):
        run_page(tmp_path / "page.md")
