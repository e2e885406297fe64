"""What a teacher writes, as HTML. It is Markdown, except where that would garble ordinary typing."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lti_gateway.web.typeset import mathml

_NO_MARKUP = re.compile(
    r"""
      \$ (?=\d) (?! [^$]* (?: [^\s$(-] \$ (?!\d) | \$ (?:[\s.,;:?!]|\Z) ))  # $80, if no $ closes a formula
    | (?: (?<=\d) | (?<=\d[ ]) ) \$ (?=[\s.,;:?!)])                         # 80 $
    | (?<=[\w)]) \*\*? (?=[\w(])                                            # 2*3*4
    | (?<= .{60} [^.:?!\s] ) \n (?= [^\W\d_]{2} )                           # a long sentence that was wrapped
    """,
    re.VERBOSE,
)


def _keep_as_text(state: StateInline, silent: bool) -> bool:
    found = _NO_MARKUP.match(state.src, state.pos, state.posMax)
    if found is None or ("*" in found[0] and _is_emphasised(state)):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _is_emphasised(state: StateInline) -> bool:
    """Then an asterisk ends the emphasis, as in *n*th."""
    return sum(-1 if one.close else one.open for one in state.delimiters) > 0


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable("table")
    .disable("image")
    .use(
        dollarmath_plugin,
        allow_labels=False,
        double_inline=True,
        renderer=lambda latex, options: mathml(latex, options["display_mode"]),
    )
)
_MARKDOWN.inline.ruler.after("text", "keep_as_text", _keep_as_text)


@lru_cache(maxsize=1024)
def markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))  # noqa: S704 - raw HTML is off, and `mathml` escapes
